#include "editor/import/twine/markup/reader.h"

#include "editor/import/twine/markup/html.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

namespace wend::importing::twine {
namespace {

/// Half of what a text of ours allows, which leaves room for includes.
constexpr int deepestMarkup = 30;

bool isAsciiLetter(char c) {
    return asciiLower(c) >= 'a' && asciiLower(c) <= 'z';
}

/// No markup of any format starts with one of these.
bool isProse(char c) {
    return isAsciiLetter(c) || isDigit(c) || c == ' ' || c == ',' || c == '.' || static_cast<unsigned char>(c) >= 0x80;
}

std::string_view breakAround(std::string_view tag) {
    if (isAmong(tag, "p h1 h2 h3 h4 h5 h6 hr blockquote table ul ol")) {
        return "\n\n";
    }
    if (isAmong(tag, "br div li tr center details summary section header footer")) {
        return "\n";
    }
    return isAmong(tag, "td th") ? " " : "";
}

} // namespace

std::optional<Tag> tagAt(std::string_view text) {
    Tag tag{.closes = text.starts_with("</")};
    std::size_t at = tag.closes ? 2 : 1;
    for (;
         at < text.size() && (isAsciiLetter(text[at]) || (!tag.name.empty() && (isDigit(text[at]) || text[at] == '-')));
         ++at) {
        tag.name += asciiLower(text[at]);
    }
    if (tag.name.empty() || at == text.size() || (!isSpace(text[at]) && text[at] != '/' && text[at] != '>')) {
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

std::size_t styleLength(std::string_view text) {
    std::size_t length = 0;
    for (;;) {
        const std::string_view rest = text.substr(length, 200);
        const std::size_t end = rest.find_first_of(";\n@");
        const std::string_view style = trimmed(rest.substr(0, end));
        const std::size_t colon = style.find(':');
        const bool isRule =
            colon != std::string_view::npos &&
            style.substr(0, colon).find_first_not_of("abcdefghijklmnopqrstuvwxyz-") == std::string_view::npos;
        if (end == std::string_view::npos || rest[end] != ';' ||
            !(style.starts_with('.') || style.starts_with('#') || isRule)) {
            return length;
        }
        length += end + 1;
    }
}

Reader::Reader(std::string_view passage, const StoryContext& context, Dialect dialect)
    : context_(context), passage_(passage), dialect_(dialect), budget_(200 * passage.size() + 2'000'000) {}

Block Reader::read(std::string_view source) {
    const std::string_view outer = std::exchange(source_, source);
    const std::size_t resumeAt = std::exchange(at_, 0);
    Block block = readUntil('\0');
    source_ = outer;
    at_ = resumeAt;
    return block;
}

Block Reader::readUntil(char closer) {
    if (++depth_ > deepestMarkup) {
        throw TooComplex();
    }
    Block block;
    while (at_ < source_.size() && source_[at_] != closer) {
        const std::size_t begin = at_;
        if (isProse(source_[at_])) {
            while (at_ < source_.size() && isProse(source_[at_])) {
                ++at_;
            }
            if (rest().starts_with("://")) {
                // The slashes and underscores of an address are no styles.
                at_ = std::min(source_.find_first_of(" \t\n<>[]\"')", at_), source_.size());
            }
            addWords(block, source_.substr(begin, at_ - begin));
        } else if (!readMarkup(block) && !readHtml(block)) {
            addWords(block, source_[at_] == '\n' && joiningLines_ > 0 ? " " : source_.substr(at_, 1));
            ++at_;
        }
    }
    --depth_;
    return block;
}

bool Reader::accept(std::string_view token) {
    const bool isThere = rest().starts_with(token);
    at_ += isThere ? token.size() : 0;
    return isThere;
}

bool Reader::followsWord() const {
    return at_ > 0 && (isAsciiLetter(source_[at_ - 1]) || isDigit(source_[at_ - 1]) || source_[at_ - 1] == '_');
}

void Reader::spend(std::size_t bytes) {
    if (bytes > budget_) {
        throw TooComplex();
    }
    budget_ -= bytes;
}

std::size_t Reader::find(std::string_view wanted, std::size_t from) {
    const std::size_t found = rest().find(wanted, from);
    spend(std::min(found, rest().size()) - std::min(from, rest().size()));
    return found;
}

std::optional<std::string_view> Reader::enclosed(std::string_view opener, std::string_view closer) {
    const std::size_t end = rest().starts_with(opener) ? find(closer, opener.size()) : npos;
    if (end == npos) {
        return std::nullopt;
    }
    return source_.substr(std::exchange(at_, at_ + end + closer.size()) + opener.size(), end - opener.size());
}

std::vector<Term> Reader::termsOf(std::string_view source) const {
    try {
        return parseTerms(source, dialect_);
    } catch (const Unconvertible&) {
        return {Term::word(squeezed(source))};
    }
}

Term Reader::termOf(std::string_view source) const {
    std::vector<Term> terms = termsOf(source);
    return terms.size() == 1 ? std::move(terms[0]) : Term::word(squeezed(source));
}

Block Reader::shown(Term term, std::string_view source) {
    if (term.kind == Term::Kind::Text) {
        return read(term.text);
    }
    bool hasMarkup = false;
    forEachTerm(term, [&](const Term& part) {
        hasMarkup |= part.kind == Term::Kind::Text && part.text.find_first_of("[<($*/'") != std::string::npos;
    });
    if (!hasMarkup || !term.isCall("either", 1)) {
        return blockOf(Part::of(Part::Kind::Print, std::move(term), source));
    }
    return blockOf(forEachAlternative(std::move(term), [&](Term alternative) {
        return alternative.kind == Term::Kind::Text ? Part::holding(Part::Kind::NamedSpan, {}, read(alternative.text))
                                                    : Part::of(Part::Kind::Print, std::move(alternative), source);
    }));
}

Part Reader::goTo(Term target, std::string_view source) {
    return forEachAlternative(std::move(target),
                              [&](Term one) { return Part::of(Part::Kind::GoTo, std::move(one), source); });
}

Part Reader::include(Term name, std::string_view source) {
    return forEachAlternative(std::move(name), [&](const Term& one) {
        return one.kind == Term::Kind::Text
                   ? Part{.kind = Part::Kind::Include, .text = one.text, .source = std::string(source)}
                   : Part::unconverted("The passage to include is worked out in play.", source);
    });
}

Part Reader::ask(Term variable, std::string question, Block then, std::string_view source) {
    if (variable.kind != Term::Kind::Variable) {
        return Part::unconverted("This input is not kept in a story variable.", source);
    }
    Part part = Part::of(Part::Kind::Ask, std::move(variable), source);
    part.text = std::move(question);
    part.blocks.push_back(std::move(then));
    return part;
}

Part Reader::cycle(Term variable, std::vector<Term> values, Part::Manner manner, std::string_view source) {
    if (values.empty() || std::ranges::any_of(values, [](const Term& value) { return value.isCall("..."); })) {
        return Part::unconverted("The values to choose from are worked out in play.", source);
    }
    Part part = Part::of(Part::Kind::Cycle, std::move(variable), source);
    part.manner = manner;
    for (Term& value : values) {
        part.blocks.push_back(shown(value, source));
        part.terms.push_back(std::move(value));
    }
    return part;
}

Reader::LinkText Reader::splitLink(std::string_view inside) {
    if (const std::size_t arrow = inside.rfind("->"); arrow != npos) {
        return {inside.substr(0, arrow), inside.substr(arrow + 2)};
    }
    if (const std::size_t arrow = inside.find("<-"); arrow != npos) {
        return {inside.substr(arrow + 2), inside.substr(0, arrow)};
    }
    const std::size_t bar = inside.rfind('|');
    return {inside.substr(0, bar), inside.substr(bar + 1)};
}

bool Reader::readPlainLink(Block& block) {
    const std::size_t end = rest().starts_with("[[") && !rest().starts_with("[[[") ? find("]") : npos;
    if (end == npos || !rest().substr(end).starts_with("]]")) {
        return false;
    }
    const std::string_view source = source_.substr(std::exchange(at_, at_ + end + 2), end + 2);
    const auto [label, target] = splitLink(source.substr(2, end - 2));
    // Harlowe prints the variables in a target before it looks for the passage.
    const bool isComputed =
        dialect_ == Dialect::Harlowe && trimmed(target).starts_with('$') && !context_.hasPassage(target);
    block.push_back(Part::link(read(label),
                               blockOf(goTo(isComputed ? termOf(target) : Term::ofText(std::string(target)), source))));
    return true;
}

bool Reader::skipStyle(std::span<const std::string_view> markers) {
    const auto marker =
        std::ranges::find_if(markers, [this](std::string_view known) { return rest().starts_with(known); });
    if (marker == markers.end()) {
        return false;
    }
    if (std::erase(openStyles_, *marker) == 0) {
        // Stars and underscores stand for themselves in "2 * 3", "snake_case" and a line to write on.
        const bool isWary = marker->starts_with('*') || marker->starts_with('_');
        const std::string_view after = rest().substr(marker->size());
        if (after.empty() || (isWary && (isSpace(after.front()) || after.front() == marker->front())) ||
            (marker->starts_with('_') && (followsWord() || (at_ > 0 && source_[at_ - 1] == '_'))) ||
            find(*marker, marker->size()) == npos) {
            return false;
        }
        openStyles_.push_back(*marker);
    }
    at_ += marker->size();
    return true;
}

bool Reader::skipContinuation() {
    if (!rest().starts_with('\\') && !rest().starts_with('\n')) {
        return false;
    }
    const std::size_t next = rest().find_first_not_of(" \t", 1);
    const bool startsWithBackslash = rest().front() == '\\';
    const char partner = startsWithBackslash ? '\n' : '\\';
    const bool joins = next == npos ? startsWithBackslash : rest()[next] == partner;
    if (joins) {
        at_ = next == npos ? source_.size() : at_ + next + 1;
        // A line of nothing but a backslash joins both its neighbours.
        accept(source_[at_ - 1] == '\\' ? "\n" : "");
    } else if (at_ == 0) {
        return accept("\\");
    }
    return joins;
}

bool Reader::skipHeading(char marker) {
    if (!atLineStart() || !rest().starts_with(marker)) {
        return false;
    }
    at_ = std::min(source_.find_first_not_of(marker, at_), source_.size());
    return true;
}

bool Reader::readVerbatim(Block& block) {
    const std::string_view fence = rest().substr(0, rest().find_first_not_of('`'));
    const std::optional<std::string_view> inside = fence.empty() ? std::nullopt : enclosed(fence, fence);
    if (inside) {
        addWords(block, *inside);
    }
    return inside.has_value();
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
    if (!tag->closes) {
        readElement(block, *tag, opening);
    }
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
        block.push_back(Part::unconverted(
            tag.name == "script" ? std::string(scriptObjection) : "This part of a form needs JavaScript.", whole()));
        return;
    }
    if (isAmong(tag.name, "audio video iframe embed object svg model-viewer")) {
        block.push_back(
            Part::unconverted("Wend does not bring in sounds, films or embedded pages.", whole(), Case::Kind::Media));
        return;
    }
    const auto mentions = [&](std::string_view word) { return tag.attributes.find(word) != npos; };
    if (!isAmong(tag.name, "a img") && !mentions("data-") && !mentions(" on") && !mentions("id=")) {
        return;
    }
    const HtmlElement element = htmlAttributes(tag.attributes);
    if (std::ranges::any_of(element.attributes,
                            [](const auto& attribute) { return attribute.first.starts_with("on"); })) {
        block.push_back(Part::unconverted(std::string(scriptObjection), opening));
    }
    const std::string passage = element["data-passage"];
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
        body.push_back(goTo(Term::ofText(passage), opening));
        block.push_back(Part::link(read(contentsOf(tag).value_or("")), std::move(body)));
    } else if (!element["href"].empty()) {
        block.push_back(Part::unconverted("A game cannot link outside itself.", opening, Case::Kind::Link));
    } else if (const std::string name = '#' + element["id"]; name.size() > 1 && dialect_ == Dialect::SugarCube) {
        spend(passage_.size());
        if (const auto contents = passage_.find(name) != npos ? contentsOf(tag) : std::nullopt) {
            block.push_back(Part::holding(Part::Kind::NamedSpan, name, read(*contents)));
            addWords(block, breakAround(tag.name));
        }
    }
}

} // namespace wend::importing::twine
