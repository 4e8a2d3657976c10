#include "editor/import/twine/composer.h"

#include "editor/import/twine/regions.h"
#include "editor/import/twine/tidying.h"
#include "runtime/base/strings.h"

namespace wend::importing::twine {
namespace {

/// Past this many conditions, a chain notes the number of its branch instead of nesting deeper at each.
constexpr std::size_t longestPlainChain = 5;

class Composer {
public:
    Composer(SharedRecords& shared, model::Location* location, const std::set<const Part*>& closing)
        : shared_(shared), location_(location), closing_(closing) {}

    Composition run(const Block& block) {
        survey(block, false);
        Effects effects;
        std::string text = write(block, {&effects, {}});
        text += afterword_;
        result_.effects = std::move(resets_);
        append(result_.effects, std::move(effects));
        result_.text = tidied(hasRegions_ ? regions_.filledIn(text) : text);
        for (const auto& [region, isExit, index] : anchored_) {
            std::string& condition =
                isExit ? location_->exits[index].condition.text : location_->actions[index].condition.text;
            const std::string shown = regions_.whenShown(region);
            condition =
                condition == shown || condition.starts_with(shown + " and ") ? condition : both(shown, condition);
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
        bool isLate = false;
    };

    struct Anchored {
        std::string region;
        bool isExit;
        std::size_t index;
    };

    const Block& bodyOf(const Part& include) const { return shared_.fragments.find(include.text)->body; }

    /// Counts the changes that are still to come to each variable, and finds the regions.
    void survey(const Block& block, bool isLate) {
        shared_.spend(block.size());
        for (const Part& part : block) {
            if (part.kind == Kind::Set) {
                (isLate ? lateChanges_ : changesToCome_)[part.effects[0].target] += 1;
            } else if (part.kind == Kind::Ask) {
                lateChanges_[part.codes[0].text] += 1;
            } else if (part.kind == Kind::Capture) {
                std::ranges::for_each(part.codes, [this](const Code& code) { lateChanges_[code.text] += 1; });
            } else if (part.kind == Kind::Include) {
                survey(bodyOf(part), isLate);
            } else if (part.kind == Kind::Region) {
                present_.insert(part.text);
            } else if (part.kind == Kind::Change || (part.kind == Kind::Link && !part.text.empty())) {
                touched_[part.text] |= part.kind == Kind::Change && part.manner == Manner::Plain;
            }
            for (std::size_t i = 0; i < part.blocks.size() && (part.kind != Kind::Link || !isExit(part)); ++i) {
                survey(part.blocks[i], isLate || part.kind == Kind::Link || part.kind == Kind::Ask);
            }
        }
    }

    /// Visits the parts of a block and of all that it includes.
    template <class Visit>
    void forEachPartThroughout(const Block& block, const Visit& visit) const {
        forEachPart(block, [&](const Part& part) {
            visit(part);
            if (part.kind == Kind::Include) {
                forEachPartThroughout(bodyOf(part), visit);
            }
        });
    }

    bool changesLater(const Code& code) {
        return code.rollsDice || std::ranges::any_of(code.reads, [this](const std::string& id) {
                   return changesToCome_[id] > 0 || lateChanges_.contains(id);
               });
    }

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

    std::string asFound(const Code& code, const Scope& scope) {
        if (!changesLater(code)) {
            return code.text;
        }
        // Named after the variable, or after a test of it.
        const std::string stem = code.rollsDice || code.reads.empty()
                                     ? "luck"
                                     : code.reads.front() + (code.text == code.reads.front() ? "_then"
                                                             : code.sort == Sort::Boolean    ? "_test"
                                                                                             : "_result");
        const std::string value = newValue(stem, code.sort);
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
        case Kind::Words: return escaped(part.text);
        case Kind::If: return writeIf(part, scope);
        case Kind::Link:
            return !location_     ? write(part.blocks[0], scope)
                   : isExit(part) ? writeExit(part, scope)
                                  : writeAction(part, scope);
        case Kind::Include: return writeInclude(part, scope);
        case Kind::Ask: return writeAsk(part, scope);
        case Kind::Loop: return writeLoop(part, scope);
        case Kind::Capture: return writeCapture(part, scope);
        case Kind::Region: return writeRegion(part, scope);
        case Kind::Change: return writeChange(part, scope);
        case Kind::Print:
            for (const Code& piece : part.codes) {
                text += piece.sort == Sort::Unknown ? escaped(piece.text) : '{' + asFound(piece, scope) + '}';
            }
            break;
        case Kind::Set:
            scope.effects->push_back(part.effects[0]);
            changesToCome_[part.effects[0].target] -= scope.isLate ? 0 : 1;
            break;
        case Kind::GoTo:
            append(*scope.effects,
                   part.codes.empty() ? Effects{travelEffect(part.text)} : shared_.travelByName(part.codes[0].text));
            result_.clickTravels |= scope.isLate;
            break;
        case Kind::Picture:
            if (location_ && location_->image.empty() && scope.condition.empty()) {
                location_->image = part.text;
            } else {
                scope.effects->push_back(plainEffect("show", part.text));
            }
            break;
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
        const std::size_t count = chain.codes.size();
        const bool isLive = chain.manner == Manner::Live;
        const bool shows = std::ranges::any_of(
            chain.blocks, [this](const Block& branch) { return shared_.fragments.traitsOf(branch).shows; });
        const bool isFleeting = shows && !isLive && std::ranges::any_of(chain.codes, [this](const Code& code) {
                                    return changesLater(code);
                                });
        const bool isNumbered = !isLive && count > (isFleeting ? 1 : longestPlainChain);
        std::vector<std::string> tests = isNumbered ? numberedBranches(chain, scope) : std::vector<std::string>();
        for (std::size_t i = 0; i < count && !isNumbered; ++i) {
            tests.push_back(isFleeting ? asFound(chain.codes[i], scope) : chain.codes[i].text);
        }
        std::vector<Effects> effects(chain.blocks.size());
        std::string text;
        std::string noneEarlier;
        bool hasWords = false;
        for (std::size_t i = 0; i < chain.blocks.size(); ++i) {
            const std::string own = i < tests.size() ? both(noneEarlier, tests[i]) : noneEarlier;
            const std::string words = write(chain.blocks[i], {&effects[i], both(scope.condition, own), scope.isLate});
            hasWords |= !trimmed(words).empty();
            text += i < count       ? (i == 0 ? "{if " : "{elif ") + tests[i] + '}' + words
                    : words.empty() ? ""
                                    : "{else}" + words;
            noneEarlier = isNumbered || isLive || i >= count ? "" : both(noneEarlier, negated(tests[i]));
        }
        Effects nested;
        for (std::size_t i = effects.size(); i-- > 0;) {
            if (isNumbered && !effects[i].empty()) {
                nested.insert(nested.begin(), ifEffect(tests[i], std::move(effects[i])));
            } else if (!isNumbered && i >= count) {
                nested = std::move(effects[i]);
            } else if (!isNumbered && (!effects[i].empty() || !nested.empty())) {
                nested = {ifEffect(tests[i], std::move(effects[i]), std::move(nested))};
            }
        }
        append(*scope.effects, std::move(nested));
        return hasWords ? text + "{end}" : "";
    }

    /// For a block that a routine runs.
    void passChangesIn(const Block& block, const Scope& scope) {
        forEachPartThroughout(block, [&](const Part& part) {
            if (part.kind == Kind::Set && !scope.isLate) {
                changesToCome_[part.effects[0].target] -= 1;
            }
        });
    }

    std::string writeLoop(const Part& loop, const Scope& scope) {
        passChangesIn(loop.blocks[0], scope);
        const bool shows = shared_.fragments.traitsOf(loop.blocks[0]).shows;
        const std::string value = shows ? newValue("loop", Sort::Text) : "";
        append(*scope.effects, shared_.runLoop(loop, value));
        return shows ? '{' + value + '}' : "";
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
        bool isFleeting = false;
        if (fragment.suitsRoutine() && isShown && fragment.traits.shows && !fragment.traits.hasLogicLeft) {
            forEachPartThroughout(fragment.body, [&](const Part& part) {
                isFleeting |= std::ranges::any_of(part.codes, [this](const Code& code) { return changesLater(code); });
            });
        }
        if (!fragment.suitsRoutine() || isFleeting) {
            return isShown ? write(fragment.body, scope) : write(silenced(fragment.body), scope);
        }
        passChangesIn(fragment.body, scope);
        const SharedRecords::Routines& routines = shared_.routinesOf(fragment);
        if (routines.effects) {
            scope.effects->push_back(plainEffect("call", routines.effects->id));
        }
        return routines.text && isShown ? spacedAs(fragment.body, '{' + routines.text->id + '}') : "";
    }

    /// The words of a link in the menu. Where it has none, they are the name of the passage that it leads to.
    std::string labelOf(const Part& link, const Scope& scope) {
        const std::string label = tidied(write(link.blocks[0], scope));
        const Part& last = link.blocks[1].back();
        return !label.empty() ? label
               : last.kind == Kind::GoTo && last.terms[0].kind == Term::Kind::Text
                   ? escaped(trimmed(last.terms[0].text))
                   : "Continue";
    }

    /// The words to click, where they stand in the text.
    std::string clickable(const Part& link, const std::string& label, const std::string& move, bool leaves,
                          std::size_t index) {
        if (link.text.empty()) {
            return "[[" + label + "->" + move + "]]";
        }
        regions_[link.text].move = move;
        anchored_.push_back({link.text, leaves, index});
        return {};
    }

    std::string writeExit(const Part& link, const Scope& scope) {
        model::Exit exit;
        exit.label = labelOf(link, scope);
        exit.condition.text = scope.condition;
        Block body = silenced(link.blocks[1]);
        // The page is about to go, so nothing on it need change.
        forEachPart(body, [](Part& part) {
            if (part.kind == Kind::Change) {
                part = Part::holding(Kind::Region, {}, silenced(std::move(part.blocks[0])));
            }
        });
        exit.effects = captured_;
        write(body, {&exit.effects, {}, true});
        const bool isFixed = exit.effects.back().verb == "travel" && exit.effects.back().to != "here";
        exit.to = isFixed ? exit.effects.back().to : "{here}";
        exit.effects.resize(exit.effects.size() - (exit.effects.back().verb == "travel" ? 1 : 0));
        exit.effects = stoppingAtTravel(std::move(exit.effects), shared_);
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
        const std::string clicked = !isRepeated || shared_.fragments.traitsOf(link.blocks[1]).shows
                                        ? newValue("clicked", Sort::Boolean, true)
                                        : "";
        Effects effects = clicked.empty() ? Effects() : Effects{setEffect(clicked, "true")};
        append(effects, captured_);
        const std::string words = write(link.blocks[1], {&effects, both(scope.condition, clicked), true});

        // Links inside it have added actions since.
        model::Action& action = location_->actions[index];
        const std::string caption = escaped(link.caption);
        action.label = caption.empty() ? label : caption.ends_with(':') ? caption + ' ' + label : label + ' ' + caption;
        action.condition.text = both(scope.condition, isRepeated ? "" : negated(clicked));
        action.free =
            std::ranges::none_of(effects, [this](const model::Effect& effect) { return shared_.travels(effect); });
        action.effects = stoppingAtTravel(std::move(effects), shared_);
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
        ask.text = escaped(part.text);
        result_.asks = true;
        const std::string answered =
            shared_.fragments.traitsOf(part.blocks[0]).shows ? newValue("answered", Sort::Boolean, true) : "";
        const std::string words = write(part.blocks[0], {&ask.then, both(scope.condition, answered), true});
        if (!answered.empty()) {
            ask.then.insert(ask.then.begin(), {setEffect(answered, "true"), plainEffect("look")});
        }
        scope.effects->push_back(std::move(ask));
        return answered.empty() ? "" : "{if " + answered + '}' + words + "{end}";
    }

    Regions::Region& region(const std::string& name) {
        Regions::Region& found = regions_[name];
        if (found.state.empty() && touched_[name]) {
            found.state = newValue("replaced", Sort::Number, true);
        }
        hasRegions_ = true;
        return found;
    }

    std::string writeRegion(const Part& part, const Scope& scope) {
        if (!touched_.contains(part.text)) {
            return write(part.blocks[0], scope);
        }
        Regions::Region& named = region(part.text);
        const std::string condition = both(scope.condition, named.state.empty() ? "" : named.state + " == 0");
        named.conditions.push_back(condition);
        return regions_.placeholder(part.text, write(part.blocks[0], {scope.effects, condition, scope.isLate}));
    }

    std::string writeChange(const Part& part, const Scope& scope) {
        Regions::Region* named = present_.contains(part.text) ? &region(part.text) : nullptr;
        if (named && part.manner == Manner::Plain) {
            const std::size_t index = named->replacements.size();
            named->replacements.emplace_back();
            scope.effects->push_back(setEffect(named->state, std::to_string(index + 1)));
            std::string words =
                write(part.blocks[0], {scope.effects, named->state + " == " + std::to_string(index + 1), scope.isLate});
            named->replacements[index] = std::move(words);
            return {};
        }
        const std::string added = newValue("added", Sort::Boolean, true);
        scope.effects->push_back(setEffect(added, "true"));
        const std::string words =
            "{if " + added + '}' + write(part.blocks[0], {scope.effects, added, scope.isLate}) + "{end}";
        if (named) {
            (part.manner == Manner::Before ? named->before : named->after) += words;
        } else {
            result_.strayChanges.push_back(part.source);
            afterword_ += "\n\n" + words;
        }
        return {};
    }

    SharedRecords& shared_;
    model::Location* location_;
    const std::set<const Part*>& closing_;
    Composition result_;
    Effects resets_;
    /// What a click starts with, to bring back the variables that are captured around it.
    Effects captured_;
    std::string afterword_;
    Ids valueNames_;
    Ids exitIds_;
    Ids actionIds_;

    /// By variable: the changes still to come on arrival, and those that a click or an answer can make at any time.
    std::unordered_map<std::string, int> changesToCome_;
    std::unordered_map<std::string, int> lateChanges_;

    Regions regions_;
    bool hasRegions_ = false;
    std::set<std::string> present_;
    /// The regions that a macro names, and whether any replaces each.
    std::map<std::string, bool> touched_;
    std::vector<Anchored> anchored_;
};

} // namespace

Composition compose(const Block& block, SharedRecords& shared, model::Location* location,
                    const std::set<const Part*>& closing) {
    return Composer(shared, location, closing).run(block);
}

} // namespace wend::importing::twine
