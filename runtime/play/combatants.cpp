#include "runtime/play/combatants.h"

#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/reports.h"
#include "runtime/rules/stats.h"

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <utility>
#include <vector>

namespace wend {

namespace {

std::vector<ActiveStatus> statusesOf(Play& play, ThingId bearer) {
    std::vector<ActiveStatus> active;
    for (const compiled::Status& status : play.program.rolePlaying.statuses) {
        const Index stored = bearer == play.program.protagonist()
                                 ? status.variable
                                 : play.program.entity(bearer).stored(status.valueName);
        const double count = stored == none ? 0 : play.world.stored(stored).number();
        const int left = static_cast<int>(std::clamp<double>(count, 0, limits::largestRandom));
        if (left > 0) {
            active.push_back(
                {status.id, status.name, left,
                 phrase(play, status.countsRounds ? Message::RoundsLeft : Message::TurnsLeft, {}, {left})});
        }
    }
    return active;
}

/// Where healing stops. It does not follow health that an effect has set higher.
double fullHealthOf(const Play& play, const compiled::Entity& fighter) {
    const Index name = play.program.findValueName("full_health");
    if (const Index own = name == none ? none : fighter.stored(name); own != none) {
        return play.world.stored(own).number();
    }
    return play.program.initialValues[fighter.stored(Program::healthName)].number();
}

void addCombatant(Play& play, ThingId fighter, bool isFoe, Screen& screen) {
    const compiled::Entity& entity = play.program.entity(fighter);
    const ValueRef health = valueOf(play, fighter, Program::healthName);
    const bool isMissing = !entity.fightsFromOffstage() && !isPresent(play, fighter);
    if (health.stored == none || (isMissing && (!isFoe || !play.world.is(fighter, Flag::Destroyed)))) {
        return;
    }
    Combatant& shown = screen.combatants.emplace_back();
    shown.id = entity.id;
    shown.name = nameOf(play, fighter);
    shown.image = entity.image;
    shown.isFoe = isFoe;
    shown.hasFallen = !isStanding(play, fighter);
    shown.health = shown.hasFallen ? 0 : read(play, health).number();
    shown.fullHealth = fullHealthOf(play, entity);
    if (!shown.hasFallen) {
        shown.statuses = statusesOf(play, fighter);
    }
    if (isFoe) {
        shown.turnTo = phrase(play, Message::TurnTo, {fighter});
    }
}

const compiled::Ability* abilityOf(const Program& program, const Move& move) {
    return move.verb == Verb::Do ? program.thing(move.subject).actions[move.index]->ability : nullptr;
}

} // namespace

void addCombatants(Play& play, Screen& screen) {
    const compiled::RolePlaying& rules = play.program.rolePlaying;
    if (rules.encounters.empty() && rules.statuses.empty()) {
        return;
    }
    screen.combatants.clear();
    screen.statuses = statusesOf(play, play.program.protagonist());
    const ThingId partner = play.world.fight() ? play.world.fight()->partner : none;
    if (partner != none && play.program.entity(partner).encounter != none) {
        const std::vector<ThingId>& foes = rules.encounters[play.program.entity(partner).encounter].foes;
        for (const ThingId foe : foes) {
            addCombatant(play, foe, true, screen);
        }
        for (const ThingId companion : rules.companions) {
            if (std::find(foes.begin(), foes.end(), companion) == foes.end()) {
                addCombatant(play, companion, false, screen);
            }
        }
    } else if (partner != none && (!screen.statuses.empty() || !statusesOf(play, partner).empty())) {
        addCombatant(play, partner, true, screen);
    }
    const std::string_view chosen = std::exchange(screen.target, {});
    chooseTarget(screen, chosen);
    for (std::size_t i = 0; screen.target.empty() && i < screen.combatants.size(); ++i) {
        chooseTarget(screen, screen.combatants[i].id);
    }
}

void annotateOffer(Play& play, const Possibility& possibility, Offer& offer) {
    const Move& move = possibility.move;
    if (move.verb > Verb::Say || !possibility.option) {
        return;
    }
    const compiled::Ability* ability = abilityOf(play.program, move);
    if (!ability || !ability->isAttack) {
        offer.note = noteOn(play, *possibility.option, ability, {move.subject, move.other});
    }
    if (!ability || ability->target == none) {
        return;
    }
    if (ability->aim == Aim::OneFoe) {
        offer.aim = play.program.entity(ability->target).id;
    }
    if (!ability->isAttack) {
        offer.label = phrase(play, Message::AimedAt, {ability->target}, {offer.label});
    }
}

bool chooseTarget(Screen& screen, std::string_view id) {
    for (const Combatant& combatant : screen.combatants) {
        if (combatant.id == id && combatant.isFoe && !combatant.hasFallen) {
            screen.target = combatant.id;
            return true;
        }
    }
    return false;
}

void joinReports(Passage& passage) {
    const auto isPlainReport = [&](const Paragraph& paragraph) {
        const auto opensIt = [&](const Passage::Mark& mark) {
            return mark.style == Passage::Style::Strong && mark.begin <= paragraph.begin && mark.end > paragraph.begin;
        };
        return paragraph.role == Role::Report && paragraph.block == script::Block::Plain &&
               std::none_of(passage.marks.begin(), passage.marks.end(), opensIt);
    };
    std::vector<Paragraph>& paragraphs = passage.paragraphs;
    for (std::size_t i = 1; i < paragraphs.size();) {
        const std::uint32_t gap = paragraphs[i - 1].end;
        if (!isPlainReport(paragraphs[i - 1]) || !isPlainReport(paragraphs[i]) || paragraphs[i].begin != gap + 2) {
            ++i;
            continue;
        }
        // A space takes the place of the blank line, so all that follows moves up by one.
        passage.text.replace(gap, 2, " ");
        const auto moveUp = [gap](auto& range) {
            range.begin -= range.begin > gap ? 1 : 0;
            range.end -= range.end > gap ? 1 : 0;
        };
        std::for_each(passage.marks.begin(), passage.marks.end(), moveUp);
        std::for_each(paragraphs.begin(), paragraphs.end(), moveUp);
        paragraphs[i - 1].end = paragraphs[i].end;
        paragraphs.erase(paragraphs.begin() + static_cast<std::ptrdiff_t>(i));
    }
}

int rankInEncounter(const Program& program, const Move& move) {
    if (move.verb == Verb::Defend || move.verb == Verb::Flee) {
        return 3;
    }
    if (move.verb != Verb::Do) {
        return 2;
    }
    const compiled::Ability* ability = abilityOf(program, move);
    return ability && ability->isAttack ? 0 : 1;
}

} // namespace wend
