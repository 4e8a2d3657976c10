#include "editor/import/twine/composer.h"

#include "editor/import/twine/named_spans.h"
#include "editor/import/twine/page_survey.h"
#include "editor/import/twine/tidying.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// Past this many conditions, a chain notes the number of its branch instead of nesting deeper at each.
constexpr std::size_t longestPlainChain = 5;

/// Each `write` function adds a part's effects to its scope, and gives its markup.
class Composer {
public:
    Composer(const Block& page, SharedRecords& shared, model::Location* location, const std::set<const Part*>& closing)
        : page_(page), shared_(shared), survey_(page, shared), location_(location), closing_(closing) {}

    Composition run() {
        Effects effects;
        const std::string text = write(page_, {&effects, {}});
        append(result_.cases, survey_.cases());
        result_.effects = std::move(resets_);
        append(result_.effects, finished(std::move(effects)));
        result_.text = tidied(spans_.filledIn(text + appendix_));
        for (const auto& [span, isExit, index] : anchored_) {
            spans_.requireShown(span, isExit ? location_->exits[index].condition.text
                                             : location_->actions[index].condition.text);
        }
        return std::move(result_);
    }

private:
    using Kind = Part::Kind;
    using Manner = Part::Manner;

    struct Scope {
        /// Those of the moment at which this part runs: arrival, a click or an answer.
        Effects* effects;
        /// Under which its words show.
        std::string condition;
        /// It runs on a click or an answer, when the page is already showing.
        bool isLate = false;
        /// It runs again at each click.
        bool isRepeated = false;
    };

    /// An exit or an action whose words to click are a named span. It is offered only while that shows.
    struct Anchored {
        std::string span;
        bool isExit;
        std::size_t index;
    };

    /// A value of this page's own. One that `isReset` is blank again at each arrival.
    std::string newValue(const std::string& stem, Sort sort, bool isReset = false) {
        const std::string name =
            location_ ? valueNames_.unique(stem) : shared_.draft.addVariable(stem, blankOf(sort)).id;
        if (location_) {
            location_->values.emplace_back(name, blankOf(sort));
        }
        const std::string target = location_ ? "self." + name : name;
        if (isReset) {
            resets_.push_back(setEffect(target, compactJson(blankOf(sort))));
        }
        return target;
    }

    Effects finished(Effects effects) {
        return travellingLast(std::move(effects), shared_, [this] { return newValue("journey", Sort::Number); });
    }

    /// An expression for what `code` gives at this point of the passage, whenever it is read.
    std::string snapshotOf(const Code& code, const Scope& scope, bool isSure = false) {
        if (!isSure && !survey_.changesLater(code)) {
            return code.text;
        }
        const std::string value = newValue(snapshotStem(code), code.sort);
        scope.effects->push_back(setEffect(value, code.text));
        return value;
    }

    std::string write(const Block& block, const Scope& scope) {
        std::string text;
        for (const Part& part : block) {
            text += write(part, scope);
        }
        return text;
    }

    std::string write(const Part& part, const Scope& scope) {
        std::string text;
        switch (part.kind) {
        case Kind::Words: return escapedText(part.text);
        case Kind::If: return writeIf(part, scope);
        case Kind::Link:
            if (!location_) {
                return closing_.contains(&part) ? "" : write(part.blocks[0], scope);
            }
            return isExit(part) ? writeExit(part, scope) : writeAction(part, scope);
        case Kind::WebLink:
            text = tidied(write(part.blocks[0], scope));
            return "[[" + (text.empty() ? escapedText(part.text) : text) + "->" + part.text + "]]";
        case Kind::Include: return writeInclude(part, scope);
        case Kind::Ask: return writeAsk(part, scope);
        case Kind::Loop: return writeLoop(part, scope);
        case Kind::Capture: return writeCapture(part, scope);
        case Kind::NamedSpan: return writeSpan(part, scope);
        case Kind::Change: writeChange(part, scope); break;
        case Kind::Print:
            for (const Code& piece : part.codes) {
                const std::string value = part.manner == Manner::Live ? piece.text : snapshotOf(piece, scope);
                text += piece.sort == Sort::Unknown ? escapedText(withoutMarks(piece.text)) : '{' + value + '}';
            }
            return text == trimmed(text) && !text.empty() ? part.text + text + part.text : text;
        case Kind::Set:
            if (!shared_.fragments.isNeedless(part)) {
                scope.effects->push_back(part.effects[0]);
            }
            if (!scope.isLate) {
                survey_.passChange(part);
            }
            break;
        case Kind::GoTo:
            append(*scope.effects, shared_.travel(part));
            result_.clickTravels |= scope.isLate;
            result_.travels |= !scope.isLate;
            if (!scope.isLate) {
                const Fragment* next = shared_.fragments.find(part.terms[0].text);
                result_.mayReturn |= part.terms[0].kind != Term::Kind::Text || !next || next->traits.travels;
            }
            break;
        case Kind::Picture:
            return std::string(mark::picture) + script::pictureMarkup(part.caption, part.text, "") + '\n';
        case Kind::Sound: scope.effects->push_back(plainEffect("play", part.text)); break;
        default: break;
        }
        return text;
    }

