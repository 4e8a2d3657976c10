#include "editor/analysis/prover/abstraction/abstraction.h"

#include "editor/analysis/prover/abstraction/drops.h"
#include "editor/analysis/prover/abstraction/monotone_facts.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace wend::prover {
namespace {

void addChangedValues(const Program& program, const compiled::Block& effects, std::set<Index>& changed) {
    for (const compiled::Effect* effect : effects) {
        if (traitsOf(effect->kind).changes == Aspect::Stored) {
            const std::vector<Index> stored = storedOf(program, effect->subject->root, {});
            changed.insert(stored.begin(), stored.end());
        }
        addChangedValues(program, effect->then, changed);
        addChangedValues(program, effect->otherwise, changed);
    }
}

/// Each step decides one reduction, and says why leaving that much out loses nothing.
class AbstractionBuilder {
public:
    AbstractionBuilder(const model::Game& game, const AbstractionOptions& options)
        : options_(options), game_(game), program_(game_.program()), index_(program_, GameIndex::Others::Each),
          relevance_(relevanceOf(index_)) {}

    Abstraction build() && {
        built_.makesScreens = relevance_.screenMayFail;
        built_.isUnpredictable = relevance_.isUnpredictable;
        built_.answers = answersFor(program_, relevance_);
        built_.hasClock = hasClock();
        chooseWherePreviousMatters();
        chooseDrops();
        chooseInspections();
        // A screen shows the facts as they are, and `moved` tells a move that only grants one from no move.
        if (options_.reduces && options_.usesMonotoneFacts && !built_.makesScreens && !readsMoved()) {
            addMonotoneFacts(built_, game_, relevance_, options_.rejected);
        }
        built_.isIdle.resize(program_.anchors.size());
        keepCells();
        keepValues();
        if (options_.reduces) {
            // The order of things in use decides only which of a slot is put away first, and in which order `unuse`
            // actions run.
            built_.sortsInUse = !built_.makesScreens && !hasUnuseActions();
            built_.forgetsBracing = !relevance_.readsBracing;
            chooseFactoredValues();
            markIdleTimersAndRules();
            markIdleEvents();
            built_.sums = game_.mergeDice();
        }
        built_.program = std::move(game_).finish();
        return std::move(built_);
    }

private:
    bool readsMoved() const { return relevance_.isRead({Aspect::Moved}); }
    bool isMonotone(Fact fact) const { return built_.monotoneNumberOf(fact) != none; }

    bool onlyTheEngineReads(Fact fact) const {
        const auto readings = relevance_.readingsOf(fact);
        return std::all_of(readings.begin(), readings.end(),
                           [](const Reading& reading) { return reading.kind == Reading::Kind::BuiltIn; });
    }

    bool hasClock() const {
        const bool hasTimers = std::any_of(relevance_.relevantEffects.begin(), relevance_.relevantEffects.end(),
                                           [](const compiled::Effect* effect) {
                                               return traitsOf(effect->kind).sequel == EffectTraits::Sequel::Timer;
                                           });
        return hasTimers || !relevance_.relevantRules.empty() || relevance_.isRead({Aspect::Turn}) ||
               !program_.roamers.empty();
    }

    bool hasUnuseActions() const {
        return std::any_of(program_.entities.begin(), program_.entities.end(),
                           [](const compiled::Entity& entity) { return hasActionFor(entity, Event::Unuse); });
    }

    /// It is in the location where it starts, or out of play.
    bool keepsToItsLocation(ThingId foe) const {
        const compiled::Entity& entity = program_.entity(foe);
        const auto moves = relevance_.writingsOf({Aspect::Holder, foe});
        const bool isOnlyRemoved = std::all_of(moves.begin(), moves.end(), [](const Writing& move) {
            return thingOf(move.effect->to, move.scope) == none;
        });
        const bool movesByRules = entity.portable || entity.follows || entity.isRoamer() || entity.isStack();
        return program_.isLocation(entity.start) && isOnlyRemoved && !movesByRules && !options_.startsAnywhere;
    }

    /// Every journey overwrites `previous`, so it matters only where it can be read before the next. If fleeing is all
    /// that reads it, that is where a foe can be.
    void chooseWherePreviousMatters() {
        const Fact previous{Aspect::Previous};
        bool isEverywhere = options_.reduces ? !onlyTheEngineReads(previous) : relevance_.isRead(previous);
        built_.recallsPrevious.resize(program_.locations.size());
        for (const ThingId foe : relevance_.foes) {
            if (keepsToItsLocation(foe)) {
                built_.recallsPrevious[program_.entity(foe).start] = true;
            } else {
                isEverywhere = true;
            }
        }
        if (isEverywhere) {
            built_.recallsPrevious.assign(program_.locations.size(), true);
        }
    }

