#include "runtime/rules/actions.h"

#include "runtime/rules/effects.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/presence.h"

#include <algorithm>

namespace wend {
namespace {

/// Gives the scope in which an action for an event applies now, with `other` filled in, or nothing.
std::optional<Scope> applicable(Play& play, const compiled::Action& action, Scope scope) {
    if (isSpent(play, action, scope.self)) {
        return std::nullopt;
    }
    if (action.withKind != none) {
        std::vector<ThingId> carried;
        collectCarried(play, carried);
        const auto fits = std::find_if(carried.begin(), carried.end(), [&](ThingId other) {
            return play.program.isOfKind(other, action.withKind) && holds(play, action.condition, {scope.self, other});
        });
        return fits == carried.end() ? std::nullopt : std::optional(Scope{scope.self, *fits});
    }
    if (action.withEntity != none) {
        if (!isCarried(play, action.withEntity)) {
            return std::nullopt;
        }
        scope.other = action.withEntity;
    }
    return holds(play, action.condition, scope) ? std::optional(scope) : std::nullopt;
}

} // namespace

bool isSpent(const Play& play, const compiled::Option& option, ThingId owner) {
    return option.once != none && play.world.tally(Tallies::Done, option.once, owner) > 0;
}

void runOption(Play& play, const compiled::Option& option, Scope scope) {
    const Observed observed(play, Activity::Option, option.place);
    if (option.once != none) {
        play.world.setTally(Tallies::Done, {option.once, scope.self, 1});
    }
    tell(play, option.text, scope);
    runEffects(play, option.effects, scope);
}

void runAction(Play& play, const compiled::Action& action, Scope scope) {
    if (action.free && action.on == eventOf(play.move.verb) && scope.self == play.move.subject) {
        play.isFree = true;
    }
    runOption(play, action, scope);
}

bool tryAction(Play& play, const compiled::Action& action, Scope scope) {
    const std::optional<Scope> found = applicable(play, action, scope);
    if (found) {
        runAction(play, action, *found);
    } else if (play.observer) {
        play.observer->passedOver(play, action, scope);
    }
    return found.has_value();
}

void fireEvent(Play& play, Event event, Scope scope) {
    for (const compiled::Action* action : play.program.entity(scope.self).actions) {
        if (action->on == event && !action->instead && play.runsActions) {
            tryAction(play, *action, scope);
        }
    }
}

bool runInstead(Play& play, Event event, Scope scope) {
    for (const compiled::Action* action : play.program.entity(scope.self).actions) {
        if (action->on == event && action->instead && tryAction(play, *action, scope)) {
            return true;
        }
    }
    return false;
}

bool hasInstead(Play& play, Event event, Scope scope) {
    const ScopedValue peeking(play.peeking, true);
    const auto& actions = play.program.entity(scope.self).actions;
    return std::any_of(actions.begin(), actions.end(), [&](const compiled::Action* action) {
        return action->on == event && action->instead && applicable(play, *action, scope);
    });
}

Event eventOf(Verb verb) {
    static constexpr auto events = [] {
        std::array<Event, verbNames.size()> byVerb{};
        for (std::size_t i = 0; i < byVerb.size(); ++i) {
            byVerb[i] = wordIn<Event>(eventNames, verbNames[i]).value_or(Event::Choice);
        }
        return byVerb;
    }();
    return events[static_cast<std::size_t>(verb)];
}

} // namespace wend