    /// Notes which branch holds, and gives the test for each, the last being for none.
    std::vector<std::string> numberedBranches(const Part& chain, const Scope& scope) {
        const std::string branch = newValue("branch", Sort::Number);
        scope.effects->push_back(setEffect(branch, "0"));
        std::vector<std::string> tests;
        for (const Code& code : chain.codes) {
            const std::string number = std::to_string(tests.size() + 1);
            scope.effects->push_back(
                ifEffect(both(tests.empty() ? "" : branch + " == 0", code.text), {setEffect(branch, number)}));
            tests.push_back(branch + " == " + number);
        }
        tests.push_back(branch + " == 0");
        return tests;
    }

    std::string writeIf(const Part& chain, const Scope& scope) {
        const auto hasWords = [this](const Block& block) { return shared_.fragments.traitsOf(block).shows; };
        const auto changesLater = [this](const Code& code) { return survey_.changesLater(code); };
        const std::size_t count = chain.codes.size();
        const bool isLive = chain.manner == Manner::Live;
        // The description is shown after all the effects, so it must be told what its tests found at this point.
        const bool needsSnapshot =
            !isLive && std::ranges::any_of(chain.blocks, hasWords) && std::ranges::any_of(chain.codes, changesLater);
        const bool isNumbered = !isLive && count > (needsSnapshot ? 1 : longestPlainChain);

        std::vector<std::string> tests;
        if (isNumbered) {
            tests = numberedBranches(chain, scope);
        } else {
            for (const Code& code : chain.codes) {
                tests.push_back(needsSnapshot ? snapshotOf(code, scope) : code.text);
            }
        }
        std::vector<Branch> branches(chain.blocks.size());
        std::string noneEarlier;
        for (std::size_t i = 0; i < branches.size(); ++i) {
            Branch& branch = branches[i];
            branch.isElse = i >= count;
            branch.test = i < tests.size() ? tests[i] : "";
            const std::string whenShown = both(scope.condition, both(noneEarlier, branch.test));
            branch.words = write(chain.blocks[i], {&branch.effects, whenShown, scope.isLate, scope.isRepeated});
            // The tests of a numbered chain already exclude each other.
            if (!isNumbered && !branch.isElse) {
                noneEarlier = both(noneEarlier, negated(branch.test));
            }
        }
        std::string markup = markupOf(branches);
        append(*scope.effects, effectsOf(std::move(branches), isNumbered));
        return markup;
    }

    /// For a block that a routine runs.
    void passChangesIn(const Block& block, const Scope& scope) {
        if (!scope.isLate) {
            survey_.passChangesIn(block);
        }
    }

    std::string writeLoop(const Part& loop, const Scope& scope) {
        passChangesIn(loop.blocks[0], scope);
        if (!shared_.fragments.traitsOf(loop.blocks[0]).shows) {
            scope.effects->push_back(shared_.runLoop(loop));
            return {};
        }
        const std::string value = newValue("loop", Sort::Text);
        const std::string words = shared_.gather({loop}, *scope.effects);
        scope.effects->push_back(setEffect(value, words));
        return '{' + value + '}';
    }

    std::string writeCapture(const Part& capture, const Scope& scope) {
        const std::size_t outer = captured_.size();
        for (const Code& variable : capture.codes) {
            const std::string value = newValue(variable.text + "_then", variable.sort);
            scope.effects->push_back(setEffect(value, variable.text));
            captured_.push_back(setEffect(variable.text, value));
        }
        std::string text = write(capture.blocks[0], scope);
        captured_.resize(outer);
        return text;
    }

    std::string writeInclude(const Part& include, const Scope& scope) {
        const Fragment& fragment = *shared_.fragments.find(include.text);
        const bool isShown = include.manner != Manner::Hidden;
        if (!fragment.suitsRoutine()) {
            return isShown ? write(fragment.body, scope) : write(withoutOutput(fragment.body), scope);
        }
        // A routine's text is worked out as it is shown, so it cannot keep snapshots.
        if (isShown && fragment.traits.shows && !fragment.traits.hasLogicLeft &&
            survey_.anyChangesLaterIn(fragment.body)) {
            return write(fragment.bodyFor(include), scope);
        }
        passChangesIn(fragment.body, scope);
        const SharedRecords::Routines& routines = shared_.routinesOf(fragment);
        if (routines.effects) {
            scope.effects->push_back(callOf(*routines.effects, include.codes));
        }
        if (!routines.text || !isShown) {
            return {};
        }
        std::string arguments;
        for (const Code& argument : include.codes) {
            arguments += (arguments.empty() ? " with " : ", ") + snapshotOf(argument, scope);
        }
        return spacedAs(fragment.body, '{' + routines.text->id + arguments + '}');
    }

