#include "runtime/rules/agents.h"

#include "runtime/rules/belongings.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"

#include <algorithm>

namespace wend {
namespace {

bool wouldFollow(Play& play, ThingId entity) {
    const compiled::Formula* follows = play.program.entity(entity).follows;
    return follows && holds(play, follows, {entity});
}

bool isInEncounter(const Play& play, ThingId agent) {
    const Agenda& agenda = play.world.agenda();
    const auto isWith = [agent](const Encounter& encounter) { return encounter.partner == agent; };
    return (agenda.open && isWith(*agenda.open)) || std::any_of(agenda.queued.begin(), agenda.queued.end(), isWith);
}

bool isEngaged(Play& play, ThingId agent) {
    return isInEncounter(play, agent) || (play.world.holder(agent) == play.world.here() && wouldFollow(play, agent));
}

ThingId nextOnPatrol(Play& play, ThingId agent) {
    const std::vector<ThingId>& route = play.program.entity(agent).patrols;
    const std::int32_t stop = play.world.get(agent, Cell::Counter);
    play.world.setCounter(agent, (stop + 1) % static_cast<std::int32_t>(route.size()));
    return route[stop];
}

/// Takes one of the open exits that stay within its range, or stays; each is as likely as the others.
ThingId nextOnWander(Play& play, ThingId agent) {
    const std::vector<ThingId>& range = play.program.entity(agent).wanders;
    const ThingId from = play.world.holder(agent);
    std::vector<ThingId> ways;
    for (const compiled::Exit& exit : play.program.location(from).exits) {
        const auto isInRange = [&](ThingId region) { return play.program.isWithin(exit.to, region); };
        if (std::any_of(range.begin(), range.end(), isInRange) && holds(play, exit.condition, {from})) {
            ways.push_back(exit.to);
        }
    }
    ways.push_back(from);
    return ways.size() == 1 ? from : ways[play.draw({1, static_cast<int>(ways.size()), {}}) - 1];
}

} // namespace

std::vector<ThingId> followersAt(Play& play, ThingId location) {
    std::vector<ThingId> followers;
    for (ThingId entity = play.world.firstHeld(location); entity != none; entity = play.world.nextHeld(entity)) {
        if (wouldFollow(play, entity)) {
            followers.push_back(entity);
        }
    }
    return followers;
}

void bringAlong(Play& play, const std::vector<ThingId>& followers, ThingId from) {
    for (const ThingId follower : followers) {
        if (play.world.holder(follower) != from) {
            continue;
        }
        play.world.place(follower, play.world.here());
        // A boat or a horse in use carries the protagonist; it does not tag along.
        if (play.writer && !play.world.is(follower, Flag::InUse) && isPresent(play, follower)) {
            report(play, Message::Follows, {follower});
        }
    }
}

void keepAppointment(Play& play, ThingId entity, ThingId to) {
    const ThingId from = play.world.holder(entity);
    if (from == to || isInEncounter(play, entity)) {
        return;
    }
    const bool isWatched = play.writer && play.hasArrived && !play.isLookDue;
    if (isWatched && isPresent(play, entity)) {
        report(play, play.program.isLocation(to) ? Message::Departs : Message::GoesAway, {entity, to});
    }
    moveEntity(play, entity, to);
    if (isWatched && isPresent(play, entity)) {
        report(play, play.program.isLocation(from) ? Message::Arrives : Message::Appears, {entity, from});
    }
}

void moveRoamers(Play& play) {
    for (const ThingId agent : play.program.roamers) {
        const compiled::Entity& entity = play.program.entity(agent);
        const ThingId from = play.world.holder(agent);
        if (!play.program.isLocation(from) || isEngaged(play, agent) || !holds(play, entity.roams, {agent})) {
            continue;
        }
        const ThingId to = entity.patrols.empty() ? nextOnWander(play, agent) : nextOnPatrol(play, agent);
        // Before the description, the player has not yet seen who is here.
        const bool isWatched = play.writer && !play.isLookDue && to != from;
        if (isWatched && isPresent(play, agent)) {
            report(play, Message::Departs, {agent, to});
        }
        play.world.place(agent, to);
        if (isWatched && isPresent(play, agent)) {
            report(play, Message::Arrives, {agent, from});
        }
    }
}

} // namespace wend
