#include "editor/analysis/prover/abstraction/monotone_facts.h"

#include <algorithm>
#include <map>
#include <optional>
#include <utility>

// A search plays every move with all monotone facts off, and notes which of them the move needs and grants. That is
// exact if the fact
//
// - never changes back, so that what is needed once granted is there for good; and
// - is read only to decide whether a move of the player's is on offer, so that a move does the same either way.
//
// Each test here secures one of the two for one sort of fact. A fact that fails any of them stays in the states.

namespace wend::prover {

using compiled::Expr;
using compiled::Op;

namespace {

template <class Items, class Predicate>
bool holdsForAll(const Items& items, const Predicate& predicate) {
    return std::all_of(items.begin(), items.end(), predicate);
}

/// An action, and whose it is.
using OwnedAction = std::pair<const compiled::Option*, ThingId>;

class MonotoneFactFinder {
public:
    MonotoneFactFinder(Abstraction& abstraction, DerivedGame& game, const Relevance& relevance,
                       const std::set<Fact>& rejected)
        : abstraction_(abstraction), game_(game), program_(game.program()), relevance_(relevance), rejected_(rejected) {
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            const compiled::Entity& entity = program_.entity(thing);
            holders_.insert(entity.start);
            if (isPresenceAskedInMoves(thing)) {
                // Whether it is present turns on all that holds it.
                for (ThingId each = thing; program_.isEntity(each); each = program_.entity(each).start) {
                    watched_.insert(each);
                }
            }
            if (const Index open = entity.stored(Program::openName); open != none) {
                containersByOpen_[open] = thing;
            }
        }
    }

    void run() {
        const auto opensContainer = [](const Reading& reading) { return reading.kind == Reading::Kind::Lid; };
        for (const auto& [fact, readings] : relevance_.readings) {
            const bool isSwitch = fact.aspect == Aspect::Stored && isSetOnlyOneWay(fact);
            // A location that has been visited stays so.
            if ((isSwitch || fact.aspect == Aspect::Visits) && onlyGatesMoves(fact)) {
                add(fact, std::any_of(readings.begin(), readings.end(), opensContainer));
            }
        }
        for (const ThingId thing : entitiesOf(program_, anyIndex)) {
            if (isOnlyRevealed(thing)) {
                add({Aspect::Visible, thing}, true);
            }
            addKey(thing);
        }
        std::set<OwnedAction> rewritten;
        for (const PlayerOption& option : relevance_.options) {
            if (option.option->once != none) {
                add({Aspect::Done, option.option->once, option.owner});
            }
            if (rewritten.emplace(option.option, option.isAction ? option.owner : none).second) {
                rewrite(option);
            }
        }
    }

private:
    bool add(Fact fact, bool makesThingsPresent = false) {
        if (rejected_.contains(fact) || abstraction_.monotoneNumbers.contains(fact)) {
            return false;
        }
        const auto number = static_cast<Index>(abstraction_.monotoneFacts.size());
        abstraction_.monotoneNumbers[fact] = number;
        abstraction_.monotoneFacts.push_back(fact);
        if (makesThingsPresent) {
            abstraction_.presenceFacts.push_back(number);
        }
        return true;
    }

    /// By a script or by the engine, which would get the wrong answer while the facts are off.
    bool isPresenceAskedInMoves(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        const bool isAskedByEngine =
            entity.isAgent() || entity.price || relevance_.foes.contains(thing) || program_.capacity;
        return isAskedByEngine || relevance_.sensed.contains(thing) || relevance_.receivers.contains(thing);
    }

    bool onlyGatesMoves(Fact fact) const {
        return holdsForAll(relevance_.readingsOf(fact), [&](const Reading& reading) {
            if (reading.kind == Reading::Kind::Lid) {
                // Opening a container only adds the moves of what it holds.
                const bool startsShut = program_.initialValues[fact.index] == Value(false);
                return startsShut && !watched_.contains(containersByOpen_.at(fact.index));
            }
            return reading.kind == Reading::Kind::Gate || reading.kind == Reading::Kind::Bar;
        });
    }

    bool isSetOnlyOneWay(Fact fact) const {
        const Value& initial = program_.initialValues[fact.index];
        if (!initial.is(Value::Kind::Boolean) || !relevance_.isWritten(fact)) {
            return false;
        }
        return holdsForAll(relevance_.writingsOf(fact), [&](const Writing& writing) {
            if (!writing.effect || writing.effect->kind != EffectKind::Set) {
                return false;
            }
            const Expr& value = writing.effect->expression->root;
            return value.op == Op::Constant && value.constant == Value(!initial.flag());
        });
    }