    /// The words of a link in the menu.
    std::string labelOf(const Part& link, const Scope& scope) {
        const bool isLost = std::ranges::all_of(link.blocks[0], [this](const Part& part) {
            return part.isBlank() || shared_.fragments.printsLostValue(part);
        });
        const std::string label = isLost ? "" : tidied(write(link.blocks[0], scope));
        return label.empty() ? fallbackLabel(link) : label;
    }

    /// The words to click, where they stand in the text.
    std::string clickable(const Part& link, const std::string& label, const std::string& move, bool leaves,
                          std::size_t index) {
        if (link.text.empty()) {
            return "[[" + label + "->" + move + "]]";
        }
        spans_[link.text].move = move;
        anchored_.push_back({link.text, leaves, index});
        return {};
    }

    std::string writeExit(const Part& link, const Scope& scope) {
        model::Exit exit;
        exit.label = labelOf(link, scope);
        exit.condition.text = scope.condition;
        Block body = withoutOutput(link.blocks[1]);
        if (Part& last = body.back(); last.manner == Manner::Before && !last.codes.empty()) {
            last.codes[0].text =
                snapshotOf(last.codes[0], scope, body.size() > 1 && last.terms[0].kind == Term::Kind::Variable);
        }
        // The page is about to go, so nothing on it need change.
        forEachPart(body, [](Part& part) {
            if (part.kind == Kind::Change) {
                part = Part::holding(Kind::NamedSpan, {}, withoutOutput(std::move(part.blocks[0])));
            }
        });
        exit.effects = captured_;
        write(body, {&exit.effects, {}, true});
        // A last `travel` becomes the exit's own journey.
        const bool endsInTravel = exit.effects.back().verb == "travel";
        const bool isFixed = endsInTravel && exit.effects.back().to != "here";
        exit.to = isFixed ? exit.effects.back().to : "{here}";
        if (endsInTravel) {
            exit.effects.pop_back();
        }
        exit.effects = finished(std::move(exit.effects));
        exit.id = exitIds_.make(plainWords(link.blocks[0]), isFixed ? exit.to : "link");
        const std::string text = clickable(link, exit.label, "go " + exit.id, true, location_->exits.size());
        location_->exits.push_back(std::move(exit));
        return closing_.contains(&link) ? "" : text;
    }

    std::string writeAction(const Part& link, const Scope& scope) {
        const std::size_t index = location_->actions.size();
        const std::string label = labelOf(link, scope);
        const std::string id =
            actionIds_.make(link.caption.empty() ? plainWords(link.blocks[0]) : link.caption, "choice");
        location_->actions.emplace_back().id = id;
        const bool isRepeated = link.manner == Manner::Repeated;
        // The value that remembers the click, for a link that is then spent or that reveals words.
        std::string clicked;
        Effects effects;
        if (!isRepeated || shared_.fragments.traitsOf(link.blocks[1]).shows) {
            clicked = newValue("clicked", Sort::Boolean, true);
            effects.push_back(setEffect(clicked, "true"));
        }
        append(effects, captured_);
        const std::string words = write(link.blocks[1], {&effects, both(scope.condition, clicked), true, isRepeated});

        // Links inside it have added actions since.
        model::Action& action = location_->actions[index];
        action.label = withCaption(label, escapedText(link.caption));
        action.condition.text = both(scope.condition, isRepeated ? "" : negated(clicked));
        action.free =
            std::ranges::none_of(effects, [this](const model::Effect& effect) { return shared_.travels(effect); });
        action.effects = finished(std::move(effects));
        action.effects.push_back(plainEffect("look"));

        const std::string toClick = clickable(link, label, "do self " + id, false, index);
        if (link.manner == Manner::Plain && !toClick.empty()) {
            return "{if " + clicked + '}' + words + "{else}" + toClick + "{end}";
        }
        const std::string revealed =
            trimmed(words).empty() || clicked.empty() ? "" : "{if " + clicked + '}' + words + "{end}";
        return link.manner == Manner::Before ? revealed + toClick : toClick + revealed;
    }

