#include "editor/import/twine/markup/html.h"

#include <libxml/HTMLparser.h>

#include <memory>
#include <new>

namespace wend::importing {
namespace {

/// Listens to the parser. It builds no tree, since libxml2 limits a tree's depth and the length of its texts.
class ElementGatherer {
public:
    static std::vector<HtmlElement> gather(std::string_view html) {
        const std::unique_ptr<htmlParserCtxt, void (*)(htmlParserCtxt*)> parser(htmlNewParserCtxt(),
                                                                                htmlFreeParserCtxt);
        if (!parser) {
            throw std::bad_alloc();
        }
        ElementGatherer gatherer;
        parser->_private = &gatherer;
        *parser->sax = {};
        parser->sax->startElement = open;
        parser->sax->endElement = close;
        parser->sax->characters = addText;
        parser->sax->ignorableWhitespace = addText;
        parser->sax->cdataBlock = addText;
        // So that an end tag is never the last of the input; see close.
        const std::string page = std::string(html) + "<!---->";
        // Unless it recovers, any end tag ends a script.
        htmlCtxtReadMemory(parser.get(), page.data(), static_cast<int>(page.size()), nullptr, "UTF-8",
                           HTML_PARSE_RECOVER | HTML_PARSE_IGNORE_ENC | HTML_PARSE_NONET | HTML_PARSE_NOERROR |
                               HTML_PARSE_NOWARNING | static_cast<int>(XML_PARSE_HUGE));
        return std::move(gatherer.elements_);
    }

private:
    static ElementGatherer& of(void* parser) {
        return *static_cast<ElementGatherer*>(static_cast<htmlParserCtxt*>(parser)->_private);
    }

    static const char* chars(const xmlChar* text) { return text ? reinterpret_cast<const char*>(text) : ""; }

    static void open(void* parser, const xmlChar* name, const xmlChar** attributes) {
        ElementGatherer& self = of(parser);
        self.open_.push_back(self.elements_.size());
        HtmlElement& element = self.elements_.emplace_back(HtmlElement{chars(name)});
        for (; attributes && *attributes; attributes += 2) {
            element.attributes.emplace(chars(attributes[0]), chars(attributes[1]));
        }
    }

    static void close(void* parser, const xmlChar* /*name*/) {
        if (ElementGatherer& self = of(parser); !self.open_.empty()) {
            // At the end of the input the parser closes whatever is still open.
            const xmlParserInput& input = *static_cast<htmlParserCtxt*>(parser)->input;
            self.elements_[self.open_.back()].isClosed = input.cur < input.end;
            self.open_.pop_back();
        }
    }

    static void addText(void* parser, const xmlChar* text, int length) {
        if (ElementGatherer& self = of(parser); !self.open_.empty()) {
            self.elements_[self.open_.back()].text.append(chars(text), length);
        }
    }

    std::vector<HtmlElement> elements_;
    /// Indexes of `elements_`, the innermost last.
    std::vector<std::size_t> open_;
};

} // namespace

std::vector<HtmlElement> htmlElements(std::string_view html) {
    return ElementGatherer::gather(html);
}

HtmlElement htmlAttributes(std::string_view afterName) {
    for (HtmlElement& element : ElementGatherer::gather("<span " + std::string(afterName) + '>')) {
        if (element.name == "span") {
            return std::move(element);
        }
    }
    return {};
}

} // namespace wend::importing
