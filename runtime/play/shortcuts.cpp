#include "runtime/play/shortcuts.h"

#include "runtime/base/strings.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/description.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/step.h"
#include "runtime/rules/travel.h"

#include <algorithm>

namespace wend {
namespace {

void dropEverything(Play& play) {
    Agenda& agenda = play.world.changeAgenda();
    agenda.open.reset();
    agenda.queued.clear();
    agenda.questions.clear();
    play.world.set(Global::Ending, none);
}

void requireNotDestroyed(const Play& play, ThingId entity) {
    if (play.program.isEntity(entity) && play.world.is(entity, Flag::Destroyed)) {
        play.fail(inQuotes(play.program.idOf(entity)) + " has been destroyed.");
    }
}

/// Travels to an encounter's partner, and makes the encounter the only thing that waits. If arriving asked for the
/// same one, its `then` is kept.
void headInto(Play& play, Encounter encounter) {
    dropEverything(play);
    requireNotDestroyed(play, encounter.partner);
    if (const ThingId place = play.world.outermost(encounter.partner);
        play.program.isLocation(place) && place != play.world.here()) {
        travel(play, place);
    }
    for (const Encounter& asked : play.world.agenda().queued) {
        if (asked.dialogue == encounter.dialogue && (!asked.isFight() || asked.partner == encounter.partner)) {
            encounter.then = asked.then;
        }
    }
    dropEverything(play);
    play.world.changeAgenda().queued.push_back(encounter);
}

int asCount(Play& play, const Value& value) {
    return std::max(0, asWhole(play, value));
}

void overwriteTurn(Play& play, int turn) {
    for (Timer& timer : play.world.changeAgenda().timers) {
        timer.dueTurn += turn - play.world.get(Global::Turn);
    }
    play.world.set(Global::Turn, turn);
}

void overwriteFact(Play& play, const compiled::Expr& call, const Value& value) {
    const Value subject = evaluate(play, call.operands.front(), {});
    if (call.function == Function::Visits) {
        if (!play.program.isLocation(asThing(play, subject))) {
            play.fail("Only a location has visits.");
        }
        play.world.setCounter(subject.thing(), asCount(play, value));
        return;
    }
    const ThingId entity = asEntity(play, subject);
    const bool isSo = asFlag(play, value);
    if (call.function == Function::Destroyed) {
        isSo ? destroy(play, entity) : play.world.set(entity, Flag::Destroyed, false);
        return;
    }
    requireNotDestroyed(play, entity);
    if (call.function == Function::Visible) {
        setVisible(play, entity, isSo);
    } else if (!isSo) {
        unuse(play, entity);
    } else if (play.program.entity(entity).slot == none) {
        play.fail(inQuotes(play.program.idOf(entity)) + " has no slot, so it cannot stay in use.");
    } else {
        use(play, entity);
    }
}

} // namespace

void jumpTo(Play& play, ThingId location) {
    intervene(play, [&] {
        dropEverything(play);
        travel(play, location);
    });
}

void jumpToLine(Play& play, Index dialogue, Index node, ThingId partner) {
    for (ThingId each = play.program.firstEntity(); partner == none && play.program.isEntity(each); ++each) {
        partner = play.program.entity(each).dialogue == dialogue ? each : none;
    }
    intervene(play, [&] {
        Encounter talk;
        talk.partner = partner;
        talk.dialogue = dialogue;
        talk.node = node;
        headInto(play, talk);
        // Opened here, since from the queue it would begin at its first line.
        Agenda& agenda = play.world.changeAgenda();
        agenda.open = agenda.queued.front();
        agenda.queued.clear();
        describeIfDue(play);
    });
}

void jumpToFight(Play& play, ThingId foe) {
    intervene(play, [&] {
        Encounter fight;
        fight.stage = Encounter::Stage::Facing;
        fight.partner = foe;
        headInto(play, fight);
        requireNotDestroyed(play, foe);
        play.world.set(foe, Flag::Visible, true);
        if (!isPresent(play, foe)) {
            play.world.place(foe, play.world.here());
        }
        if (!isPresent(play, foe)) {
            play.fail(inQuotes(play.program.idOf(foe)) + " is not present while its condition is false.");
        }
    });
}

bool isOverwritable(const compiled::Expr& target) {
    using enum Function;
    if (target.op == compiled::Op::Call) {
        return target.function == Visible || target.function == Using || target.function == Destroyed ||
               target.function == Visits;
    }
    return target.op == compiled::Op::Variable || target.op == compiled::Op::Member || target.op == compiled::Op::Turn;
}

void overwrite(Play& play, const compiled::Expr& target, const compiled::Expr& value) {
    intervene(play, [&] {
        const ScopedValue quiet(play.runsActions, false);
        if (target.op == compiled::Op::Turn) {
            overwriteTurn(play, asCount(play, evaluate(play, value, {})));
        } else if (target.op == compiled::Op::Call) {
            overwriteFact(play, target, evaluate(play, value, {}));
        } else {
            const ValueRef changed = locate(play, target, {});
            requireNotDestroyed(play, changed.owner);
            assign(play, changed, evaluate(play, value, {}));
        }
    });
}

void relocate(Play& play, ThingId entity, ThingId holder) {
    intervene(play, [&] {
        const ScopedValue quiet(play.runsActions, false);
        requireNotDestroyed(play, holder);
        play.world.set(entity, Flag::Destroyed, false);
        moveEntity(play, entity, holder);
    });
}

void resetTimer(Play& play, std::size_t timer, std::optional<int> turns) {
    intervene(play, [&] {
        std::vector<Timer>& timers = play.world.changeAgenda().timers;
        if (timer >= timers.size()) {
            play.fail("There is no timer " + std::to_string(timer + 1) + "; " + std::to_string(timers.size()) +
                      " are running.");
        }
        if (turns) {
            timers[timer].dueTurn = play.world.get(Global::Turn) + *turns;
        } else {
            timers.erase(timers.begin() + static_cast<std::ptrdiff_t>(timer));
        }
    });
}

} // namespace wend
