#include "editor/import/common/logic/vocabulary.h"
#include "editor/import/twine/markup/harlowe_hooks.h"
#include "editor/import/twine/markup/reader.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

class HarloweReader : public Reader {
public:
    HarloweReader(std::string_view text, const StoryContext& context) : Reader(text, context, Dialect::Harlowe) {}

private:
    using Kind = Part::Kind;
    using Manner = Part::Manner;

    struct Macro {
        std::string name;
        std::vector<Term> arguments;
        std::string_view source;
    };

    bool readMarkup(Block& block) override {
        static constexpr auto styles = std::to_array<std::string_view>({"''", "//", "~~", "^^", "***", "**", "*"});
        switch (rest().front()) {
        case '(': return readMacros(block);
        case '$':
        case '_': return readVariable(block);
        case '`': return readVerbatim(block);
        case '{':
        case '}': return skipCollapsing();
        default: break;
        }
        if (std::optional<Block> hook =
                rest().starts_with('[') || rest().starts_with('|') ? readHook() : std::nullopt) {
            addAll(block, std::move(*hook));
            return true;
        }
        return skipContinuation() || skipLayout() || skipHeading('#') || skipStyle(styles);
    }

    /// Between braces, line breaks are spaces.
    bool skipCollapsing() {
        const bool opens = rest().starts_with('{');
        if (opens ? find("}") == npos : joiningLines_ == 0) {
            return false;
        }
        joiningLines_ += opens ? 1 : -1;
        ++at_;
        return true;
    }

    /// A line that aligns the text, starts a column or draws a rule.
    bool skipLayout() {
        const std::string_view line = atLineStart() ? trimmed(rest().substr(0, rest().substr(0, 80).find('\n'))) : "";
        const bool isLayout =
            line.size() >= 3 && (line.find_first_not_of("=<>|") == npos || line.find_first_not_of('-') == npos);
        at_ += isLayout ? line.size() : 0;
        return isLayout;
    }

    /// Harlowe's names are in Latin letters, so one may run straight into words of another script.
    std::size_t latinNameLength(std::size_t from) const {
        const std::string_view name = rest().substr(from, nameLength(rest().substr(from, 200)));
        return static_cast<std::size_t>(
            std::ranges::find_if(name, [](char c) { return static_cast<unsigned char>(c) >= 0xC9; }) - name.begin());
    }

    bool readVariable(Block& block) {
        const std::string_view name = rest().substr(0, 1 + latinNameLength(1));
        if (name.find_first_not_of("$_0123456789") == npos || (name.starts_with('_') && followsWord())) {
            return false;
        }
        at_ += name.size();
        std::optional<Block> hook = rest().starts_with('[') && !rest().starts_with("[[") ? readHook() : std::nullopt;
        Term variable = Term::variable(std::string(name));
        block.push_back(hook ? Part::when(std::move(variable), std::move(*hook), name)
                             : Part::of(Kind::Print, std::move(variable), name));
        return true;
    }

    static std::string hookName(std::string_view name) { return '?' + plainMacroName(name); }

    /// A hook with any name that it has, or a link, since a macro attaches to either.
    std::optional<Block> readHook() {
        if (Block link; readPlainLink(link)) {
            return link;
        }
        std::string_view tag;
        if (const std::size_t length = rest().starts_with('|') ? nameLength(rest().substr(1)) : 0; length > 0) {
            tag = rest().substr(length + 1).starts_with(">[") || rest().substr(length + 1).starts_with(")[")
                      ? rest().substr(0, length + 2)
                      : "";
        }
        if (!rest().substr(tag.size()).starts_with('[') ||
            (tag.empty() && !rest().starts_with("[=") && find("]") == npos)) {
            return std::nullopt;
        }
        at_ += tag.size() + 1;
        const bool isOpenEnded = rest().starts_with('=');
        if (isOpenEnded) {
            at_ = std::min(source_.find_first_not_of('=', at_), source_.size());
        }
        Block body = readUntil(']');
        if (!isOpenEnded && accept("]") && (rest().starts_with('<') || rest().starts_with('('))) {
            const std::size_t length = nameLength(rest().substr(1));
            if (length > 0 && rest().substr(length + 1).starts_with('|')) {
                tag = source_.substr(std::exchange(at_, at_ + length + 2), length + 2);
            }
        }
        const bool isHidden = tag.find_first_of("()") != npos;
        if (tag.empty()) {
            return body;
        }
        return blockOf(Part::holding(Kind::NamedSpan, hookName(tag.substr(1, tag.size() - 2)), std::move(body),
                                     isHidden ? Manner::Hidden : Manner::Plain));
    }

