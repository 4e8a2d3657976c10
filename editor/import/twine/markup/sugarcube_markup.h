#pragma once

#include "editor/import/twine/markup/reader.h"
#include "editor/import/twine/markup/sugarcube_syntax.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {

/// Reads all of SugarCube but its macros.
class SugarCubeMarkup : public Reader {
public:
    SugarCubeMarkup(std::string_view text, const StoryContext& context, bool joinsLines)
        : Reader(text, context, Dialect::SugarCube) {
        joiningLines_ = joinsLines ? 1 : 0;
    }

protected:
    using Kind = Part::Kind;
    using Manner = Part::Manner;
    using Arguments = std::vector<std::string_view>;

    virtual bool readMacro(Block& block) = 0;

    bool readMarkup(Block& block) override {
        static constexpr auto styles = std::to_array<Style>(
            {{"''", mark::strong}, {"//", mark::emphasis}, {"__", ""}, {"==", ""}, {"^^", ""}, {"~~", ""}});
        for (const auto& [opener, closer] : {std::pair{"/*", "*/"}, {"/%", "%/"}}) {
            if (const std::optional<std::string_view> comment = enclosed(opener, closer)) {
                block.push_back({.kind = Kind::Comment, .text = std::string(*comment)});
                return true;
            }
        }
        for (const auto& [opener, closer] :
             {std::pair{R"(""")", R"(""")"}, {"{{{", "}}}"}, {"<nowiki>", "</nowiki>"}}) {
            if (const std::optional<std::string_view> verbatim = enclosed(opener, closer)) {
                addWords(block, *verbatim);
                return true;
            }
        }
        switch (rest().front()) {
        case '<': return readMacro(block);
        case '[': return readBrackets(block);
        case '@': return readStyled(block);
        case '?': return readTemplate(block);
        case '$': return accept("$$") ? (addWords(block, "$"), true) : readVariable(block);
        default: break;
        }
        if (readRule(block, "-", 4, mark::rule) || readLineMark(block, "!", "", mark::heading, mark::subheading) ||
            readLineMark(block, "*", "", mark::bullet) || readLineMark(block, "#", "", mark::numbered) ||
            readLineMark(block, ">", "", mark::quote)) {
            return true;
        }
        if (accept("--")) {
            addWords(block, "—");
            return true;
        }
        return readVariable(block) || skipContinuation() || readStyle(styles) || readCellBar(block);
    }

    std::size_t asciiNameLength(std::size_t from) const {
        const std::size_t end =
            rest().find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", from);
        return from >= rest().size() || isDigit(rest()[from]) ? 0 : std::min(end, rest().size()) - from;
    }

    bool readVariable(Block& block) {
        const bool isTemporary = rest().starts_with('_') && !rest().starts_with("__");
        if ((!rest().starts_with('$') && !isTemporary) || asciiNameLength(1) == 0) {
            return false;
        }
        std::size_t end = 1 + asciiNameLength(1);
        for (std::size_t more = 1; more > 0 && end < rest().size(); end += more) {
            const std::string_view after = rest().substr(end, 60);
            const std::size_t index = after.starts_with('[') ? after.find_first_of("[] ", 1) : npos;
            if (after.starts_with('.') && asciiNameLength(end + 1) > 0) {
                more = 1 + asciiNameLength(end + 1);
            } else {
                more = index != npos && after[index] == ']' ? index + 1 : 0;
            }
        }
        const std::string_view source = source_.substr(std::exchange(at_, at_ + end), end);
        addAll(block, shown(termOf(source), source, source));
        return true;
    }

    /// `?name` shows what the story's JavaScript has made of that name.
    bool readTemplate(Block& block) {
        const bool startsWord = at_ == 0 || isSpace(source_[at_ - 1]) || source_[at_ - 1] == '>';
        if (!context_.hasScripts || !startsWord || asciiNameLength(1) == 0) {
            return false;
        }
        const std::string_view source = rest().substr(0, 1 + asciiNameLength(1));
        at_ += source.size();
        block.push_back(
            Part::unconverted("The story's JavaScript would fill in this template. It shows as it was written.", source,
                              Case::Kind::Script));
        addWords(block, source);
        return true;
    }

    bool readStyled(Block& block) {
        // One that is not closed lasts to the end.
        std::optional<std::string_view> inside = enclosed("@@", "@@");
        if (!inside && accept("@@")) {
            inside = source_.substr(std::exchange(at_, source_.size()));
        }
        if (!inside) {
            return false;
        }
        const std::string_view styles = inside->substr(0, styleLength(*inside));
        Block body = read(inside->substr(styles.size()));
        if (styles.find("display:none") != npos || styles.find("display: none") != npos) {
            body = withoutOutput(std::move(body));
        } else if (styles.empty() || styles.find(':') != npos) {
            loseStyle(*inside);
        }
        const std::string id(styles.substr(0, styles.starts_with('#') ? styles.find_first_of(".;") : 0));
        addAll(block, id.empty() ? std::move(body) : blockOf(Part::holding(Kind::NamedSpan, id, std::move(body))));
        return true;
    }

    /// The parts of a link are expressions where they can be, and otherwise plain.
    Term linkTerm(std::string_view written, bool isTarget) const {
        const std::string_view text = trimmed(written);
        if (isTarget && context_.hasPassage(written)) {
            return Term::ofText(std::string(written));
        }
        const bool mayBeCode =
            text.find_first_of("$_\"'") == 0 || (text.ends_with(')') && text.find(' ') > text.find('('));
        Term term = mayBeCode ? termOf(text) : Term::word({});
        const bool isPlain = term.kind == Term::Kind::Word ||
                             (term.kind == Term::Kind::Call && !isTarget && text.find_first_of("$_\"'") == npos);
        return isPlain ? Term::ofText(std::string(text)) : std::move(term);
    }

    /// What a call of the dialog's or the engine's does; nothing for any other term.
    std::optional<Block> command(const Term& call, std::string_view source) {
        const bool isChained = call.kind == Term::Kind::Call && call.text.starts_with('.') && !call.operands.empty();
        std::optional<Block> block = isChained ? command(call.operands[0], source) : Block();
        const std::string name = (isChained ? "Dialog" : "") + call.text;
        Term given = call.operands.empty() ? Term() : call.operands.back();
        // `Story.get("Name").text` and the like
        const bool isPassage = given.operands.size() == 1 && given.operands[0].isCall("Story.get()", 1);
        if (block && isAmong(name, "UI.alert() alert() Dialog.wiki() Dialog.append() Dialog.wikiPassage()")) {
            const bool includes = isPassage || name == "Dialog.wikiPassage()";
            Block words = includes ? Block{include(isPassage ? given.operands[0].operands[0] : given, source)}
                                   : shown(given, source);
            block->push_back(Part::holding(Kind::Change, dialogSpan, std::move(words), Manner::After));
        } else if (isAmong(name, "Engine.play() Engine.restart() UI.restart() Engine.backward()")) {
            const Term special = Term::call(name == "Engine.backward()" ? "back" : "restart");
            block = blockOf(goTo(name == "Engine.play()" ? given : special, source));
        } else if (!isAmong(name, "Dialog.setup() Dialog.create() Dialog.open() Dialog.close()")) {
            return std::nullopt;
        }
        return block;
    }

    Block setters(std::string_view expressions, std::string_view source) {
        Block block;
        for (Term& term : termsOf(expressions)) {
            std::optional<Block> own = term.text.ends_with(')') ? command(term, source) : std::nullopt;
            addAll(block, own ? std::move(*own) : blockOf(Part::of(Kind::Set, std::move(term), source)));
        }
        return block;
    }

    /// `[[label|target][setter]]` or `[img[title|picture][target][setter]]`. A picture is added to `block`.
    std::optional<Part> bracketedLink(std::string_view source, Block& block) {
        Arguments parts = bracketParts(source);
        LinkText link = splitLink(parts.front());
        if (!source.starts_with("[[")) {
            if (link.label == link.target) {
                link.label = "";
            }
            block.push_back({.kind = Kind::Picture,
                             .text = std::string(trimmed(link.target)),
                             .source = std::string(source),
                             .caption = parts.size() > 1 ? "" : std::string(link.label)});
            if (parts.erase(parts.begin()); parts.empty()) {
                return std::nullopt;
            }
            link.target = parts.front();
        }
        // The words between the brackets are no markup.
        Block label;
        if (const Term words = linkTerm(link.label, link.label == link.target); words.kind == Term::Kind::Text) {
            addStyled(label, words.text);
        } else {
            label = shown(words, source);
        }
        return linkTo(std::move(label), linkTerm(link.target, true), source,
                      setters(parts.size() > 1 ? parts[1] : "", source));
    }

    bool readBrackets(Block& block) {
        const std::size_t length = bracketsLength(rest());
        spend(length > 0 || !rest().starts_with("[[") ? 0 : find("\n") + 1);
        if (length == 0) {
            return false;
        }
        if (std::optional<Part> link = bracketedLink(source_.substr(std::exchange(at_, at_ + length), length), block)) {
            block.push_back(std::move(*link));
        }
        return true;
    }

    Term argument(const Arguments& arguments, std::size_t index) const {
        const std::string_view written = index < arguments.size() ? arguments[index] : "undefined";
        if (bracketsLength(written) == written.size()) {
            return linkTerm(splitLink(bracketParts(written).front()).target, true);
        }
        if (written.size() > 1 && written.starts_with('`')) {
            return termOf(written.substr(1, written.size() - 2));
        }
        const bool isCode = written.find_first_of("$_\"'") == 0 || written.starts_with("setup.") ||
                            written.starts_with("settings.") || isAmong(written, "true false null undefined") ||
                            parseNumber(written);
        return isCode ? termOf(written) : Term::ofText(std::string(written));
    }
};

} // namespace wend::importing::twine
