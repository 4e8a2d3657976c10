#include "runtime/rules/combat.h"

#include "runtime/base/numbers.h"
#include "runtime/rules/actions.h"
#include "runtime/rules/belongings.h"
#include "runtime/rules/effects.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/travel.h"

#include <cmath>

namespace wend {
namespace {

using Stage = Encounter::Stage;

struct Rolled {
    Value result;
    /// "4 + 2"
    std::string dice;
};

const compiled::Combat& rulesOf(const Play& play) {
    return play.program.entity(play.foe).combat;
}

Rolled rollFor(Play& play, const compiled::Formula& formula, bool foeAttacks, Types wanted) {
    const ScopedValue side(play.foeAttacks, foeAttacks);
    const ScopedValue place(play.place, formula.place);
    const Observed observed(play, Activity::Formula, formula.place);
    play.rolled.clear();
    Rolled rolled{evaluate(play, formula.root, {play.foe}), {}};
    require(play, rolled.result, wanted);
    for (std::size_t i = 0; play.writer && play.tellsDice && i < play.rolled.size(); ++i) {
        rolled.dice += (i == 0 ? "" : " + ") + std::to_string(play.rolled[i]);
    }
    return rolled;
}

/// Gives whether the protagonist won the opposed roll. Losing it leaves the protagonist open to the foe's blow.
bool winsContest(Play& play, const compiled::Formula& contest) {
    const Rolled yours = rollFor(play, contest, false, type::number);
    const Rolled theirs = rollFor(play, contest, true, type::number);
    if (play.tellsDice) {
        report(play, Message::Contest, {play.foe}, {yours.result, yours.dice, theirs.result, theirs.dice});
    }
    const double lead = compareAsPrinted(yours.result.number(), theirs.result.number());
    if (lead == 0) {
        report(play, Message::Tie, {play.foe});
    } else if (lead < 0) {
        play.world.changeEncounter().stage = Stage::Exposed;
    }
    return lead > 0;
}

void strike(Play& play, bool halved) {
    const ThingId foe = play.foe;
    const ScopedValue side(play.foeAttacks, true);
    if (runInstead(play, Event::Strike, {foe})) {
        return;
    }
    const Rolled blow = rollFor(play, *rulesOf(play).damage, true, type::number);
    const double full = std::max(0.0, blow.result.number());
    const double damage = halved ? std::floor(asPrinted(full) / 2) : full;
    if (asPrinted(damage) > 0) {
        report(play, Message::Struck, {foe}, {damage, blow.dice});
        addTo(play, {play.program.health}, -damage);
    } else {
        report(play, Message::Dodged, {foe}, {blow.dice});
    }
    fireEvent(play, Event::Strike, {foe});
}

void abandonFights(Play& play) {
    Agenda& agenda = play.world.changeAgenda();
    agenda.open.reset();
    std::erase_if(agenda.queued, [](const Encounter& encounter) { return encounter.isFight(); });
}

bool isBeaten(Play& play, ThingId entity) {
    const ValueRef health = valueOf(play, entity, Program::healthName);
    const Value value = read(play, health);
    return health.stored != none && value.is(Value::Kind::Number) && asPrinted(value.number()) <= 0 &&
           !play.world.is(entity, Flag::Destroyed);
}

void fell(Play& play, ThingId foe) {
    if (play.world.fight() && play.world.fight()->partner == foe) {
        report(play, Message::Victory, {foe});
    }
    destroy(play, foe);
}

} // namespace

void beginFight(Play& play, Encounter fight) {
    if (!isPresent(play, fight.partner)) {
        return;
    }
    play.foe = fight.partner;
    play.world.changeAgenda().open = fight;
    if (play.program.entity(fight.partner).encounter == none) {
        report(play, Message::FightBegins, {fight.partner});
    } else if (play.writer) {
        report(play, Message::EncounterBegins, {fight.partner},
               {namesOfFoes(play, fight.partner, play.program.grammar.objectCase())});
    }
    fireEvent(play, Event::Fight, {fight.partner});
}

void attack(Play& play) {
    const ThingId foe = play.foe;
    const compiled::Combat& rules = rulesOf(play);
    if (rules.contest && !winsContest(play, *rules.contest)) {
        return;
    }
    const Rolled blow = rollFor(play, *rules.damage, false, type::number);
    const double damage = blow.result.number();
    const ValueRef health = valueOf(play, foe, Program::healthName);
    if (asPrinted(damage) > 0) {
        report(play, Message::Hit, {foe}, {damage, blow.dice});
        addTo(play, health, -damage);
    } else {
        report(play, Message::Miss, {foe}, {blow.dice});
    }
    fireEvent(play, Event::Attack, {foe});
    if (asPrinted(damage) > 0 && health.stored == none) {
        fell(play, foe);
    }
}

void defend(Play& play) {
    play.world.changeEncounter().stage = Stage::Guarded;
    report(play, Message::Braces, {play.foe});
    fireEvent(play, Event::Defend, {play.foe});
}

void flee(Play& play) {
    const ThingId foe = play.foe;
    const Rolled attempt = rollFor(play, *rulesOf(play).flee, false, type::boolean);
    if (!attempt.result.flag()) {
        play.world.changeEncounter().stage = Stage::Exposed;
        report(play, Message::FleeFailed, {foe}, {attempt.dice});
        return;
    }
    report(play, Message::Fled, {foe}, {attempt.dice});
    abandonFights(play);
    travel(play, play.world.get(Global::Previous));
    fireEvent(play, Event::Flee, {foe});
}

void finishRound(Play& play) {
    const Stage stage = std::exchange(play.world.changeEncounter().stage, Stage::Facing);
    if (stage != Stage::Moved || !rulesOf(play).contest) {
        strike(play, stage == Stage::Guarded);
    }
    if (play.world.fight()) {
        play.world.changeEncounter().braced = stage == Stage::Guarded;
    }
}

bool resolveCombat(Play& play) {
    while (!play.wounded.empty()) {
        const ThingId entity = play.wounded.front();
        play.wounded.erase(play.wounded.begin());
        if (play.program.entity(entity).fights && isBeaten(play, entity)) {
            fell(play, entity);
            return true;
        }
    }
    if (!play.world.fight()) {
        return false;
    }
    const Encounter fight = *play.world.fight();
    if (isBeaten(play, fight.partner)) {
        fell(play, fight.partner);
    } else if (isOvercome(play.world, fight.partner)) {
        play.world.changeAgenda().open.reset();
        resume(play, fight.then);
    } else if (isOutOfHealth(play)) {
        abandonFights(play);
        const ScopedValue side(play.foeAttacks, true);
        fireEvent(play, Event::Defeat, {fight.partner});
    } else if (!isPresent(play, fight.partner)) {
        play.world.changeAgenda().open.reset();
    } else {
        return false;
    }
    return true;
}

bool isOvercome(const World& world, ThingId foe) {
    const Program& program = world.program();
    const Index encounter = program.entity(foe).encounter;
    return world.is(foe, Flag::Destroyed) ||
           (encounter != none && program.rolePlaying.encounters[encounter].repeats && world.holder(foe) == none);
}

bool isOutOfHealth(Play& play) {
    return play.program.health != none && asPrinted(readVariable(play, play.program.health).number()) <= 0;
}

} // namespace wend