    std::optional<Macro> readMacro() {
        const std::string_view text = rest();
        const std::size_t colon =
            text.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789-_$", 1);
        if (!text.starts_with('(') || colon == npos || colon == 1 || text[colon] != ':' ||
            text.substr(colon).starts_with("://") || text.find_first_not_of("0123456789", 1) == colon) {
            return std::nullopt;
        }
        int open = 1;
        for (std::size_t at = colon; at < text.size(); ++at) {
            const bool isPossessive = text.substr(at).starts_with("'s ") && !isSpace(text[at - 1]) &&
                                      text[at - 1] != ':' && text[at - 1] != ',';
            if (text[at] == '"' || (text[at] == '\'' && !isPossessive)) {
                const std::size_t end = endOfQuoted(text, at);
                spend(std::min(end, text.size()) - at);
                if (end != npos) {
                    at = end - 1;
                }
            } else if (text[at] == '(') {
                ++open;
            } else if (text[at] == ')' && --open == 0) {
                at_ += at + 1;
                return Macro{plainMacroName(text.substr(1, colon - 1)), termsOf(text.substr(colon + 1, at - colon - 1)),
                             text.substr(0, at + 1)};
            }
        }
        spend(text.size());
        return std::nullopt;
    }

    static bool isTouch(std::string_view name) {
        return name.starts_with("click") || name.starts_with("mouseover") || name.starts_with("mouseout");
    }

    static bool takesHook(const std::string& name) {
        return isStyleMacro(name) || (isTouch(name) && !name.ends_with("goto") && !name.ends_with("undo")) ||
               isAmong(
                   name,
                   "if unless elseif else link linkreplace linkreveal linkappend linkrepeat linkrerun linkrevealgoto "
                   "replace append prepend hidden hook live after event more for loop");
    }

    bool readMacros(Block& block) {
        std::optional<Macro> first = readMacro();
        if (!first) {
            return false;
        }
        if (!takesHook(first->name)) {
            command(*first, block);
            return true;
        }
        std::vector<Macro> changers{std::move(*first)};
        std::optional<Block> hook;
        while (!hook) {
            const std::size_t after = at_;
            at_ = std::min(source_.find_first_not_of(" \t\n+", at_), source_.size());
            const bool isAdded = source_.substr(after, at_ - after).find('+') != npos;
            if (std::optional<Macro> next = readMacro();
                next && (takesHook(next->name) || isAdded) && changers.size() < 10) {
                changers.push_back(std::move(*next));
            } else if (next) {
                command(*next, hook.emplace());
            } else if (isAdded && rest().starts_with('$')) {
                at_ += 1 + latinNameLength(1);
            } else if (hook = at_ < source_.size() ? readHook() : std::nullopt; !hook) {
                at_ = after;
                hook.emplace();
                if (const Macro& last = changers.back(); !isStyleMacro(last.name) && last.name != "linkrevealgoto") {
                    block.push_back(Part::unconverted("This has no hook after it.", last.source));
                }
            }
        }
        const auto isCondition = [](const Macro& macro) { return isAmong(macro.name, "if unless elseif else"); };
        std::ranges::stable_partition(changers, std::not_fn(isCondition));
        for (Macro& changer : changers) {
            if (isAmong(changer.name, "elseif else")) {
                addBranch(changer, std::move(*hook), block);
                return true;
            }
            hook = changed(changer, std::move(*hook));
        }
        addAll(block, std::move(*hook));
        return true;
    }

    static Term argument(const Macro& macro, std::size_t index) {
        return index < macro.arguments.size() ? macro.arguments[index] : Term::word(std::string(macro.source));
    }

    void addBranch(const Macro& macro, Block hook, Block& block) {
        const auto last =
            std::find_if(block.rbegin(), block.rend(), [](const Part& part) { return part.kind == Kind::If; });
        if (last == block.rend() || last->blocks.size() > last->terms.size()) {
            block.push_back(Part::unconverted("This has no (if:) before it.", macro.source));
            addAll(block, withoutSideEffects(std::move(hook)));
        } else if (std::all_of(block.rbegin(), last, std::mem_fn(&Part::isBlank))) {
            if (macro.name == "elseif") {
                last->terms.push_back(argument(macro, 0));
                last->source += macro.source;
            }
            last->blocks.push_back(std::move(hook));
        } else {
            // Words lie between the two, so the first has to leave a sign of having been shown.
            const Term sign = temporaryVariable("shown");
            for (Block& branch : last->blocks) {
                branch.insert(branch.begin(), Part::set(sign, Term::ofBoolean(true)));
            }
            Part chain = Part::when(sign, {}, macro.source);
            if (macro.name == "elseif") {
                chain.terms.push_back(argument(macro, 0));
            }
            chain.blocks.push_back(std::move(hook));
            block.push_back(std::move(chain));
        }
    }

