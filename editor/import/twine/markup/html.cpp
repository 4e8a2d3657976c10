#include "editor/import/twine/markup/html.h"

#include "runtime/base/unicode.h"

#include <gumbo.h>

#include <algorithm>
#include <memory>
#include <vector>

namespace wend::importing {
namespace {

const GumboNode* childOf(const GumboElement& element, unsigned index) {
    return static_cast<const GumboNode*>(element.children.data[index]);
}

HtmlElement describedElement(const GumboElement& source) {
    HtmlElement element{gumbo_normalized_tagname(source.tag)};
    if (source.tag == GUMBO_TAG_UNKNOWN && source.original_tag.length > 0) {
        const std::string_view tag(source.original_tag.data, source.original_tag.length);
        element.name = tag.substr(1, tag.find_first_of(" \t\n/>") - 1);
        std::ranges::transform(element.name, element.name.begin(), asciiLower);
    }
    for (unsigned i = 0; i < source.attributes.length; ++i) {
        const auto* attribute = static_cast<const GumboAttribute*>(source.attributes.data[i]);
        element.attributes.emplace(attribute->name, attribute->value);
    }
    for (unsigned i = 0; i < source.children.length; ++i) {
        if (const GumboNode* child = childOf(source, i);
            child->type == GUMBO_NODE_TEXT || child->type == GUMBO_NODE_WHITESPACE) {
            element.text += child->v.text.text;
        }
    }
    element.isClosed = source.original_end_tag.length > 0;
    return element;
}

HtmlElement onlyElementOf(const std::string& html) {
    HtmlElement found;
    forEachHtmlElement(html, [&](HtmlElement element) {
        if (element.name == "span") {
            found = std::move(element);
        }
    });
    return found;
}

} // namespace

void forEachHtmlElement(std::string_view html, const std::function<void(HtmlElement)>& visit) {
    GumboOptions options = kGumboDefaultOptions;
    // Each error that it keeps copies the stack of open elements.
    options.max_errors = 0;
    const auto destroy = [&options](GumboOutput* output) { gumbo_destroy_output(&options, output); };
    const std::unique_ptr<GumboOutput, decltype(destroy)> page(
        gumbo_parse_with_options(&options, html.data(), html.size()), destroy);
    for (std::vector<const GumboNode*> open{page->root}; !open.empty();) {
        const GumboElement& element = open.back()->v.element;
        open.pop_back();
        visit(describedElement(element));
        for (unsigned i = element.children.length; i-- > 0;) {
            if (childOf(element, i)->type == GUMBO_NODE_ELEMENT) {
                open.push_back(childOf(element, i));
            }
        }
    }
}

HtmlElement htmlAttributes(std::string_view afterName) {
    return onlyElementOf("<span " + std::string(afterName) + '>');
}

std::string htmlEntity(std::string_view entity) {
    std::string text = onlyElementOf("<span>" + std::string(entity)).text;
    std::erase_if(text, [](char c) { return static_cast<unsigned char>(c) < ' ' && c != '\n'; });
    return text;
}

} // namespace wend::importing