    bool isOnlyRevealed(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        const Fact fact{Aspect::Visible, thing};
        const bool isNeverHiddenAgain = holdsForAll(relevance_.writingsOf(fact), [](const Writing& writing) {
            return writing.effect->kind == EffectKind::Reveal;
        });
        // With the fact off, each `reveal` would look like the first, and run the thing's actions again.
        const bool ignoresRevealing =
            holdsForAll(entity.actions, [](const compiled::Action* action) { return action->on != Event::Reveal; });
        return !entity.visible && relevance_.isWritten(fact) && isNeverHiddenAgain && ignoresRevealing &&
               !watched_.contains(thing) && onlyGatesMoves(fact);
    }

    /// The engine never moves it, merges it, trades it or destroys it of its own accord.
    bool isInert(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        const bool isStock = entity.isStack() || entity.joins != none || entity.price;
        const bool mayPerish = entity.consumable || entity.destructible || relevance_.foes.contains(thing);
        return !entity.isAgent() && !isStock && !mayPerish;
    }

    /// Until it is fetched it lies where it starts, which is not with the protagonist and never moves.
    bool hasFixedHome(ThingId thing) const {
        ThingId home = program_.entity(thing).start;
        for (; program_.isEntity(home); home = program_.entity(home).start) {
            if (!isInert(home) || program_.entity(home).portable || relevance_.isWritten({Aspect::Holder, home}) ||
                relevance_.isWritten({Aspect::Destroyed, home})) {
                return false;
            }
        }
        return home != program_.protagonist();
    }

    /// It has just two places, its home and the inventory, and goes only from the one to the other.
    bool movesOnlyIntoHand(ThingId thing) const {
        const Fact fact{Aspect::Holder, thing};
        const bool canBeHad = program_.entity(thing).portable || relevance_.isWritten(fact);
        const bool isOnlyGiven = holdsForAll(relevance_.writingsOf(fact), [&](const Writing& move) {
            return thingOf(move.effect->to, move.scope) == program_.protagonist();
        });
        const bool mayBeDropped = program_.capacity || abstraction_.mayDrop[thing];
        return canBeHad && isOnlyGiven && !mayBeDropped && isInert(thing) && hasFixedHome(thing);
    }

    /// Having it in hand changes nothing but which moves are on offer.
    bool carryingOnlyGatesMoves(ThingId thing) const {
        const compiled::Entity& entity = program_.entity(thing);
        // Whether it is in use is part of the state, and cannot be on while the thing is at home.
        const bool mayBeInUse =
            entity.slot != none || entity.startsInUse || relevance_.isWritten({Aspect::InUse, thing});
        // Whatever is inside it would be carried too.
        const bool mayHoldThings = holders_.contains(thing) || relevance_.receivers.contains(thing);
        // Its moves are found by putting it in hand for a moment, which shows them all only if they need nothing else
        // there, and it is always present then. A refused `take` would not grant the fact.
        const bool hasPlainMoves = !entity.condition && holdsForAll(entity.actions, [](const compiled::Action* action) {
            const bool needsOther = action->withEntity != none || action->withKind != none;
            const bool refusesTaking = action->instead && action->on == Event::Take;
            return !needsOther && !refusesTaking;
        });
        return !mayBeInUse && !mayHoldThings && hasPlainMoves && onlyGatesMoves({Aspect::Holder, thing});
    }

