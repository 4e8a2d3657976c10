#include "runtime/rules/step.h"

#include "runtime/rules/actions.h"
#include "runtime/rules/agents.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/combat.h"
#include "runtime/rules/description.h"
#include "runtime/rules/effects.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/talk.h"
#include "runtime/rules/trade.h"
#include "runtime/rules/travel.h"

#include <algorithm>

namespace wend {
namespace {

/// A fight that a move asks for opens only after that move's turn, so that it is the last thing the player reads.
enum class Fights : std::uint8_t { Wait, Open };

bool isAsking(const Play& play) {
    return !play.world.agenda().questions.empty();
}

bool openNextEncounter(Play& play, Fights fights) {
    const std::vector<Encounter>& queued = play.world.agenda().queued;
    if (queued.empty() || (queued.front().isFight() && fights == Fights::Wait)) {
        return false;
    }
    const Encounter next = queued.front();
    play.world.changeAgenda().queued.erase(queued.begin());
    play.place = next.then.anchor == none ? play.place : play.program.anchors[next.then.anchor].effect->place;
    if (!next.isFight() && next.dialogue == play.program.prologue) {
        endPrologue(play, next);
        return true;
    }
    if (next.isFight() || !isOpeningHeldBy(play.world, next.then)) {
        describeIfDue(play);
    }
    next.isFight() ? beginFight(play, next) : beginTalk(play, next);
    return true;
}

/// Runs all that follows by itself from the effects so far, until the player is needed or nothing is left.
/// Gives false if the protagonist has died. A search meets death too often for that to be an exception.
bool runConsequences(Play& play, Fights fights) {
    for (;; play.spend(8)) {
        if ((play.world.talk() && !isAsking(play) && continueTalk(play)) || resolveCombat(play) ||
            unuseLeftBehind(play, play.world.here())) {
            continue;
        }
        // Health may start at 0, for a class or the dice to raise.
        if (isOutOfHealth(play) && (!isInPrologue(play.world) || play.world.fight())) {
            reachEnding(play, play.program.death);
            return false;
        }
        if (isAsking(play) || play.world.talk()) {
            return true;
        }
        if (const Encounter* fight = play.world.fight()) {
            if (fight->stage == Encounter::Stage::Facing) {
                return true;
            }
            finishRound(play);
        } else if (!openNextEncounter(play, fights)) {
            return true;
        }
    }
}

void passTurn(Play& play) {
    const Observed observed(play, Activity::Turn, {});
    World& world = play.world;
    const std::int32_t turn = world.countTurn();
    for (std::size_t i = 0; i < world.agenda().timers.size();) {
        if (const Timer timer = world.agenda().timers[i]; timer.dueTurn <= turn) {
            std::vector<Timer>& timers = world.changeAgenda().timers;
            timers.erase(timers.begin() + static_cast<std::ptrdiff_t>(i));
            resume(play, timer.effect);
        } else {
            ++i;
        }
    }
    for (const compiled::Option& rule : play.program.rules) {
        if (!isSpent(play, rule, none) && passes(play, rule.condition, {})) {
            runOption(play, rule, {});
        }
    }
    moveRoamers(play);
}

void inspect(Play& play, ThingId entity) {
    const std::uint32_t before = play.writer ? play.writer->position() : 0;
    describeEntity(play, entity);
    fireEvent(play, Event::Inspect, {entity});
    if (play.writer && play.writer->position() == before) {
        report(play, Message::NothingSpecial, {entity});
    }
}

Encounter encounterWith(const Play& play, const Move& move) {
    Encounter encounter;
    encounter.partner = move.subject;
    if (move.verb == Verb::Fight) {
        encounter.stage = Encounter::Stage::Facing;
    } else {
        encounter.dialogue = play.program.entity(move.subject).dialogue;
    }
    return encounter;
}

void perform(Play& play, const Move& move, std::string_view answer) {
    if (play.world.fight() && move.verb != Verb::Answer) {
        play.world.changeEncounter().stage = Encounter::Stage::Moved;
    }
    const ThingId subject = move.subject;
    if (const Event event = eventOf(move.verb);
        event != Event::Choice && runInstead(play, event, {subject, move.other})) {
        return;
    }
    switch (move.verb) {
    case Verb::Go: takeExit(play, subject, play.program.location(subject).exits[move.index]); break;
    case Verb::Do: runAction(play, *play.program.thing(subject).actions[move.index], {subject, move.other}); break;
    case Verb::Say: chooseLine(play, move.index); break;
    case Verb::Answer: answerQuestion(play, answer); break;
    case Verb::Inspect: inspect(play, subject); break;
    case Verb::Take: take(play, subject); break;
    case Verb::Drop: drop(play, subject); break;
    case Verb::Use: use(play, subject); break;
    case Verb::Unuse: unuse(play, subject); break;
    case Verb::Destroy: destroy(play, subject); break;
    case Verb::Talk: beginTalk(play, encounterWith(play, move)); break;
    case Verb::Fight: beginFight(play, encounterWith(play, move)); break;
    case Verb::Buy: buy(play, move.other, subject); break;
    case Verb::Sell: sell(play, move.other, subject); break;
    case Verb::Attack: attack(play); break;
    case Verb::Defend: defend(play); break;
    case Verb::Flee: flee(play); break;
    }
}

/// Runs `change` and all that follows from it.
template <class Change>
void step(Play& play, bool takesTurn, const Change& change) {
    try {
        play.world.set(Global::Moved, 0);
        play.hasArrived = !awaitsArrival(play.world);
        change();
        if (!runConsequences(play, Fights::Wait)) {
            return;
        }
        if (takesTurn && !play.isFree && !isAsking(play) && !play.world.talk()) {
            if (play.isIntroDue) [[unlikely]] {
                tellIntroIfDue(play);
            }
            passTurn(play);
        }
        if (!runConsequences(play, Fights::Open)) {
            return;
        }
        describeIfDue(play);
        if (isAsking(play)) {
            putQuestion(play);
        }
    } catch (const GameOver&) {
        return;
    }
}

} // namespace

void openGame(Play& play) {
    step(play, false, [&] {
        play.hasArrived = false;
        runEffects(play, play.program.setup, {});
        if (play.program.prologue != none) {
            return;
        }
        play.isIntroDue = true;
        if (!isOpeningHeld(play.world)) {
            tellIntroIfDue(play);
        }
        if (!play.hasArrived) {
            travel(play, play.program.start);
        }
    });
}

void makeMove(Play& play, const Move& move, std::string_view answer) {
    play.move = move;
    if (isOpeningHeld(play.world)) [[unlikely]] {
        play.isIntroDue = play.isLookDue = true;
    }
    step(play, move.verb != Verb::Inspect, [&] { perform(play, move, answer); });
}

void intervene(Play& play, const std::function<void()>& change) {
    step(play, false, change);
}

void resumeGame(Play& play) {
    if (const Index ending = play.world.get(Global::Ending); ending != none) {
        step(play, false, [&] { endGame(play, ending); });
        return;
    }
    step(play, false, [&] {
        const ScopedValue peeking(play.peeking, true);
        describeLocation(play);
        if (const Encounter* talk = play.world.talk(); talk && talk->stage == Encounter::Stage::Offering) {
            tellNode(play);
        }
    });
}

} // namespace wend