    /// Empty for what is neither a hook's name nor words.
    static std::string spanOf(const Term& target) {
        if (target.kind == Term::Kind::Text) {
            return spanOfWords(target.text);
        }
        return target.kind == Term::Kind::Word && target.text.starts_with('?') ? hookName(target.text.substr(1)) : "";
    }

    static Block unknown(const Macro& macro, Block hook) {
        const std::string name(macro.source.substr(0, macro.source.find(':') + 1));
        Block block =
            blockOf(Part::unconverted("Wend does not have the macro " + name + "), so it does nothing.", macro.source));
        addAll(block, withoutSideEffects(std::move(hook)));
        return block;
    }

    static Block change(const Macro& macro, const Term& target, std::string_view how, Block hook) {
        if (spanOf(target).empty()) {
            return unknown(macro, std::move(hook));
        }
        Manner manner = Manner::Plain;
        if (how.ends_with("append")) {
            manner = Manner::After;
        } else if (how.ends_with("prepend")) {
            manner = Manner::Before;
        } else if (how == "show") {
            manner = Manner::Hidden;
        }
        Part part = Part::holding(Kind::Change, spanOf(target), std::move(hook), manner);
        part.source = macro.source;
        return blockOf(std::move(part));
    }

    static Block touch(const Macro& macro, Block hook) {
        const std::string span = spanOf(argument(macro, 0));
        if (span.empty()) {
            return unknown(macro, std::move(hook));
        }
        if (isAmong(span, "?page ?passage")) {
            return blockOf(Part::link({Part::words("Continue")}, std::move(hook)));
        }
        const bool changes = macro.name.ends_with("replace") || macro.name.ends_with("pend");
        Part link =
            Part::link({}, changes ? change(macro, argument(macro, 0), macro.name, std::move(hook)) : std::move(hook),
                       macro.name.ends_with("rerun") ? Manner::Repeated : Manner::After);
        link.text = span;
        return blockOf(std::move(link));
    }

    Block changed(const Macro& macro, Block hook) {
        const std::string& name = macro.name;
        const Term first = argument(macro, 0);
        if (isStyleMacro(name)) {
            return hook;
        }
        if (name == "if" || name == "unless") {
            return blockOf(Part::when(name == "if" ? first : Term::call("not", first), std::move(hook), macro.source));
        }
        if (name.starts_with("link")) {
            if (name == "linkrevealgoto") {
                hook.push_back(goTo(macro.arguments.size() > 1 ? macro.arguments[1] : first, macro.source));
            }
            Manner manner = Manner::Plain;
            if (isAmong(name, "linkrepeat linkrerun")) {
                manner = Manner::Repeated;
            } else if (isAmong(name, "linkreveal linkappend")) {
                manner = Manner::After;
            }
            return blockOf(Part::link(shown(first, macro.source), std::move(hook), manner));
        }
        if (isTouch(name)) {
            return touch(macro, std::move(hook));
        }
        if (isAmong(name, "replace append prepend") && macro.arguments.size() == 1) {
            return change(macro, first, name, std::move(hook));
        }
        if (name == "hidden" && hook.size() == 1 && hook[0].kind == Kind::NamedSpan) {
            hook[0].manner = Manner::Hidden;
            return hook;
        }
        if (name == "hook" && first.kind == Term::Kind::Text) {
            return blockOf(Part::holding(Kind::NamedSpan, hookName(first.text), std::move(hook)));
        }
        if (isAmong(name, "for loop") && macro.arguments.size() > 1 && first.isCall("each", 1)) {
            Term list = function("a", {macro.arguments.begin() + 1, macro.arguments.end()}, Dialect::Harlowe);
            // A hook keeps the item that it was shown for.
            Part capture = Part::holding(Kind::Capture, {}, std::move(hook));
            capture.terms = first.operands;
            return blockOf(
                Part::each(std::move(list), first.operands[0], {}, blockOf(std::move(capture)), macro.source));
        }
        // A (live:) that stops or leaves at once is a pause. Any other is a clock.
        const auto endsIt = [](const Part& part) { return part.kind == Kind::GoTo || part.source == stopMark; };
        if (name == "after" || (name == "live" && std::ranges::any_of(hook, endsIt))) {
            return waitingForClick(std::move(hook));
        }
        return unknown(macro, std::move(hook));
    }