    std::string writeAsk(const Part& part, const Scope& scope) {
        model::Effect ask = plainEffect("ask");
        ask.target = part.codes[0].text;
        ask.text = escapedText(part.text);
        result_.asks |= !scope.isLate;
        const std::string answered =
            shared_.fragments.traitsOf(part.blocks[0]).shows ? newValue("answered", Sort::Boolean, true) : "";
        const std::string words = write(part.blocks[0], {&ask.then, both(scope.condition, answered), true});
        ask.then = finished(std::move(ask.then));
        if (!answered.empty() || scope.isLate) {
            ask.then.insert(ask.then.begin(), plainEffect("look"));
        }
        if (!answered.empty()) {
            ask.then.insert(ask.then.begin(), setEffect(answered, "true"));
        }
        scope.effects->push_back(std::move(ask));
        return answered.empty() ? "" : "{if " + answered + '}' + words + "{end}";
    }

    NamedSpans::NamedSpan& span(const std::string& name) {
        NamedSpans::NamedSpan& found = spans_[name];
        if (found.state.empty() && survey_.isReplaced(name)) {
            found.state = newValue("replaced", Sort::Number, true);
            found.version = survey_.isAddedTo(name) ? newValue("version", Sort::Number, true) : "";
        }
        return found;
    }

    std::string writeSpan(const Part& part, const Scope& scope) {
        if (!survey_.isTargeted(part.text)) {
            return write(part.blocks[0], scope);
        }
        NamedSpans::NamedSpan& named = span(part.text);
        const std::string condition = both(scope.condition, named.state.empty() ? "" : named.state + " == 0");
        named.conditions.push_back(condition);
        return spans_.placeholder(part.text, write(part.blocks[0], {scope.effects, condition, scope.isLate}));
    }

    /// What is added at each click piles up, and a replacement takes away all that was added before it.
    std::string writeAddition(const Part& part, const NamedSpans::NamedSpan* named, const Scope& scope) {
        const bool piles = scope.isRepeated && named && !shared_.fragments.traitsOf(part.blocks[0]).needsLocation;
        const Sort sort = piles ? Sort::Text : Sort::Boolean;
        const std::string added = newValue("added", sort, true);
        std::string isCurrent;
        if (named && !named->version.empty()) {
            const std::string version = newValue("added_in", Sort::Number, true);
            isCurrent = version + " == " + named->version;
            append(*scope.effects, {ifEffect(negated(isCurrent), {setEffect(added, compactJson(blankOf(sort)))}),
                                    setEffect(version, named->version)});
        }
        if (!piles) {
            scope.effects->push_back(setEffect(added, "true"));
            const std::string isShown = both(added, isCurrent);
            return conditionalText({{isShown, write(part.blocks[0], {scope.effects, isShown, scope.isLate})}});
        }
        const std::string words = shared_.gather(part.blocks[0], *scope.effects);
        scope.effects->push_back(part.manner == Manner::After ? addEffect(added, words)
                                                              : setEffect(added, words + " + " + added));
        return conditionalText({{isCurrent, '{' + added + '}'}});
    }

    void writeChange(const Part& part, const Scope& scope) {
        NamedSpans::NamedSpan* named = survey_.hasSpan(part.text) ? &span(part.text) : nullptr;
        if (named && part.manner == Manner::Plain) {
            const std::size_t index = named->replacements.size();
            named->replacements.emplace_back();
            scope.effects->push_back(setEffect(named->state, std::to_string(index + 1)));
            append(*scope.effects, named->version.empty() ? Effects() : Effects{addEffect(named->version, "1")});
            std::string words =
                write(part.blocks[0], {scope.effects, named->state + " == " + std::to_string(index + 1), scope.isLate});
            named->replacements[index] = std::move(words);
            return;
        }
        const std::string words = writeAddition(part, named, scope);
        if (named && part.manner == Manner::Before) {
            named->before.insert(0, words);
        } else if (named) {
            named->after += words;
        } else {
            if (part.text != dialogSpan) {
                result_.cases.push_back({.message = "This changes a part of the page that the passage does not have, "
                                                    "so its words show at the end.",
                                         .source = part.source});
            }
            appendix_ += "\n\n" + words;
        }
    }

    const Block& page_;
    SharedRecords& shared_;
    PageSurvey survey_;
    model::Location* location_;
    const std::set<const Part*>& closing_;
    Composition result_;
    Effects resets_;
    /// What a click starts with, to bring back the variables that are captured around it.
    Effects captured_;
    std::string appendix_;
    Ids valueNames_;
    Ids exitIds_;
    Ids actionIds_;

    NamedSpans spans_;
    std::vector<Anchored> anchored_;
};

} // namespace

Composition compose(const Block& block, SharedRecords& shared, model::Location* location,
                    const std::set<const Part*>& closing) {
    return Composer(block, shared, location, closing).run();
}

} // namespace wend::importing::twine