    bool hasReasonToDrop(ThingId thing) const {
        const bool mayHoldDroppable = relevance_.receivers.contains(thing) && !relevance_.droppable.empty();
        return relevance_.droppable.contains(thing) || mayHoldDroppable || options_.alsoDropped.contains(thing);
    }

    /// See `Drops`, and `isAsGoodKept` for the argument.
    void chooseDrops() {
        // Dropping a thing passes a turn and clears `moved`, whatever else it does.
        const bool waitingMatters = built_.hasClock || readsMoved();
        built_.mayDrop.resize(program_.protagonist());
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            built_.mayDrop[thing] = options_.drops == Drops::Anywhere || hasReasonToDrop(thing);
            if (built_.mayDrop[thing] || !program_.entity(thing).portable) {
                continue;
            }
            const bool isDominated = isAsGoodKept(program_, relevance_, thing);
            if (options_.drops == Drops::ForAReason) {
                built_.omitsUsefulDrops =
                    built_.omitsUsefulDrops || !isDominated || waitingMatters || program_.capacity;
            } else if (!isDominated) {
                built_.mayDrop[thing] = true;
            } else if (waitingMatters) {
                game_.makeDropAWait(thing);
                built_.mayDrop[thing] = true;
            }
        }
        if (options_.drops == Drops::WhereItMayHelp) {
            game_.removeLoadLimit();
        }
    }

