#include "editor/import/twine/markup/reader.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/links.h"

namespace wend::importing::twine {
namespace {

/// Half of what a text of ours allows, which leaves room for includes.
constexpr int deepestMarkup = 30;

bool isAsciiLetter(char c) {
    return asciiLower(c) >= 'a' && asciiLower(c) <= 'z';
}

/// No markup of any format starts with one of these.
bool isProse(char c) {
    return isAsciiLetter(c) || isDigit(c) || c == ' ' || c == ',' || static_cast<unsigned char>(c) >= 0x80;
}

} // namespace

Reader::Reader(std::string_view passage, const StoryContext& context, Dialect dialect)
    : context_(context), passage_(passage), dialect_(dialect), budget_(200 * passage.size() + 2'000'000) {}

Block Reader::read(std::string_view source) {
    const std::string_view outer = std::exchange(source_, source);
    const std::size_t resumeAt = std::exchange(at_, 0);
    Block block = readUntil('\0');
    source_ = outer;
    at_ = resumeAt;
    if (depth_ == 0 && !lostStyle_.empty()) {
        block.push_back(
            Part::unconverted(std::string(styleObjection), std::exchange(lostStyle_, {}), Case::Kind::Detail));
    }
    return block;
}

Block Reader::readUntil(char closer, Block block) {
    if (++depth_ > deepestMarkup) {
        throw TooComplex();
    }
    while (at_ < source_.size() && source_[at_] != closer) {
        const std::size_t begin = at_;
        // A digit may start an item of a list.
        if (isDigit(source_[at_]) && atLineStart() && readMarkup(block)) {
            continue;
        }
        if (isProse(source_[at_])) {
            while (at_ < source_.size() && isProse(source_[at_])) {
                ++at_;
            }
            if (rest().starts_with("://")) {
                readAddress(block, begin);
            } else {
                addStyled(block, source_.substr(begin, at_ - begin));
            }
        } else if (!readMarkup(block) && !readHtml(block)) {
            addStyled(block, source_[at_] == '\n' && joiningLines_ > 0 ? " " : source_.substr(at_, 1));
            ++at_;
        }
    }
    --depth_;
    return block;
}

/// Its slashes and underscores are no styles, and all formats but Harlowe make a link of it.
void Reader::readAddress(Block& block, std::size_t begin) {
    const std::size_t scheme = source_.substr(begin, at_ - begin).rfind("http");
    const std::size_t end = std::min(source_.find_first_of(" \t\n<>[]{}|\"')", at_), source_.size());
    at_ = source_.find_last_not_of(".,;!?*", end - 1) + 1;
    const std::string_view run = source_.substr(begin, at_ - begin);
    if (scheme == npos || dialect_ == Dialect::Harlowe || !script::isWebAddress(run.substr(scheme))) {
        return addStyled(block, run);
    }
    addStyled(block, run.substr(0, scheme));
    block.push_back(Part::holding(Part::Kind::WebLink, std::string(run.substr(scheme)), {}));
    addStyled(block.back().blocks[0], run.substr(scheme));
}

void Reader::loseStyle(std::string_view source) {
    if (lostStyle_.empty()) {
        lostStyle_ = source;
    }
}

std::string Reader::openMarks() const {
    std::set<char> marks;
    for (const auto& [marker, some] : openStyles_) {
        marks.insert(some.begin(), some.end());
    }
    return {marks.begin(), marks.end()};
}

void Reader::addStyled(Block& block, std::string_view words) const {
    const std::string marks = isBlankText(words) ? "" : openMarks();
    const std::size_t begin = marks.empty() ? words.size() : words.find_first_not_of(' ');
    addWords(block, words.substr(0, begin));
    if (const std::string_view core = trimmed(words); !marks.empty()) {
        addWords(block, marks + std::string(core) + marks + std::string(words.substr(begin + core.size())));
    }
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
    // JavaScript's comma gives what follows it.
    const bool isOne = terms.size() == 1 || (terms.size() > 1 && dialect_ == Dialect::Chapbook && terms[1].isLiteral());
    return isOne ? std::move(terms.back()) : Term::word(squeezed(source));
}

Block Reader::shown(Term term, std::string_view source, std::string_view missing) {
    if (term.kind == Term::Kind::Text) {
        return read(source.starts_with("<<-") ? withHtmlEscaped(term.text) : term.text);
    }
    // `"[[" + $to + "]]"` is read as a link, with a variable for each value in it.
    std::string link;
    Block block;
    const Term* left = &term;
    for (bool isLast = !term.isCall("+", 2); !isLast; left = isLast ? left : left->operands.data()) {
        isLast = !left->isCall("+", 2);
        const Term& piece = isLast ? *left : left->operands[1];
        if (piece.kind != Term::Kind::Text) {
            block.push_back(Part::set(Term::variable("_shown" + std::to_string(++temporaryCount_)), piece, source));
        }
        link.insert(0, piece.kind == Term::Kind::Text ? piece.text : block.back().terms[0].operands[0].text);
    }
    if (link.find("]]") != npos && link.find("<<") == npos && link.find("][") == npos && link.find('(') == npos) {
        addAll(block, read(link));
        return block;
    }
    Part print = Part::of(Part::Kind::Print, std::move(term), source);
    print.text = openMarks();
    print.caption = missing;
    return blockOf(std::move(print));
}

Part Reader::goTo(Term target, std::string_view source) {
    return forEachAlternative(std::move(target),
                              [&](Term one) { return Part::of(Part::Kind::GoTo, std::move(one), source); });
}

Part Reader::linkTo(Block label, Term target, std::string_view source, Block body) {
    body.push_back(goTo(std::move(target), source));
    body.back().manner = Part::Manner::Before;
    return Part::link(std::move(label), std::move(body));
}

Part Reader::include(Term name, std::string_view source) {
    return forEachAlternative(std::move(name), [&](const Term& one) {
        return one.kind == Term::Kind::Text
                   ? Part{.kind = Part::Kind::Include, .text = one.text, .source = std::string(source)}
                   : Part::of(Part::Kind::Include, one, source);
    });
}

Part::Manner Reader::mannerOf(std::string_view macro) {
    if (isAmong(macro, "show rerun redo")) {
        return Part::Manner::Hidden;
    }
    if (macro.ends_with("append")) {
        return Part::Manner::After;
    }
    return macro.ends_with("prepend") ? Part::Manner::Before : Part::Manner::Plain;
}

Part Reader::changeOf(std::string span, Block body, std::string_view macro, std::string_view source) {
    Part part = Part::holding(Part::Kind::Change, std::move(span), std::move(body), mannerOf(macro));
    part.source = source;
    return part;
}

Part Reader::ask(const Term& variable, const Term& initial, std::string question, Block then, std::string_view source) {
    if (variable.kind != Term::Kind::Variable) {
        return Part::unconverted("This input is not kept in a story variable.", source);
    }
    Part part = Part::of(Part::Kind::Ask, variable, source);
    part.text = std::move(question);
    part.manner = initial.kind == Term::Kind::Number ? Part::Manner::Numeric : Part::Manner::Plain;
    if (!initial.isBlank() && initial.kind != Term::Kind::Number) {
        then.insert(then.begin(),
                    Part::when(Term::call("not", variable), {Part::set(variable, initial, source)}, source));
    }
    part.blocks.push_back(std::move(then));
    return part;
}

Block Reader::textBox(const Term& variable, const Term& initial, Block then, std::string_view source) {
    const bool mustAsk = initial.isBlank() || !then.empty() || variable.kind != Term::Kind::Variable;
    Block block{Part::set(variable, initial, source), ask(variable, initial, {}, std::move(then), source)};
    if (!mustAsk) {
        Part answer = Part::when(variable, shown(variable, source), source);
        answer.blocks.push_back({Part::words("…")});
        answer.manner = answer.blocks[0][0].manner = Part::Manner::Live;
        block.back() = Part::link({answer}, {block.back()}, Part::Manner::Repeated);
        block.back().caption = captionAsks;
    }
    return block;
}

Part Reader::cycle(Term variable, std::vector<Term> values, Part::Manner manner, std::string_view source) {
    if (values.empty() || std::ranges::any_of(values, [](const Term& value) { return value.isCall("...()"); })) {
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

Part Reader::checkbox(Term variable, std::vector<Term> values, bool isTicked, Part::Manner manner,
                      std::string_view source) {
    std::swap(values[0], values[isTicked ? 1 : 0]);
    Part part = cycle(std::move(variable), std::move(values), manner, source);
    part.blocks = {{Part::words(isTicked ? "☑" : "☐")}, {Part::words(isTicked ? "☐" : "☑")}};
    part.caption = captionFollows;
    return part;
}

/// Wend has no clock that runs while the player reads. Words wait behind a pause. What changes the story waits for a
/// choice, so that a player who takes another way is in time.
Block Reader::delayed(Block body, std::string_view delay, std::string_view source) const {
    using enum Part::Kind;
    const double amount = parseNumber(delay.substr(0, delay.find_first_of("ms"))).value_or(1e9);
    if (amount * (delay.ends_with('s') && !delay.ends_with("ms") ? 1000 : 1) < 500) {
        return body;
    }
    if (!runsAny(body, {Set, GoTo, Change, Include, Ask})) {
        body.insert(body.begin(), Part::words(std::ranges::all_of(body, &Part::isBlank) ? "" : mark::pause));
        return body;
    }
    const std::size_t begin = passage_.find(source);
    const bool hasRival =
        begin != npos && (passage_.find("[[") < begin || passage_.find("[[", begin + source.size()) != npos);
    Part link = Part::link({Part::words(hasRival ? "Wait" : "Continue")}, std::move(body), Part::Manner::After);
    // No span has this name, so the choice is only in the menu.
    link.text = ' ' + link.blocks[0][0].text;
    return blockOf(std::move(link));
}

/// SugarCube parts a link at its first sign, and Harlowe at its last. Chapbook prefers a bar.
Reader::LinkText Reader::splitLink(std::string_view inside) const {
    const bool isFirst = dialect_ != Dialect::Harlowe;
    const std::size_t bar = isFirst ? inside.find('|') : inside.rfind('|');
    const std::size_t right = isFirst ? inside.find("->") : inside.rfind("->");
    const std::size_t left = inside.find("<-");
    const bool isBar = dialect_ == Dialect::SugarCube ? bar < std::min(left, right)
                                                      : bar != npos && (isFirst || right == npos || bar > right);
    if (isBar || (right == npos && left == npos)) {
        return {inside.substr(0, bar), inside.substr(bar + 1)};
    }
    return right != npos ? LinkText{inside.substr(0, right), inside.substr(right + 2)}
                         : LinkText{inside.substr(left + 2), inside.substr(0, left)};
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
        dialect_ == Dialect::Harlowe && trimmed(target).find_first_of("$_") == 0 && !context_.hasPassage(target);
    block.push_back(linkTo(read(label), isComputed ? termOf(target) : Term::ofText(std::string(target)), source));
    return true;
}

bool Reader::readStyle(std::span<const Style> styles) {
    const auto style =
        std::ranges::find_if(styles, [this](const Style& known) { return rest().starts_with(known.marker); });
    if (style == styles.end()) {
        return false;
    }
    const std::string_view marker = style->marker;
    if (openStyles_.erase(std::string(marker)) == 0) {
        // Markdown's stars and underscores stand for themselves in "2 * 3", "snake_case" and a line to write on.
        const bool isWary = dialect_ == Dialect::Chapbook || marker.starts_with('_');
        const std::string_view after = rest().substr(marker.size());
        const bool needsPartner = dialect_ != Dialect::SugarCube || style->marks.empty();
        if ((isWary && (after.empty() || isSpace(after.front()) || after.front() == marker.front())) ||
            (marker.starts_with('_') && (followsWord() || (at_ > 0 && source_[at_ - 1] == '_'))) ||
            (needsPartner && find(marker, marker.size()) == npos)) {
            return false;
        }
        openStyles_.emplace(marker, style->marks);
        if (style->marks.empty()) {
            loseStyle(rest().substr(0, find(marker, marker.size()) + marker.size()));
        }
    }
    at_ += marker.size();
    return true;
}

bool Reader::readCellBar(Block& block) {
    if (!rest().starts_with('|') || joiningLines_ > 0) {
        return false;
    }
    const std::string_view fromLine = source_.substr(source_.rfind('\n', at_) + 1);
    const std::string_view line = trimmed(fromLine.substr(0, fromLine.find('\n')));
    spend(line.size());
    if (line.size() < 3 || !line.starts_with('|') || (!line.ends_with('|') && !line.ends_with("|h"))) {
        return false;
    }
    // SugarCube marks a row of headings at its end, and a single heading at its start.
    if (++at_; dialect_ == Dialect::SugarCube && !accept("h\n")) {
        accept("!");
    }
    addWords(block, source_[at_ - 1] == '\n' ? "\n" : " ");
    loseStyle(line);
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
    } else if (at_ == 0 || source_[at_ - 1] == '\n') {
        return accept("\\");
    }
    return joins;
}

bool Reader::readLineMark(Block& block, std::string_view marker, std::string_view after, std::string_view one,
                          std::string_view more) {
    const std::size_t length = atLineStart() ? std::min(rest().find_first_not_of(marker), rest().size()) : 0;
    if (length == 0 || !rest().substr(length).starts_with(after)) {
        return false;
    }
    at_ += length + after.size();
    addWords(block, length > 1 && !more.empty() ? more : one);
    return true;
}

bool Reader::readRule(Block& block, std::string_view characters, std::size_t least, std::string_view mark) {
    const std::string_view line = atLineStart() ? rest().substr(0, rest().substr(0, 200).find('\n')) : "";
    if (trimmed(line).size() < least || trimmed(line).find_first_not_of(characters) != npos) {
        return false;
    }
    at_ += line.size();
    addWords(block, mark);
    if (mark.empty()) {
        loseStyle(line);
    }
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

} // namespace wend::importing::twine
