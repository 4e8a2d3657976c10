#include "runtime/rules/travel.h"

#include "runtime/base/strings.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/agents.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/prologue.h"

#include <algorithm>

namespace wend {
namespace {

/// One journey. A `travel` inside any of its actions starts another, and this one is then abandoned.
class Journey {
public:
    explicit Journey(Play& play) : play_(play), number_(++play.journeys) {}

    void run(ThingId to) {
        World& world = play_.world;
        const ThingId from = play_.hasArrived ? world.here() : none;
        ThingId shared = from == to ? parentOf(to) : from;
        while (shared != none && !play_.program.isWithin(to, shared)) {
            shared = parentOf(shared);
        }
        for (ThingId left = from; left != shared && !isAbandoned(); left = parentOf(left)) {
            fire(left, Event::Leave);
        }
        if (isAbandoned()) {
            return;
        }
        const std::vector<ThingId> followers =
            from == none || from == to ? std::vector<ThingId>() : followersAt(play_, from);
        unuseLeftBehind(play_, to, followers);
        if (isAbandoned()) {
            return;
        }
        world.set(Global::Previous, from);
        world.set(Global::Here, to);
        world.set(Global::Moved, 1);
        play_.hasArrived = play_.isLookDue = true;
        if (awaitsArrival(world)) {
            // This journey replaces the one to the start.
            world.changeAgenda().queued.back().then = {};
        }
        bringAlong(play_, followers, from);
        enter(to, shared);
    }

private:
    bool isAbandoned() const { return play_.journeys != number_; }
    ThingId parentOf(ThingId location) const { return play_.program.location(location).parent; }

    void enter(ThingId location, ThingId shared) {
        if (location == shared) {
            return;
        }
        enter(parentOf(location), shared);
        if (!isAbandoned()) {
            const Observed observed(play_, Activity::Entering, play_.program.location(location).place);
            play_.world.countVisit(location);
            fire(location, Event::Enter);
        }
    }

    void fire(ThingId location, Event event) {
        for (const compiled::Action* action : play_.program.location(location).actions) {
            if (action->on != event || isAbandoned() || isRunning(action)) {
                continue;
            }
            const RunningAction running{action, play_.running};
            const ScopedValue<const RunningAction*> nested(play_.running, &running);
            tryAction(play_, *action, {location});
        }
    }

    bool isRunning(const compiled::Action* action) const {
        const RunningAction* running = play_.running;
        while (running && running->action != action) {
            running = running->outer;
        }
        return running != nullptr;
    }

    Play& play_;
    std::uint32_t number_;
};

} // namespace

void travel(Play& play, ThingId destination) {
    if (destination == none) {
        return;
    }
    if (!play.program.isLocation(destination)) {
        play.fail(inQuotes(play.program.idOf(destination)) + " is not a location.");
    }
    if (play.world.fight()) {
        play.world.changeAgenda().open.reset();
    }
    Journey(play).run(destination);
}

ThingId destinationOf(Play& play, ThingId location, const compiled::Exit& exit) {
    return exit.computed ? asThing(play, evaluate(play, *exit.computed, {location})) : exit.to;
}

void takeExit(Play& play, ThingId location, const compiled::Exit& exit) {
    const std::uint32_t journeys = play.journeys;
    runOption(play, exit, {location});
    if (play.journeys == journeys) {
        const ScopedValue place(play.place, exit.computed ? exit.computed->place : play.place);
        travel(play, destinationOf(play, location, exit));
    }
}

} // namespace wend
