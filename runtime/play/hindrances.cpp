#include "runtime/play/hindrances.h"

#include "runtime/rules/actions.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"

namespace wend {
namespace {

/// Play may never have reached this condition, so one that cannot be worked out hinders and does not fail.
bool holdsOnTrial(World& world, const compiled::Formula* condition, Scope scope) {
    Play play(world);
    play.peeking = true;
    try {
        return holds(play, condition, scope);
    } catch (const ScriptError&) {
        return false;
    }
}

void addUnlessItHolds(std::vector<Hindrance>& found, World& world, const compiled::Formula* condition, Scope scope) {
    if (!holdsOnTrial(world, condition, scope)) {
        found.push_back({Hindrance::Kind::Condition, none, condition, scope});
    }
}

} // namespace

std::vector<Hindrance> hindrancesOf(World& world, const compiled::Option& option, Scope scope) {
    if (isSpent(Play(world), option, scope.self)) {
        return {{Hindrance::Kind::Spent}};
    }
    std::vector<Hindrance> found;
    addUnlessItHolds(found, world, option.condition, scope);
    return found;
}

std::vector<Hindrance> hindrancesOf(World& world, const compiled::Action& action, Scope scope) {
    const Play play(world);
    if (isSpent(play, action, scope.self)) {
        return {{Hindrance::Kind::Spent}};
    }
    std::vector<Hindrance> found;
    if (action.withKind == none) {
        if (action.withEntity != none) {
            scope.other = action.withEntity;
            if (!isCarried(play, action.withEntity)) {
                found.push_back({Hindrance::Kind::NotCarried, action.withEntity});
            }
        }
        addUnlessItHolds(found, world, action.condition, scope);
        return found;
    }
    std::vector<ThingId> carried;
    collectCarried(play, carried);
    for (const ThingId other : carried) {
        if (!play.program.isOfKind(other, action.withKind) || (action.on == Event::Choice && other == scope.self)) {
            continue;
        }
        // A choice is offered only with what is present; an event takes anything that is carried.
        std::vector<Hindrance> own =
            action.on == Event::Choice ? hindrancesToPresence(world, other) : std::vector<Hindrance>();
        addUnlessItHolds(own, world, action.condition, {scope.self, other});
        if (own.empty()) {
            return {};
        }
        found.insert(found.end(), own.begin(), own.end());
    }
    if (found.empty()) {
        found.push_back({Hindrance::Kind::NoneOfKind, action.withKind});
    }
    return found;
}

std::vector<Hindrance> hindrancesToPresence(World& world, ThingId entity) {
    const Play play(world);
    std::vector<Hindrance> found;
    for (ThingId each = entity; play.program.isEntity(each); each = world.holder(each)) {
        if (each != entity && !isOpen(play, each)) {
            found.push_back({Hindrance::Kind::Closed, each});
        }
        if (!world.is(each, Flag::Visible)) {
            found.push_back({Hindrance::Kind::Hidden, each});
        }
        if (countOf(play, each) <= 0) {
            found.push_back({Hindrance::Kind::Empty, each});
        }
        addUnlessItHolds(found, world, play.program.entity(each).condition, {each});
    }
    return found;
}

} // namespace wend
