#include "editor/import/twine/markup/harlowe_markup.h"

namespace wend::importing::twine {
namespace {

class HarloweReader : public HarloweMarkup {
public:
    using HarloweMarkup::HarloweMarkup;

private:
    static bool isTouch(std::string_view name) {
        return name.starts_with("click") || name.starts_with("mouseover") || name.starts_with("mouseout");
    }

    static bool takesHook(const std::string& name) {
        return isStyleMacro(name) || (isTouch(name) && !name.ends_with("goto") && !name.ends_with("undo")) ||
               isAmong(
                   name,
                   "if unless elseif else link linkreplace linkreveal linkappend linkrepeat linkrerun linkrevealgoto "
                   "replace append prepend hidden hook verbatim v6m live after event more for loop");
    }

    bool readMacros(Block& block) override {
        std::optional<Macro> first = readMacro();
        if (first) {
            readFrom(std::move(*first), block);
        }
        return first.has_value();
    }

    /// A `(prompt:)` or a `(confirm:)` among the arguments holds back the macro and the rest of its hook.
    bool readQuestion(Macro& macro, Block& block) {
        Term question;
        Term answer;
        for (Term& whole : macro.arguments) {
            forEachTerm(whole, [&](Term& term) {
                const Term& asked = term.isCall("number", 1) ? term.operands[0] : term;
                if (question.isBlank() && isAmong(asked.text, "prompt() confirm()") && !asked.operands.empty() &&
                    asked.operands[0].kind == Term::Kind::Text) {
                    answer = temporaryVariable("answer in " + context_.passage);
                    question = std::exchange(term, answer);
                }
            });
        }
        if (question.isBlank()) {
            return false;
        }
        const std::string_view source = macro.source;
        Block rest;
        readFrom(std::move(macro), rest);
        rest = readUntil(']', std::move(rest));
        std::vector<Term> given = question.text == "number" ? question.operands[0].operands : question.operands;
        given.resize(3);
        if (question.text == "confirm()") {
            const auto label = [&](std::size_t i, const char* usual) {
                return given[i].isBlank() ? Term::ofText(usual) : given[i];
            };
            dialog(given[0], answer,
                   {{label(2, "OK"), Term::ofBoolean(true)}, {label(1, "Cancel"), Term::ofBoolean(false)}}, rest,
                   source, block);
        } else {
            const std::string usual =
                given[1].text.empty() || question.text == "number" ? "" : " (" + given[1].text + ')';
            block.push_back(ask(answer, question.text == "number" ? Term::ofNumber(0) : given[1], given[0].text + usual,
                                std::move(rest), source));
        }
        return true;
    }

    /// Each button has a label and a value. A click puts `rest` in the place of the dialog.
    void dialog(const Term& message, const Term& variable, const std::vector<std::pair<Term, Term>>& buttons,
                const Block& rest, std::string_view source, Block& block) {
        const std::string name = temporaryVariable("dialog").text;
        Block box = shown(message, source);
        for (const auto& [label, value] : buttons) {
            forEachPart(rest, [this](const Part& part) { spend(200 + part.text.size()); });
            addWords(box, "\n");
            box.push_back(Part::link(shown(label, source),
                                     {Part::set(variable, value, source), Part::holding(Kind::Change, name, rest)}));
        }
        block.push_back(Part::holding(Kind::NamedSpan, name, std::move(box)));
    }

    void readFrom(Macro first, Block& block) {
        if (readQuestion(first, block)) {
            return;
        }
        if (!takesHook(first.name)) {
            return command(first, block);
        }
        if (const auto words = isAmong(first.name, "verbatim v6m") ? enclosed("[", "]") : std::nullopt) {
            return addWords(block, *words);
        }
        std::vector<Macro> changers{std::move(first)};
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
                return addBranch(changer, std::move(*hook), block);
            }
            hook = changed(changer, std::move(*hook));
        }
        addAll(block, std::move(*hook));
        if (const auto last = lastIf(block); last != block.rend() && !isCondition(changers.back())) {
            last->caption = isAmong(changers.front().name, "for loop") ? loopFollows : hookFollows;
        }
    }

    Block::reverse_iterator lastIf(Block& block) {
        const auto last = std::ranges::find(block.rbegin(), block.rend(), Kind::If, &Part::kind);
        spend(static_cast<std::size_t>(last - block.rbegin()) / 20);
        return last;
    }

