#include "editor/import/common/logic/vocabulary.h"
#include "editor/import/twine/markup/reader.h"
#include "editor/import/twine/markup/sugarcube_syntax.h"
#include "runtime/base/json.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// SugarCube finishes a block before it follows a go-to in it.
Block goingLast(Block block) {
    std::ranges::stable_partition(block, [](const Part& part) { return part.kind != Part::Kind::GoTo; });
    return block;
}

class SugarCubeReader : public Reader {
public:
    SugarCubeReader(std::string_view text, const StoryContext& context, bool joinsLines)
        : Reader(text, context, Dialect::SugarCube) {
        joiningLines_ = joinsLines ? 1 : 0;
    }

private:
    using Kind = Part::Kind;
    using Manner = Part::Manner;
    using Arguments = std::vector<std::string_view>;

    bool readMarkup(Block& block) override {
        static constexpr auto styles = std::to_array<std::string_view>({"''", "//", "__", "==", "^^", "~~"});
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
        return (rest().starts_with("----") && skipHeading('-')) || readVariable(block) || skipContinuation() ||
               skipHeading('!') || skipStyle(styles);
    }

    std::size_t asciiNameLength(std::size_t from) const {
        const std::size_t end =
            rest().find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_", from);
        return from >= rest().size() || isDigit(rest()[from]) ? 0 : std::min(end, rest().size()) - from;
    }

    bool readVariable(Block& block) {
        const bool isTemporary = rest().starts_with('_') && !rest().starts_with("__") && !followsWord();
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
        block.push_back(Part::of(Kind::Print, termOf(source), source));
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
        block.push_back(Part::unconverted(
            "The story's JavaScript would fill in this template. It shows as it was written.", source));
        addWords(block, source);
        return true;
    }

