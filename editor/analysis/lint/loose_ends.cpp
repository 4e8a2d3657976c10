#include "editor/analysis/lint/loose_ends.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_place.h"
#include "editor/analysis/index/intent.h"
#include "editor/project/included_tag.h"
#include "runtime/base/strings.h"
#include "runtime/rules/reports.h"

#include <algorithm>
#include <functional>
#include <set>
#include <unordered_set>

namespace wend {
namespace {

using compiled::Expr;
using compiled::Op;

/// Marks all that `successors` leads to from what is marked already.
void spread(std::vector<bool>& reached, const std::function<std::vector<Index>(Index)>& successors) {
    std::vector<Index> open;
    for (Index i = 0; i < std::ssize(reached); ++i) {
        if (reached[i]) {
            open.push_back(i);
        }
    }
    while (!open.empty()) {
        const std::vector<Index> next = successors(open.back());
        open.pop_back();
        for (const Index to : next) {
            if (to != none && !reached[to]) {
                reached[to] = true;
                open.push_back(to);
            }
        }
    }
}

class LooseEndFinder {
public:
    explicit LooseEndFinder(const GameIndex& index) : index_(index), program_(index.program()) {}

    std::vector<Problem> run() {
        checkLocations();
        checkWaysOn();
        checkDialogues();
        checkHiddenThings();
        checkVariables();
        checkJournal();
        checkHealth();
        return std::move(found_);
    }

private:
    void warn(const char* code, const GamePlace& place, Complaint complaint) {
        found_.push_back(Problem::of(Severity::Warning, code, place.text(), std::move(complaint)));
    }

    /// A computed destination can be any location whose id the game holds as a value. Gives false if one is spelt out
    /// in play, and so could be any at all.
    bool markComputedDestinations(std::vector<bool>& reached) const {
        bool isComputed = false;
        bool isSpelt = false;
        std::vector<Value> values = program_.initialValues;
        for (const compiled::Formula& formula : program_.formulas) {
            forEachTerm(formula.root, [&](const Expr& term) {
                if (term.op == Op::Constant && !term.constant.is(Value::Kind::Number)) {
                    values.push_back(term.constant);
                } else if (term.op == Op::Destination) {
                    isComputed = true;
                    isSpelt = isSpelt || term.operands.front().op == Op::Operation;
                }
            });
        }
        while (isComputed && !values.empty()) {
            const Value value = std::move(values.back());
            values.pop_back();
            if (value.is(Value::Kind::List)) {
                values.insert(values.end(), value.items().begin(), value.items().end());
            }
            ThingId thing = value.is(Value::Kind::Thing) ? value.thing() : none;
            if (value.is(Value::Kind::Text)) {
                thing = program_.findThing(value.text());
            }
            if (program_.isLocation(thing)) {
                reached[thing] = true;
            }
        }
        return !isSpelt;
    }

    void checkLocations() {
        std::vector<bool> reached(program_.locations.size());
        reached[program_.start] = true;
        for (const compiled::Effect& effect : program_.effects) {
            const ThingId to = thingOf(effect.to, {});
            if (traitsOf(effect.kind).changes == Aspect::Here && program_.isLocation(to)) {
                reached[to] = true;
            }
        }
        if (!markComputedDestinations(reached)) {
            return;
        }
        spread(reached, [this](Index location) {
            std::vector<Index> next;
            for (const compiled::Exit& exit : program_.location(location).exits) {
                next.push_back(exit.to);
            }
            return next;
        });
        std::vector<bool> isRegion(reached.size());
        for (const compiled::Location& location : program_.locations) {
            if (location.parent != none) {
                isRegion[location.parent] = true;
            }
        }
        for (Index i = 0; i < std::ssize(reached); ++i) {
            if (!reached[i] && !isRegion[i] && !model::hasTag(program_.source.locations()[i], includedTag)) {
                warn("unreachable-location", GamePlace::ofThing(program_, i),
                     translatable(
                         "Nothing leads here from the start. Draw an exit to it, or add an effect that travels here."));
            }
        }
    }

