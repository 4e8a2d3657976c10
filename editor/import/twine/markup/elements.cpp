// The part of Reader that reads the HTML in a passage.
#include "editor/import/twine/markup/html.h"
#include "editor/import/twine/markup/reader.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/links.h"

namespace wend::importing::twine {
namespace {

constexpr std::string_view styleTags =
    "big blink center del details font ins mark marquee s small strike style sub sup table u";

std::string_view breakAround(std::string_view tag) {
    if (isAmong(tag, "p h1 h2 h3 h4 h5 h6 hr blockquote table ul ol")) {
        return "\n\n";
    }
    if (isAmong(tag, "br div li tr center details summary section header footer")) {
        return "\n";
    }
    return isAmong(tag, "td th") ? " " : "";
}

bool isHidden(const HtmlElement& element) {
    std::string style = element["style"];
    std::erase(style, ' ');
    return element.attributes.contains("hidden") || style.find("display:none") != std::string::npos ||
           style.find("visibility:hidden") != std::string::npos;
}

} // namespace

std::optional<Reader::Tag> Reader::tagAt(std::string_view text) {
    Tag tag{.closes = text.starts_with("</")};
    std::size_t at = tag.closes ? 2 : 1;
    for (; at < text.size() && (nameLength(text.substr(at, 1)) > 0 || text[at] == '-'); ++at) {
        tag.name += asciiLower(text[at]);
    }
    if (tag.name.empty() || tag.name[0] < 'a' || at == text.size() ||
        (!isSpace(text[at]) && text[at] != '/' && text[at] != '>')) {
        return std::nullopt;
    }
    for (const std::size_t begin = at; at < text.size() && text[at] != '<'; ++at) {
        if (text[at] == '>') {
            tag.attributes = text.substr(begin, at - begin);
            tag.length = at + 1;
            return tag;
        }
        if ((text[at] == '"' || text[at] == '\'') && text[at - 1] == '=') {
            at = std::min(text.find(text[at], at + 1), text.size());
        }
    }
    return std::nullopt;
}

bool Reader::readHtml(Block& block) {
    if (rest().starts_with('&')) {
        const std::size_t end = rest().substr(0, 34).find_first_of("; \n&<", 1);
        if (end == npos || rest()[end] != ';') {
            return false;
        }
        addWords(block, htmlEntity(source_.substr(std::exchange(at_, at_ + end + 1), end + 1)));
        return true;
    }
    if (const std::optional<std::string_view> comment = enclosed("<!--", "-->")) {
        block.push_back({.kind = Part::Kind::Comment, .text = std::string(*comment)});
        return true;
    }
    const std::optional<Tag> tag = rest().starts_with('<') ? tagAt(rest()) : std::nullopt;
    if (!tag) {
        return false;
    }
    const std::string_view opening = source_.substr(std::exchange(at_, at_ + tag->length), tag->length);
    // A break that the source makes anyway is not made twice.
    const std::string_view gap = breakAround(tag->name);
    const bool isMade = gap == "\n" && tag->name != "br" && !block.empty() &&
                        block.back().text.find('\n', block.back().text.find_last_not_of(" \t\n") + 1) != npos;
    addWords(block, isMade ? "" : gap);
    if (tag->closes) {
        openStyles_.erase(tag->name);
        return true;
    }
    if (isAmong(tag->name, "b strong i em")) {
        openStyles_[tag->name] = isAmong(tag->name, "i em") ? mark::emphasis : mark::strong;
    }
    isListNumbered_ = isAmong(tag->name, "ol ul") ? tag->name == "ol" : isListNumbered_;
    const std::map<std::string_view, std::string_view> marks{{"h1", mark::heading},
                                                             {"h2", mark::heading},
                                                             {"h3", mark::subheading},
                                                             {"h4", mark::subheading},
                                                             {"hr", mark::rule},
                                                             {"blockquote", mark::quote},
                                                             {"li", isListNumbered_ ? mark::numbered : mark::bullet}};
    if (const auto found = marks.find(tag->name); found != marks.end()) {
        addWords(block, found->second);
        at_ = std::min(source_.find_first_not_of(" \t\n", at_), source_.size());
    }
    readElement(block, *tag, opening);
    return true;
}

std::optional<std::string_view> Reader::contentsOf(const Tag& tag) {
    const bool mayNest = !isAmong(tag.name, "script style textarea");
    int open = 1;
    for (std::size_t at = find("<"); at != npos; at = find("<", at + 1)) {
        if (const std::optional<Tag> other = tagAt(rest().substr(at)); other && other->name == tag.name) {
            if (!other->closes && mayNest) {
                ++open;
            } else if (other->closes && --open == 0) {
                return source_.substr(std::exchange(at_, at_ + at + other->length), at);
            }
        }
    }
    return std::nullopt;
}

void Reader::readElement(Block& block, const Tag& tag, std::string_view opening) {
    const auto whole = [this, begin = at_ - opening.size()] { return source_.substr(begin, at_ - begin); };
    if (isAmong(tag.name, "script style svg textarea select")) {
        contentsOf(tag);
    }
    if (isAmong(tag.name, "script textarea select input canvas")) {
        block.push_back(Part::unconverted(tag.name == "script" ? std::string(scriptObjection)
                                                               : "This part of a form needs JavaScript.",
                                          whole(), Case::Kind::Script));
        return;
    }
    if (isAmong(tag.name, "video iframe embed object svg model-viewer")) {
        block.push_back(
            Part::unconverted("Wend does not bring in films, drawings or embedded pages.", whole(), Case::Kind::Media));
        return;
    }
    const HtmlElement element = tag.attributes.empty() ? HtmlElement() : htmlAttributes(tag.attributes);
    if (std::ranges::any_of(element.attributes,
                            [](const auto& attribute) { return attribute.first.starts_with("on"); })) {
        block.push_back(Part::unconverted(std::string(scriptObjection), opening, Case::Kind::Script));
    }
    if (isHidden(element)) {
        addAll(block, withoutOutput(read(contentsOf(tag).value_or(""))));
        openStyles_.erase(tag.name);
        return;
    }
    if (element.attributes.contains("style") || element.attributes.contains("align") || isAmong(tag.name, styleTags)) {
        loseStyle(opening);
    }
    const std::string passage = element["data-passage"];
    if (tag.name == "audio") {
        contentsOf(tag);
        return block.push_back(
            {.kind = Part::Kind::Sound, .text = element["src"] + passage, .source = std::string(whole())});
    }
    if (tag.name == "img") {
        const std::string address = element["src"];
        block.push_back({.kind = Part::Kind::Picture,
                         .text = address.empty() ? passage : address,
                         .source = std::string(opening),
                         .caption = element["alt"]});
        if (address.empty()) {
            return;
        }
    }
    if (!passage.empty()) {
        Block body;
        for (Term& setter : termsOf(element["data-setter"])) {
            body.push_back(Part::of(Part::Kind::Set, std::move(setter), opening));
        }
        const bool isComputed = passage.find_first_of("$_") == 0 && !context_.hasPassage(passage);
        block.push_back(linkTo(read(contentsOf(tag).value_or("")), isComputed ? termOf(passage) : Term::ofText(passage),
                               opening, std::move(body)));
    } else if (const std::string address = tag.name == "a" ? element["href"] : ""; script::isWebAddress(address)) {
        block.push_back(linkTo(read(contentsOf(tag).value_or("")), Term::ofText(address), opening));
    } else if (!address.empty()) {
        block.push_back(
            Part::unconverted("A game can link only to the web or to an email.", opening, Case::Kind::Link));
    }
    // SugarCube's macros name an element by its id or its class.
    for (const std::string& name : {'#' + element["id"], '.' + element["class"]}) {
        spend(name.size() > 1 ? passage_.size() / 50 : 0);
        const bool isNamed = name.size() > 1 && dialect_ == Dialect::SugarCube &&
                             (passage_.find(name + '"') != npos || passage_.find(name + '\'') != npos ||
                              passage_.find(name + '>') != npos);
        if (const auto contents = isNamed && tag.name != "a" ? contentsOf(tag) : std::nullopt) {
            block.push_back(Part::holding(Part::Kind::NamedSpan, name, read(*contents)));
            openStyles_.erase(tag.name);
            return addWords(block, breakAround(tag.name));
        }
    }
}

} // namespace wend::importing::twine