    bool readStyled(Block& block) {
        const std::optional<std::string_view> inside = enclosed("@@", "@@");
        if (!inside) {
            return false;
        }
        const std::string_view styles = inside->substr(0, styleLength(*inside));
        Block body = read(inside->substr(styles.size()));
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

    Block setters(std::string_view expressions, std::string_view source) const {
        Block block;
        for (Term& assignment : termsOf(expressions)) {
            block.push_back(Part::of(Kind::Set, std::move(assignment), source));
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
        Block body = setters(parts.size() > 1 ? parts[1] : "", source);
        body.push_back(goTo(linkTerm(link.target, true), source));
        return Part::link(shown(linkTerm(link.label, link.label == link.target), source), std::move(body));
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
        const std::string_view written = index < arguments.size() ? arguments[index] : "null";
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

    /// An input names its variable in quotes.
    Term receiver(const Arguments& arguments) const { return termOf(argument(arguments, 0).text); }

    /// Steps over a macro's contents and its closing tag, if it has them.
    Sections sectionsOf(const MacroTag& opening) {
        Container container = containerAt(rest(), opening);
        spend(container.bytesRead);
        at_ += container.sections.empty() ? 0 : container.bytesRead;
        return std::move(container.sections);
    }

    static std::string objectionTo(std::string_view name, bool isClosed) {
        const std::string tag = "<<" + std::string(name) + ">>";
        if (name.starts_with('/') || isAmong(name, "else elseif case default option next")) {
            return tag + " belongs to no open macro.";
        }
        if (name == "script") {
            return std::string(scriptObjection);
        }
        if (!isClosed &&
            isAmong(name, "if for switch link button linkreplace replace append nobr silently timed widget")) {
            return tag + " is not closed.";
        }
        return "Wend does not have the macro " + tag + ", so it does nothing.";
    }

    bool readMacro(Block& block) {
        const std::optional<MacroTag> tag = macroTagAt(rest());
        if (!tag) {
            spend(rest().starts_with("<<") ? rest().size() : 0);
            return false;
        }
        const std::size_t begin = std::exchange(at_, at_ + tag->source.size());
        const Arguments arguments = macroArguments(tag->arguments);
        if (single(*tag, arguments, block) || input(*tag, arguments, block)) {
            return true;
        }
        const bool isWidget = context_.widgets.contains(tag->name);
        const Sections sections =
            isWidget && find("<</" + std::string(tag->name)) == npos ? Sections() : sectionsOf(*tag);
        if (sections.empty() && isWidget) {
            block.push_back(
                {.kind = Kind::Include, .text = "<<" + std::string(tag->name), .source = std::string(tag->source)});
            for (std::size_t i = 0; i < arguments.size(); ++i) {
                block.back().terms.push_back(argument(arguments, i));
            }
        } else if (sections.empty() || !container(sections, arguments, block)) {
            const std::string_view whole = source_.substr(begin, at_ - begin);
            block.push_back(Part::unconverted(objectionTo(tag->name, !sections.empty()), whole));
            for (std::size_t i = 0; i < sections.size() && tag->name != "script"; ++i) {
                addAll(block, withoutSideEffects(read(sections[i].body)));
            }
        }
        return true;
    }

    /// Macros with no closing tag.
    bool single(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const std::string_view name = tag.name;
        if (name == "set" || name == "run") {
            addAll(block, setters(tag.arguments, tag.source));
        } else if (name == "unset") {
            for (Term& variable : termsOf(tag.arguments)) {
                block.push_back(Part::set(std::move(variable), {}, tag.source));
            }
        } else if (isAmong(name, "print = -")) {
            addAll(block, shown(termOf(tag.arguments), tag.source));
        } else if (name == "include" || name == "display") {
            block.push_back(include(argument(arguments, 0), tag.source));
        } else if (name == "goto") {
            block.push_back(goTo(argument(arguments, 0), tag.source));
        } else if (isAmong(name, "back return choice actions") && !arguments.empty() &&
                   bracketsLength(arguments[0]) > 0) {
            for (const std::string_view link : arguments) {
                addAll(block, read(link));
                addWords(block, arguments.size() > 1 ? "\n" : "");
            }
        } else if (name == "back" || name == "return") {
            Block label = arguments.empty() ? Block{Part::words(name == "back" ? "Back" : "Return")}
                                            : shown(argument(arguments, 0), tag.source);
            block.push_back(Part::link(
                std::move(label),
                blockOf(goTo(arguments.size() > 1 ? argument(arguments, 1) : Term::call("previous"), tag.source))));
        } else if (isAmong(name,
                           "audio cacheaudio playlist masteraudio waitforaudio removeplaylist removeaudiogroup")) {
            block.push_back(Part::unconverted("Wend does not bring in sounds.", tag.source, Case::Kind::Media));
        } else if (name == "break" || name == "continue") {
            block.push_back({.kind = Kind::Break,
                             .manner = name == "break" ? Manner::Plain : Manner::Repeated,
                             .source = std::string(tag.source)});
        } else if (name == "remove") {
            change(tag, argument(arguments, 0), {}, block);
        } else {
            return isAmong(name, "addclass removeclass toggleclass");
        }
        return true;
    }

    bool input(const MacroTag& tag, const Arguments& arguments, Block& block) {
        const auto has = [&](std::string_view word) { return std::ranges::count(arguments, word) > 0; };
        if (isAmong(tag.name, "textbox numberbox textarea")) {
            const Term next = argument(arguments, 2);
            const bool leads =
                next.kind == Term::Kind::Variable || (next.kind == Term::Kind::Text && context_.hasPassage(next.text));
            block.push_back(
                ask(receiver(arguments), {}, leads ? blockOf(goTo(next, tag.source)) : Block(), tag.source));
            block.back().manner = tag.name == "numberbox" ? Manner::Numeric : Manner::Plain;
        } else if (tag.name == "checkbox") {
            const std::size_t first = has("checked") ? 2 : 1;
            block.push_back(cycle(receiver(arguments), {argument(arguments, first), argument(arguments, 3 - first)},
                                  has("autocheck") ? Manner::After : Manner::Plain, tag.source));
            block.back().blocks = {{Part::words(first == 1 ? "☐" : "☑")}, {Part::words(first == 1 ? "☑" : "☐")}};
            block.back().caption = captionFollows;
        } else if (tag.name == "radiobutton") {
            const Part choose = Part::set(receiver(arguments), argument(arguments, 1), tag.source);
            Part label = Part::when(Term::call("==", receiver(arguments), argument(arguments, 1)), {Part::words("◉")},
                                    tag.source);
            label.blocks.push_back({Part::words("○")});
            label.manner = Manner::Live;
            addAll(block, has("checked") ? Block{choose} : Block());
            block.push_back(Part::link({label}, {choose}, Manner::Repeated));
            block.back().caption = captionFollows;
        } else {
            return false;
        }
        return true;
    }

    /// For `append`, `prepend` and `replace`, and for the same with `link` before them.
    static Manner mannerOf(std::string_view macro) {
        if (macro.ends_with("append")) {
            return Manner::After;
        }
        return macro.ends_with("prepend") ? Manner::Before : Manner::Plain;
    }

    static void change(const MacroTag& tag, const Term& selector, Block body, Block& block) {
        block.push_back(Part::holding(Kind::Change, selector.text, std::move(body), mannerOf(tag.name)));
        block.back().source = tag.source;
    }

    Part branches(const Sections& sections) {
        Part chain{.kind = Kind::If};
        const bool isSwitch = sections[0].tag.name == "switch";
        for (std::size_t i = isSwitch ? 1 : 0; i < sections.size() && chain.blocks.size() == chain.terms.size(); ++i) {
            const MacroTag& tag = sections[i].tag;
            if (tag.name == "case") {
                const Arguments values = macroArguments(tag.arguments);
                std::vector<Term> list;
                list.reserve(values.size());
                for (std::size_t value = 0; value < values.size(); ++value) {
                    list.push_back(argument(values, value));
                }
                const Term subject = termOf(sections[0].tag.arguments);
                chain.terms.push_back(list.size() == 1 ? Term::call("==", subject, list[0])
                                                       : Term::call("contains", Term::ofList(list), subject));
            } else if (tag.name != "default" && (tag.name != "else" || !tag.arguments.empty())) {
                chain.terms.push_back(
                    termOf(tag.arguments.substr(tag.name == "else" && tag.arguments.starts_with("if ") ? 3 : 0)));
            }
            chain.source += tag.source;
            chain.blocks.push_back(read(sections[i].body));
        }
        return chain;
    }

    void link(const Section& section, const Arguments& arguments, Block& block) {
        const std::string_view source = section.tag.source;
        Block body = goingLast(withoutOutput(read(section.body)));
        std::optional<Part> written =
            !arguments.empty() && bracketsLength(arguments[0]) > 0 ? bracketedLink(arguments[0], block) : std::nullopt;
        // A go-to in the body comes after the link's own, and so wins.
        if (body.empty() || body.back().kind != Kind::GoTo) {
            if (written) {
                addAll(body, std::move(written->blocks[1]));
            } else if (arguments.size() > 1) {
                addAll(body, blockOf(goTo(argument(arguments, 1), source)));
            }
        }
        block.push_back(Part::link(written ? std::move(written->blocks[0]) : shown(argument(arguments, 0), source),
                                   std::move(body), Manner::Repeated));
    }

    bool choice(const Sections& sections, const Arguments& arguments, Block& block) {
        Part part = Part::of(Kind::Cycle, receiver(arguments), sections[0].tag.source);
        part.manner = std::ranges::count(arguments, "autoselect") > 0 ? Manner::After : Manner::Plain;
        for (std::size_t i = 1; i < sections.size(); ++i) {
            Arguments option = macroArguments(sections[i].tag.arguments);
            std::erase(option, "selected");
            if (sections[i].tag.name != "option" || option.empty()) {
                return false;
            }
            part.blocks.push_back(shown(argument(option, 0), sections[i].tag.source));
            part.terms.push_back(argument(option, option.size() > 1 ? 1 : 0));
        }
        if (!part.blocks.empty()) {
            block.push_back(std::move(part));
        }
        return sections.size() > 1;
    }

    Part loop(const Section& section) {
        const auto& [name, header, source] = section.tag;
        // SugarCube drops the line break before the closing tag.
        Block body = read(
            section.body.substr(0, section.body.size() - (section.body.ends_with('\n') && joiningLines_ == 0 ? 1 : 0)));
        if (const std::size_t range = findUnquoted(' ' + std::string(header), " range ", 0, "\"'"); range != npos) {
            const std::vector<Term> names = termsOf(header.substr(0, range));
            const Term list = termOf(header.substr(range + 6));
            const Term item = names.empty() ? temporaryVariable("item") : names.back();
            return Part::each(list, item, names.size() > 1 ? names[0] : Term(), std::move(body), source);
        }
        const std::size_t first = findUnquoted(header, ";", 0, "\"'");
        const std::size_t second = first == npos ? npos : findUnquoted(header, ";", first + 1, "\"'");
        const std::string_view test = trimmed(second == npos ? header : header.substr(first + 1, second - first - 1));
        return Part::loop(setters(second == npos ? "" : header.substr(0, first), source),
                          test.empty() ? Term::ofBoolean(true) : termOf(test),
                          setters(second == npos ? "" : header.substr(second + 1), source), std::move(body), source);
    }

    bool container(const Sections& sections, const Arguments& arguments, Block& block) {
        const auto& [tag, body] = sections[0];
        const std::string_view name = tag.name;
        if (name == "if" || (name == "switch" && sections.size() > 1 && sections[1].tag.name == "case")) {
            block.push_back(branches(sections));
            std::ranges::for_each(block.back().blocks, [](Block& branch) { branch = goingLast(std::move(branch)); });
        } else if (isAmong(name, "link button click")) {
            link(sections[0], arguments, block);
        } else if (isAmong(name, "linkreplace linkappend linkprepend")) {
            block.push_back(
                Part::link(shown(argument(arguments, 0), tag.source), goingLast(read(body)), mannerOf(name)));
        } else if (isAmong(name, "replace append prepend") && argument(arguments, 0).kind == Term::Kind::Text) {
            change(tag, argument(arguments, 0), read(body), block);
        } else if (name == "cycle" || name == "listbox") {
            return choice(sections, arguments, block);
        } else if (name == "widget" && arguments.size() == 1) {
            block.push_back(Part::holding(Kind::Widget, "<<" + argument(arguments, 0).text, read(body)));
        } else if (name == "nobr") {
            ++joiningLines_;
            addAll(block, read(body));
            --joiningLines_;
        } else if (name == "silently" || name == "silent") {
            addAll(block, withoutOutput(read(body)));
        } else if (name == "capture") {
            block.push_back(Part::holding(Kind::Capture, {}, read(body)));
            for (const std::string_view variable : arguments) {
                append(block.back().terms, termsOf(variable));
            }
        } else if (isAmong(name, "type done do")) {
            addAll(block, read(body));
        } else if (name == "for") {
            block.push_back(loop(sections[0]));
        } else if (name == "timed") {
            for (const Section& section : sections) {
                addAll(block, waitingForClick(read(section.body)));
            }
        } else if (name == "createaudiogroup" || name == "createplaylist") {
            block.push_back(Part::unconverted("Wend does not bring in sounds.", std::string(tag.source).append(body),
                                              Case::Kind::Media));
        } else {
            return false;
        }
        return true;
    }
};

} // namespace

Block readSugarCube(std::string_view text, const StoryContext& context, bool joinsLines) {
    return goingLast(SugarCubeReader(text, context, joinsLines).read(text));
}

} // namespace wend::importing::twine