    /// A location that an exit leads to, with no exit, action or entity of its own. The prover finds the subtler cases.
    void checkWaysOn() {
        const model::Game& game = program_.source;
        std::unordered_set<std::string_view> furnished;
        for (const model::Entity& entity : game.entities()) {
            furnished.insert(entity.in);
        }
        if (game.rules().size() > 0 || !game.header->protagonist.actions.empty()) {
            return;
        }
        std::set<Index> destinations;
        for (const compiled::Location& location : program_.locations) {
            for (const compiled::Exit& exit : location.exits) {
                if (program_.isLocation(exit.to) && exit.effects.empty() && game.locations()[exit.to].exits.empty()) {
                    destinations.insert(exit.to);
                }
            }
        }
        for (const model::Location& location : game.locations()) {
            for (const model::Exit& exit : location.exits) {
                if (model::hasTag(exit, intendedTag)) {
                    destinations.erase(program_.findThing(exit.to));
                }
            }
        }
        for (const Index index : destinations) {
            const model::Location& location = game.locations()[index];
            bool hasActions = false;
            for (Index at = index; at != none; at = program_.location(at).parent) {
                hasActions = hasActions || !game.locations()[at].actions.empty();
            }
            if (!hasActions && !furnished.contains(location.id)) {
                warn("no-way-on", GamePlace::ofThing(program_, index),
                     translatable("A player who comes here can go no further. Draw an exit, or end the game here."));
            }
        }
    }

    void checkDialogues() {
        std::unordered_set<Index> started;
        for (const compiled::Entity& entity : program_.entities) {
            started.insert(entity.dialogue);
        }
        for (const compiled::Effect& effect : program_.effects) {
            if (traitsOf(effect.kind).sequel == EffectTraits::Sequel::Talk) {
                started.insert(effect.index);
            }
        }
        for (Index i = 0; i < std::ssize(program_.dialogues); ++i) {
            const compiled::Dialogue& dialogue = program_.dialogues[i];
            if (!started.contains(i)) {
                warn("unused-dialogue", GamePlace(model::Collection::Dialogues, dialogue.id),
                     translatable("Nothing starts this dialogue. Give it to an entity, or add an effect that talks."));
            }
            if (dialogue.start != none) {
                checkLines(dialogue);
            }
        }
    }

    void checkLines(const compiled::Dialogue& dialogue) {
        std::vector<bool> reached(dialogue.nodes.size());
        reached[dialogue.start] = true;
        spread(reached, [&](Index line) {
            std::vector<Index> next;
            for (const compiled::Choice& choice : dialogue.nodes[line].choices) {
                next.push_back(choice.to);
            }
            for (const compiled::Next& step : dialogue.nodes[line].next) {
                next.push_back(step.to);
            }
            return next;
        });
        for (std::size_t i = 0; i < reached.size(); ++i) {
            if (!reached[i]) {
                warn("unreachable-line", GamePlace(program_, dialogue.nodes[i].place),
                     translatable("Nothing leads to this line from the start of the dialogue."));
            }
        }
    }

    void checkHiddenThings() {
        const auto reveals = [](const Writer& writer) {
            return writer.effect && traitsOf(writer.effect->kind).turnsOn;
        };
        for (ThingId thing = program_.firstEntity(); program_.isEntity(thing); ++thing) {
            const compiled::Entity& entity = program_.entity(thing);
            if (entity.visible) {
                continue;
            }
            const std::vector<Writer> writers = index_.writersOf({Aspect::Visible, thing});
            if (std::none_of(writers.begin(), writers.end(), reveals)) {
                warn("never-revealed", GamePlace::ofThing(program_, thing) / "visible",
                     translatable("%1 is hidden, and no effect reveals it.", {quotedName(entity.name)}));
            }
        }
    }

    /// The variables that are the character's stats, which need never change.
    std::unordered_set<Index> stats() const {
        std::unordered_set<Index> found;
        const auto note = [&](const Expr& term) { found.insert(term.op == Op::Variable ? term.index : none); };
        for (const compiled::Effect& effect : program_.effects) {
            if (isCheck(effect)) {
                forEachTerm(effect.expression->root, note);
            }
        }
        for (const compiled::StatGroup& group : program_.journal.sheet) {
            found.insert(group.stats.begin(), group.stats.end());
        }
        for (Index i = 0; i < std::ssize(program_.variables); ++i) {
            found.insert(program_.variables[i].boosted ? i : none);
        }
        return found;
    }