    /// The action that uses a key up, if it is also all that ever asks for the key. That action can then run only once,
    /// and if it is marked so, the key might as well be kept.
    std::optional<OwnedAction> soleConsumerOf(ThingId key) const {
        const compiled::Entity& entity = program_.entity(key);
        const auto readings = relevance_.readingsOf({Aspect::Holder, key});
        const auto destructions = relevance_.writingsOf({Aspect::Destroyed, key});
        // Nothing else may tell a destroyed key from a kept one: it has no moves, and its values and its visibility,
        // which freeze when it is destroyed, do not matter.
        const bool isEndNoticed = !entity.actions.empty() || !entity.values.empty() ||
                                  relevance_.isRead({Aspect::Destroyed, key}) ||
                                  relevance_.isRead({Aspect::Visible, key});
        const bool mayBeGivenHidden =
            relevance_.isWritten({Aspect::Visible, key}) && relevance_.isWritten({Aspect::Holder, key});
        if (readings.size() != 1 || destructions.size() != 1 || isEndNoticed || mayBeGivenHidden) {
            return std::nullopt;
        }
        const Reading& need = readings.front();
        const Writing& destruction = destructions.front();
        if (need.scope.self < 0 || destruction.scope != need.scope) {
            return std::nullopt;
        }
        const std::vector<const compiled::Action*>& actions = program_.thing(need.scope.self).actions;
        if (std::find(actions.begin(), actions.end(), need.option) == actions.end()) {
            return std::nullopt;
        }
        const compiled::Block& effects = need.option->effects;
        const bool alwaysDestroys = std::find(effects.begin(), effects.end(), destruction.effect) != effects.end();
        return alwaysDestroys ? std::optional(OwnedAction(need.option, need.scope.self)) : std::nullopt;
    }

    /// A *key* is a thing for which being carried is a monotone fact.
    void addKey(ThingId thing) {
        if (!movesOnlyIntoHand(thing) || !carryingOnlyGatesMoves(thing)) {
            return;
        }
        const bool isUsedUp = relevance_.isWritten({Aspect::Destroyed, thing});
        const std::optional<OwnedAction> consumer = isUsedUp ? soleConsumerOf(thing) : std::nullopt;
        if ((isUsedUp && !consumer) || !add({Aspect::Holder, thing})) {
            return;
        }
        if (consumer) {
            consumers_.insert(*consumer);
        }
        const bool isToolOfAction =
            !holdsForAll(program_.actions, [&](const compiled::Action& action) { return action.withEntity != thing; });
        const bool mayBeFirstSeenInHand = relevance_.isWritten({Aspect::Holder, thing});
        if (isToolOfAction || !program_.entity(thing).actions.empty() || mayBeFirstSeenInHand) {
            abstraction_.keysWithMoves.push_back(thing);
        }
    }

    /// Moves what an option asks of monotone facts from its condition to its guard.
    void rewrite(const PlayerOption& found) {
        Guard guard;
        std::set<const Expr*> clauses;
        for (const Term& term : found.terms) {
            if (const Index number = abstraction_.monotoneNumberOf(term.fact); number != none) {
                (term.bars ? guard.bars : guard.needs).push_back(number);
                clauses.insert(term.expr);
            }
        }
        const bool becomesOnce = found.option->once == none && consumers_.contains({found.option, found.owner});
        if (clauses.empty() && !becomesOnce) {
            return;
        }
        compiled::Option& option =
            found.isAction ? game_.actionToAlter(*found.option, found.owner) : game_.optionToAlter(*found.option);
        if (becomesOnce) {
            game_.makeOnce(option);
            add({Aspect::Done, option.once, found.owner});
        }
        if (!clauses.empty()) {
            game_.removeClauses(option, clauses);
            abstraction_.guards[&option] = std::move(guard);
        }
    }

    Abstraction& abstraction_;
    DerivedGame& game_;
    const Program& program_;
    const Relevance& relevance_;
    const std::set<Fact>& rejected_;
    /// What holds an entity at the start; and what the presence of one turns on, where a move can ask for that.
    std::set<ThingId> holders_;
    std::set<ThingId> watched_;
    /// By the number of its value `open`.
    std::map<Index, ThingId> containersByOpen_;
    std::set<OwnedAction> consumers_;
};

} // namespace

void addMonotoneFacts(Abstraction& abstraction, DerivedGame& game, const Relevance& relevance,
                      const std::set<Fact>& rejected) {
    MonotoneFactFinder(abstraction, game, relevance, rejected).run();
}

bool onlyGrants(const Abstraction& abstraction, const Program& program, const compiled::Effect& effect, Scope scope) {
    if (effect.kind == EffectKind::Reveal) {
        return abstraction.monotoneNumberOf({Aspect::Visible, thingOf(effect.subject, scope)}) != none;
    }
    if (effect.kind != EffectKind::Set) {
        return false;
    }
    const Expr& target = effect.subject->root;
    const bool isFixed = target.op == Op::Variable || thingOf(target.operands.front(), scope) >= 0;
    const std::vector<Index> stored = storedOf(program, target, scope);
    return isFixed && stored.size() == 1 && abstraction.monotoneNumberOf({Aspect::Stored, stored.front()}) != none;
}

} // namespace wend::prover
