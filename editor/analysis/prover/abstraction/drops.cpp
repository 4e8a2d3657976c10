#include "editor/analysis/prover/abstraction/drops.h"

#include <algorithm>

// The argument is a simulation. One player drops the thing and may take it again; the other keeps it, puts it out of
// use when the first drops it, and otherwise makes the same moves. Their states then differ only in where the thing is.
// Each test below rules out one way in which that could give the first player a move or an outcome that the second
// lacks.

namespace wend::prover {
namespace {

/// The engine itself asks where it is: to move it about, to find what it holds, or to merge it with another stack.
bool placeMattersToEngine(const Program& program, const Relevance& relevance, ThingId thing) {
    const compiled::Entity& entity = program.entity(thing);
    const bool holdsOrIsJoined =
        std::any_of(program.entities.begin(), program.entities.end(),
                    [thing](const compiled::Entity& other) { return other.start == thing || other.joins == thing; });
    // What an effect puts in use stays so only while it is with the protagonist.
    const bool isEquippedByEffects = entity.slot != none && relevance.isWritten({Aspect::InUse, thing});
    return entity.isAgent() || relevance.foes.contains(thing) || relevance.receivers.contains(thing) ||
           holdsOrIsJoined || entity.joins != none || isEquippedByEffects;
}

/// It is not given, bought or carried from the start, and neither is anything that it could fall out of.
bool comesToHandOnlyByTaking(const Program& program, const Relevance& relevance, ThingId thing) {
    ThingId each = thing;
    for (; program.isEntity(each); each = program.entity(each).start) {
        const compiled::Entity& entity = program.entity(each);
        if (entity.price || relevance.isWritten({Aspect::Holder, each}) || (each != thing && entity.portable)) {
            return false;
        }
    }
    return each != program.protagonist();
}

/// Whoever drops it has run each of its `take` actions already, and running one again changes nothing that is read.
bool retakingDoesNothing(const Program& program, const Relevance& relevance, ThingId thing) {
    const auto matters = [&](const compiled::Effect* effect) { return relevance.relevantEffects.contains(effect); };
    for (const compiled::Action* action : program.entity(thing).actions) {
        if (action->on != Event::Take) {
            continue;
        }
        const bool alwaysRuns =
            !action->instead && !action->condition && action->withEntity == none && action->withKind == none;
        const bool repeatsToEffect =
            action->once == none && std::any_of(action->effects.begin(), action->effects.end(), matters);
        if (!alwaysRuns || repeatsToEffect || !comesToHandOnlyByTaking(program, relevance, thing)) {
            return false;
        }
    }
    return true;
}

/// Having it in hand can put a move on offer, other than to inspect it or drop it.
bool mayOfferMoves(const compiled::Entity& entity, const Relevance& relevance, ThingId thing) {
    return !entity.actions.empty() || entity.slot != none || entity.startsInUse || entity.consumable ||
           entity.destructible || entity.price || relevance.isRead({Aspect::Holder, thing});
}

} // namespace

bool isAsGoodKept(const Program& program, const Relevance& relevance, ThingId thing) {
    const compiled::Entity& entity = program.entity(thing);
    // A screen that fails undoes its move, and one with more on it has more that can fail.
    if (relevance.screenMayFail) {
        return false;
    }
    // In a game with no endings the goal is to have nothing left to do, so even an extra move is in the way.
    const bool hasNoEndings = program.endings.size() == 1;
    if (hasNoEndings && mayOfferMoves(entity, relevance, thing)) {
        return false;
    }
    const bool droppingRunsActions = hasActionFor(entity, Event::Drop) || hasActionFor(entity, Event::Unuse);
    return !relevance.mayHinder.contains(thing) && !droppingRunsActions &&
           !placeMattersToEngine(program, relevance, thing) && retakingDoesNothing(program, relevance, thing);
}

} // namespace wend::prover