    /// Inspecting takes no turn. With no action for it, all it can do is fail in a text or clear `moved`.
    void chooseInspections() {
        built_.isWorthInspecting.resize(program_.protagonist());
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            built_.isWorthInspecting[thing] =
                built_.makesScreens || readsMoved() || hasActionFor(program_.entity(thing), Event::Inspect);
        }
    }

    /// What is not kept has its initial value in every state. That is right for what never changes, and makes no
    /// difference for what is never read.
    void keepCells() {
        built_.cells.push_back({State::at(Global::Here)});
        keepCounter(State::at(Global::Turn), {Aspect::Turn});
        keepCounter(State::at(Global::Moved), {Aspect::Moved});
        for (ThingId thing = 0; thing < program_.protagonist(); ++thing) {
            if (program_.isLocation(thing)) {
                keepCounter(State::at(thing, Cell::Counter), {Aspect::Visits, thing});
            } else {
                keepEntity(thing);
            }
        }
    }

    void keepCounter(std::size_t cell, Fact fact) {
        if (relevance_.isRead(fact) && !isMonotone(fact)) {
            const Cap cap = options_.reduces ? capOfEngineCounter(relevance_, fact) : Cap();
            built_.cells.push_back({static_cast<std::uint32_t>(cell), -1, cap});
        }
    }

    void keepEntity(ThingId thing) {
        const compiled::Entity& entity = program_.entity(thing);
        const auto cell = [&](Cell which) { return static_cast<std::uint32_t>(State::at(thing, which)); };
        const bool isKey = isMonotone({Aspect::Holder, thing});
        const bool mayPerish = index_.isWrittenInPlay({Aspect::Destroyed, thing});
        // A stack is fetched by whatever joins it, and a thing falls out of a holder that is destroyed.
        const bool mayMove = mayPerish || index_.isWrittenInPlay({Aspect::Holder, thing}) || entity.isStack() ||
                             program_.isEntity(entity.start);
        const bool keepsAll = !options_.reduces || options_.startsAnywhere;
        if (keepsAll || (mayMove && !isKey)) {
            built_.cells.push_back({cell(Cell::Holder), -1, {}, thing});
        }
        int mask = 0;
        const auto keepFlag = [&](Flag flag, bool mayChange) {
            mask |= keepsAll || mayChange ? static_cast<int>(flag) : 0;
        };
        keepFlag(Flag::Visible,
                 relevance_.isWritten({Aspect::Visible, thing}) && !isMonotone({Aspect::Visible, thing}));
        keepFlag(Flag::Destroyed, mayPerish && !isKey);
        keepFlag(Flag::InUse, entity.slot != none || entity.startsInUse);
        if (mask != 0) {
            built_.cells.push_back({cell(Cell::Flags), mask});
        }
        if (!entity.patrols.empty()) {
            built_.cells.push_back({cell(Cell::Counter)});
        }
    }

    void keepValues() {
        const std::vector<bool> boosted = boostedValues(program_);
        for (Index stored = 0; stored < std::ssize(program_.initialValues); ++stored) {
            const Fact fact{Aspect::Stored, stored};
            const bool mayDiffer = relevance_.isWritten(fact) || options_.startsAnywhere;
            if (!options_.reduces) {
                built_.values.push_back({stored});
            } else if (relevance_.isRead(fact) && mayDiffer && !isMonotone(fact)) {
                const bool isPlainNumber = program_.initialValues[stored].is(Value::Kind::Number) && !boosted[stored];
                const Cap cap = isPlainNumber ? capOfValue(program_, relevance_, stored) : Cap();
                built_.values.push_back({stored, cap, foeWhoseHealthOnlyFightsRead(stored)});
            }
        }
    }

    /// A destroyed foe never fights again, so from then on such a value is read by nothing.
    ThingId foeWhoseHealthOnlyFightsRead(Index stored) const {
        for (const ThingId foe : relevance_.foes) {
            if (program_.entity(foe).stored(Program::healthName) == stored &&
                onlyTheEngineReads({Aspect::Stored, stored})) {
                return foe;
            }
        }
        return none;
    }

    /// Any numbers would be sound. These pay, since most moves treat them alike wherever the player is.
    void chooseFactoredValues() {
        std::set<Index> worn{program_.health};
        for (const ThingId foe : relevance_.foes) {
            worn.insert(program_.entity(foe).stored(Program::healthName));
        }
        for (const compiled::Option& rule : program_.rules) {
            addChangedValues(program_, rule.effects, worn);
        }
        std::copy_if(built_.values.begin(), built_.values.end(), std::back_inserter(built_.factoredValues),
                     [&](const KeptValue& kept) {
                         return worn.contains(kept.stored) &&
                                program_.initialValues[kept.stored].is(Value::Kind::Number);
                     });
    }

    /// If it changes nothing that is read, it makes no difference whether it is still to come.
    void markIdleTimersAndRules() {
        for (Index anchor = 0; anchor < std::ssize(program_.anchors); ++anchor) {
            const compiled::Effect* effect = program_.anchors[anchor].effect;
            const bool isTimer = effect && traitsOf(effect->kind).sequel == EffectTraits::Sequel::Timer;
            built_.isIdle[anchor] = isTimer && !relevance_.relevantEffects.contains(effect);
        }
        for (const compiled::Option& rule : program_.rules) {
            if (rule.once != none) {
                built_.isIdle[rule.once] = !relevance_.relevantRules.contains(&rule);
            }
        }
    }

    /// Whether running an event's action a second time would change nothing, so that its `once` need not be kept.
    bool isHarmlessToRepeat(const compiled::Action& action, ThingId owner) const {
        // A spent action would not be offered, stand in for a move, make it free, test a condition or show a text.
        const bool isNoticed =
            action.on == Event::Choice || action.instead || action.free || action.condition || built_.makesScreens;
        return !isNoticed &&
               std::all_of(action.effects.begin(), action.effects.end(), [&](const compiled::Effect* effect) {
                   return !relevance_.relevantEffects.contains(effect) ||
                          onlyGrants(built_, program_, *effect, {owner, anyIndex});
               });
    }

    void markIdleEvents() {
        // Entities of one kind share an anchor, which is kept if any of them needs it.
        std::set<Index> needed;
        for (ThingId owner = 0; owner <= program_.protagonist(); ++owner) {
            for (const compiled::Action* action : program_.thing(owner).actions) {
                if (action->once == none) {
                    continue;
                }
                if (!isHarmlessToRepeat(*action, owner)) {
                    needed.insert(action->once);
                }
                built_.isIdle[action->once] = !needed.contains(action->once);
            }
        }
    }

    const AbstractionOptions& options_;
    DerivedGame game_;
    const Program& program_;
    /// Both describe the game before any alteration.
    const GameIndex index_;
    const Relevance relevance_;
    Abstraction built_;
};

} // namespace

Index Abstraction::monotoneNumberOf(Fact fact) const {
    const auto found = monotoneNumbers.find(fact);
    return found == monotoneNumbers.end() ? none : found->second;
}

void Abstraction::appendDice(int outcome, std::vector<int>& dice) const {
    const auto which =
        static_cast<std::size_t>((std::int64_t{outcome} - DerivedGame::firstSumOffset) / DerivedGame::widestSum);
    if (outcome < DerivedGame::firstSumOffset || which >= sums.size()) {
        dice.push_back(outcome);
        return;
    }
    // Shared out evenly, so that no die shows more than it has sides.
    int sum = outcome - sums[which].offset;
    for (int left = sums[which].dice; left > 0; --left) {
        dice.push_back(sum / left);
        sum -= dice.back();
    }
}

Abstraction withoutFactoredValues(Abstraction abstraction) {
    for (const KeptValue& factored : abstraction.factoredValues) {
        std::erase_if(abstraction.values, [&](const KeptValue& kept) { return kept.stored == factored.stored; });
    }
    return abstraction;
}

Abstraction abstractionOf(const model::Game& game, const AbstractionOptions& options) {
    return AbstractionBuilder(game, options).build();
}

} // namespace wend::prover