    void assign(Term assignment, std::string_view source, Block& block) {
        const Term* value = assignment.isCall("=", 2) ? &assignment.operands[1] : nullptr;
        const bool isNumeric = value && value->isCall("number", 1);
        if (isNumeric) {
            value = value->operands.data();
        }
        if (!value || !value->isCall("prompt") || value->operands.empty() ||
            value->operands[0].kind != Term::Kind::Text) {
            block.push_back(Part::of(Kind::Set, std::move(assignment), source));
            return;
        }
        // The passage waits for the answer.
        block.push_back(ask(assignment.operands[0], value->operands[0].text, readUntil(']'), source));
        block.back().manner = isNumeric ? Manner::Numeric : Manner::Plain;
    }

    void input(const Macro& macro, Block& block) {
        const bool isBound = !macro.arguments.empty() && isAmong(macro.arguments[0].text, "bind 2bind") &&
                             macro.arguments[0].kind == Term::Kind::Call;
        const Term variable = isBound ? macro.arguments[0].operands.at(0) : temporaryVariable("choice");
        const std::vector<Term> values(macro.arguments.begin() + (isBound ? 1 : 0), macro.arguments.end());
        const Manner manner = isBound && macro.arguments[0].text == "2bind" ? Manner::After : Manner::Plain;
        if (macro.name.starts_with("input")) {
            block.push_back(ask(variable, {}, {}, macro.source));
        } else if (macro.name == "checkbox") {
            block.push_back(cycle(variable, {Term::ofBoolean(false), Term::ofBoolean(true)}, manner, macro.source));
            block.back().blocks = {{Part::words("☐")}, {Part::words("☑")}};
            block.back().caption = captionFollows;
            addWords(block, ' ' + argument(macro, 1).text);
        } else {
            block.push_back(cycle(variable, values, manner, macro.source));
        }
    }

    void command(Macro& macro, Block& block) {
        const std::string& name = macro.name;
        const Term first = argument(macro, 0);
        const auto goBack = [&] { return blockOf(goTo(Term::call("previous"), macro.source)); };
        if (name == "set" || name == "put") {
            for (Term& assignment : macro.arguments) {
                assign(std::move(assignment), macro.source, block);
            }
        } else if (isAmong(name, "print verbatimprint v6mprint")) {
            addAll(block, shown(first, macro.source));
        } else if (name == "display") {
            block.push_back(include(first, macro.source));
        } else if (name == "goto" || name == "redirect") {
            block.push_back(goTo(first, macro.source));
        } else if (name == "undo") {
            addAll(block, goBack());
        } else if (name == "linkgoto") {
            block.push_back(
                Part::link(shown(first, macro.source),
                           blockOf(goTo(macro.arguments.size() > 1 ? macro.arguments[1] : first, macro.source))));
        } else if (name == "linkundo") {
            block.push_back(Part::link(shown(first, macro.source), goBack()));
        } else if (isTouch(name)) {
            addAll(block,
                   touch(macro, name.ends_with("undo") ? goBack() : blockOf(goTo(argument(macro, 1), macro.source))));
        } else if (name == "linkshow") {
            block.push_back(
                Part::link(shown(first, macro.source), change(macro, argument(macro, 1), "show", {}), Manner::After));
        } else if (name == "show" || name == "hide") {
            for (const Term& target : macro.arguments) {
                addAll(block, change(macro, target, name, {}));
            }
        } else if (isAmong(name, "input inputbox checkbox dropdown cyclinglink seqlink sequencelink")) {
            input(macro, block);
        } else if (name == "alert" || (name == "dialog" && macro.arguments.size() == 1)) {
            addAll(block, shown(first, macro.source));
            addWords(block, "\n\n");
        } else if (name == "stop") {
            block.push_back({.kind = Kind::Comment, .source = std::string(stopMark)});
        } else if (isAmong(name, "track masteraudio playlist group newtrack")) {
            block.push_back(Part::unconverted("Wend does not bring in sounds.", macro.source, Case::Kind::Media));
        } else if (!isAmong(name, "enchant change enchantin animate scroll")) {
            addAll(block, shown(termOf(macro.source), macro.source));
        }
    }

    static constexpr std::string_view stopMark = "(stop:)";
};

} // namespace

Block readHarlowe(std::string_view text, const StoryContext& context) {
    Block passage = HarloweReader(text, context).read(text);
    bindHooks(passage);
    return passage;
}

} // namespace wend::importing::twine