    void checkVariables() {
        const std::unordered_set<Index> fixedStats = stats();
        std::unordered_set<Index> readByEngine(program_.stats.begin(), program_.stats.end());
        readByEngine.insert(program_.health);
        for (const compiled::StatGroup& group : program_.journal.sheet) {
            readByEngine.insert(group.stats.begin(), group.stats.end());
        }
        for (const compiled::Entity& entity : program_.entities) {
            readByEngine.insert(entity.shop.currency);
        }
        std::unordered_set<const compiled::Formula*> bounds{program_.capacity};
        for (const compiled::Variable& variable : program_.variables) {
            bounds.insert({variable.min, variable.max});
        }
        // A bound or a combat stat that never changes is no slip.
        const auto expectsChange = [&](const Reader& reader) {
            return !reader.isThroughOwner && !(reader.formula && bounds.contains(reader.formula));
        };
        for (Index i = 0; i < std::ssize(program_.source.variables()); ++i) {
            const model::Variable& variable = program_.source.variables()[i];
            const GamePlace place(model::Collection::Variables, variable.id);
            const Translatable name = quotedName(program_.variables[i].name);
            const std::vector<Reader>& readers = index_.readersOf(i);
            const bool isSet = i == program_.health || !index_.writersOf({Aspect::Stored, i}).empty();
            if (readers.empty() && !readByEngine.contains(i)) {
                warn("never-read", place,
                     isSet ? translatable("%1 is set, but nothing reads or shows it.", {name})
                           : translatable("Nothing uses %1.", {name}));
            } else if (!isSet && std::any_of(readers.begin(), readers.end(), expectsChange) &&
                       !model::hasTag(variable, constantTag) && !fixedStats.contains(i)) {
                warn("never-set", place,
                     translatable("Nothing sets %1, so it is always %2.",
                                  {name, verbatim(compactJson(variable.value))}));
            }
        }
    }

    /// A foe with an action for its own blow may have another way to hurt.
    void checkHealth() {
        if (program_.health != none) {
            return;
        }
        std::set<ThingId> foes;
        for (const compiled::Effect& effect : program_.effects) {
            if (effect.kind == EffectKind::Fight) {
                foes.insert(thingOf(effect.subject, {}));
            }
        }
        for (const compiled::Encounter& encounter : program_.rolePlaying.encounters) {
            foes.insert(encounter.foes.begin(), encounter.foes.end());
        }
        for (ThingId thing = program_.firstEntity(); program_.isEntity(thing); ++thing) {
            const compiled::Entity& entity = program_.entity(thing);
            if ((entity.fights || foes.contains(thing)) && !hasActionFor(entity, Event::Strike)) {
                warn("no-player-health", GamePlace("protagonist/health"),
                     translatable("The player has no health, so the blows of %1 and any other foe do nothing.",
                                  {quotedName(entity.name)}));
                return;
            }
        }
    }

    void checkJournal() {
        const auto check = [this](Index flag, const Translatable& complaint) {
            if (!program_.initialValues[flag].flag() && index_.writersOf({Aspect::Stored, flag}).empty()) {
                warn("never-given", GamePlace(program_, program_.variables[flag].owner), complaint);
            }
        };
        for (const compiled::Quest& quest : program_.journal.quests) {
            check(quest.started, translatable("No effect begins the quest %1.", {quotedName(quest.name)}));
            for (const compiled::Objective& objective : quest.objectives) {
                check(objective.done,
                      translatable("No effect completes %1. Add one to the choice or the action that does it.",
                                   {quotedName(objective.name)}));
            }
        }
        for (const compiled::CodexEntry& entry : program_.journal.codex) {
            check(entry.unlocked, translatable("No effect unlocks %1.", {quotedName(entry.name)}));
        }
        for (const compiled::Achievement& achievement : program_.journal.achievements) {
            check(achievement.unlocked, translatable("No effect unlocks %1.", {quotedName(achievement.name)}));
        }
    }

    const GameIndex& index_;
    const Program& program_;
    std::vector<Problem> found_;
};

} // namespace

std::vector<Problem> findLooseEnds(const GameIndex& index) {
    return index.program().hasErrors() ? std::vector<Problem>() : LooseEndFinder(index).run();
}

} // namespace wend