    static Term argument(const Macro& macro, std::size_t index) {
        return index < macro.arguments.size() ? macro.arguments[index] : Term::word(std::string(macro.source));
    }

    void addBranch(const Macro& macro, Block hook, Block& block) {
        const auto last = lastIf(block);
        if (last != block.rend() && last->caption == hookFollows) {
            // An (else-if:) passes on that the hook before it was shown, and an (else:) does not.
            block.push_back(Part::when(Term::ofBoolean(false), std::move(hook), macro.source));
            block.back().caption = macro.name == "elseif" ? hookFollows : "";
        } else if (last == block.rend() || last->blocks.size() > last->terms.size() || last->caption == loopFollows) {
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
            block.insert(last.base() - 1, Part::set(sign, Term::ofBoolean(false)));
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
            return target.text.empty() ? "" : '"' + target.text;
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
        return blockOf(changeOf(spanOf(target), std::move(hook), how, macro.source));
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
            loseStyle(name == "collapse" ? "" : macro.source);
            return hook;
        }
        if (name == "if" || name == "unless") {
            return blockOf(Part::when(name == "if" ? first : Term::call("not", first), std::move(hook), macro.source));
        }
        if (name.starts_with("link")) {
            if (name == "linkrevealgoto") {
                return {linkTo(shown(first, macro.source), argument(macro, macro.arguments.size() > 1 ? 1 : 0),
                               macro.source, std::move(hook))};
            }
            if (name == "linkrepeat") {
                const std::string span = temporaryVariable("repeats").text;
                Part link = Part::link(shown(first, macro.source),
                                       {Part::holding(Kind::Change, span, hook, Manner::After)}, Manner::Repeated);
                if (!runsAny(hook, {Kind::GoTo}) &&
                    anyPart(hook, [](const Part& part) { return part.kind <= Kind::Print && !part.isBlank(); })) {
                    return {std::move(link), Part::holding(Kind::NamedSpan, span, {})};
                }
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
        if (isAmong(name, "replace append prepend") && !macro.arguments.empty() &&
            (macro.arguments.size() == 1 || !runsAny(hook, {Kind::Set}))) {
            Block changes;
            for (const Term& target : macro.arguments) {
                addAll(changes, change(macro, target, name, hook));
            }
            return changes;
        }
        if (name == "hidden" && hook.size() == 1 && hook[0].kind == Kind::NamedSpan) {
            hook[0].manner = Manner::Hidden;
            return hook;
        }
        if (name == "hook" && first.kind == Term::Kind::Text) {
            return blockOf(Part::holding(Kind::NamedSpan, hookName(first.text), std::move(hook)));
        }
        if (isAmong(name, "for loop") && macro.arguments.size() > 1 && first.isCall("each()", 1)) {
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
            const std::string_view whole(macro.source.begin(), rest().begin());
            return delayed(std::move(hook), first.kind == Term::Kind::Number ? formatNumber(first.number) : first.text,
                           whole);
        }
        return unknown(macro, std::move(hook));
    }

    void input(const Macro& macro, Block& block) {
        const Term first = argument(macro, 0);
        const bool isBound = first.kind == Term::Kind::Call && isAmong(first.text, "bind() 2bind()");
        const Term variable = isBound ? first.operands.at(0) : temporaryVariable("choice");
        std::vector<Term> values(macro.arguments.begin() + (isBound ? 1 : 0), macro.arguments.end());
        const Manner manner = first.isCall("2bind()") ? Manner::After : Manner::Plain;
        if (macro.name.starts_with("input")) {
            // The box's size and its rows may come before its text.
            std::erase_if(values, [](const Term& value) {
                return value.kind == Term::Kind::Number ||
                       (value.isLiteral() && value.text.find_first_not_of("=X") == npos);
            });
            const Term initial = values.empty() ? Term::ofText("") : values.back();
            addAll(block, textBox(variable, manner == Manner::After ? termFor("a or b", variable, initial) : initial,
                                  {}, macro.source));
        } else if (macro.name == "checkbox") {
            block.push_back(
                checkbox(variable, {Term::ofBoolean(false), Term::ofBoolean(true)}, false, manner, macro.source));
            addWords(block, ' ' + argument(macro, 1).text);
        } else if (!isAmong(macro.name, "dialog alert")) {
            block.push_back(
                cycle(variable, values, macro.name.starts_with("seq") ? Manner::Once : manner, macro.source));
        } else if (isBound && values.size() > 1) {
            std::vector<std::pair<Term, Term>> buttons;
            for (const Term& label : std::span(values).subspan(1)) {
                buttons.emplace_back(label, label);
            }
            dialog(values[0], variable, buttons, readUntil(']'), macro.source, block);
        } else {
            addAll(block, shown(argument(macro, isBound ? 1 : 0), macro.source));
            addWords(block, "\n\n" + std::string(mark::pause));
        }
    }

    /// Harlowe works out all the values before it sets any variable, but for one that is only another variable.
    void assign(Macro& macro, Block& block) {
        std::set<std::string> changed;
        const auto isChanged = [&](const Term& term) {
            return term.kind == Term::Kind::Variable && changed.contains(term.text);
        };
        for (Term& assignment : macro.arguments) {
            if (!assignment.isCall("=", 2)) {
                continue;
            }
            if (Term& value = assignment.operands[1]; value.kind != Term::Kind::Variable && anyTerm(value, isChanged)) {
                const Term kept = temporaryVariable("value in " + context_.passage);
                block.push_back(Part::set(kept, std::exchange(value, kept), macro.source));
            } else if (value.isCall("style")) {
                loseStyle(macro.source);
            }
            changed.insert(assignment.operands[0].text);
        }
        for (Term& assignment : macro.arguments) {
            block.push_back(Part::of(Kind::Set, std::move(assignment), macro.source));
        }
    }

    void command(Macro& macro, Block& block) {
        const std::string& name = macro.name;
        const Term first = argument(macro, 0);
        const Term back = Term::call("back");
        if (name == "set" || name == "put") {
            assign(macro, block);
        } else if (isAmong(name, "verbatimprint v6mprint") && first.kind == Term::Kind::Text) {
            addWords(block, first.text);
        } else if (name == "print") {
            addAll(block, shown(first, macro.source));
        } else if (name == "display") {
            block.push_back(include(first, macro.source));
        } else if (isAmong(name, "goto redirect openurl gotourl")) {
            block.push_back(goTo(first, macro.source));
        } else if (isAmong(name, "undo restart reload")) {
            block.push_back(goTo(name == "undo" ? back : Term::call("restart"), macro.source));
        } else if (name == "linkgoto" || name == "linkundo") {
            const Term target = argument(macro, macro.arguments.size() > 1 ? 1 : 0);
            block.push_back(linkTo(shown(first, macro.source), name == "linkundo" ? back : target, macro.source));
        } else if (isTouch(name)) {
            addAll(block, touch(macro, {goTo(name.ends_with("undo") ? back : argument(macro, 1), macro.source)}));
        } else if (isAmong(name, "show hide rerun linkshow")) {
            Block changes;
            for (std::size_t i = name == "linkshow" ? 1 : 0; i < macro.arguments.size(); ++i) {
                addAll(changes, change(macro, macro.arguments[i], name == "linkshow" ? "show" : name, {}));
            }
            addAll(block, name == "linkshow" ? Block{Part::link(shown(first, macro.source), changes, Manner::After)}
                                             : changes);
        } else if (isAmong(name, "input inputbox checkbox dropdown cyclinglink seqlink sequencelink dialog alert")) {
            input(macro, block);
        } else if (name == "stop") {
            block.push_back({.kind = Kind::Comment, .source = std::string(stopMark)});
        } else if (isAmong(name, "track masteraudio playlist group newtrack")) {
            block.push_back(
                Part::unconverted("Wend does not have Harlowe's audio library.", macro.source, Case::Kind::Media));
        } else if (isAmong(name, "enchant change enchantin animate scroll")) {
            loseStyle(macro.source);
        } else {
            addAll(block, shown(termOf(macro.source), macro.source));
        }
    }

    static constexpr std::string_view stopMark = "(stop:)";
    /// An (else:) asks about the last hook that had any macro. These are the captions of an If that is not that hook.
    static constexpr std::string_view hookFollows = "hook", loopFollows = "loop";
};

} // namespace

Block readHarlowe(std::string_view text, const StoryContext& context) {
    Block passage = HarloweReader(text, context).read(text);
    bindHooks(passage);
    return passage;
}

} // namespace wend::importing::twine
