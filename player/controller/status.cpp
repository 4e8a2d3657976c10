#include "player/controller/status.h"

#include "player/controller/story.h"
#include "runtime/program/program.h"
#include "runtime/state/state.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace wend::controller {
namespace {

std::string numberIn(const Program& game, double number) {
    std::string digits = formatNumber(number);
    if (game.grammar.writesDecimalComma()) {
        std::replace(digits.begin(), digits.end(), '.', ',');
    }
    return digits;
}

Readout meter(const Program& game, std::string_view name, double value, double least, double most) {
    // A sum of tenths is seldom exact.
    value = std::round(value * 100) / 100;
    if (most <= least) {
        return {std::string(name), numberIn(game, value), {}};
    }
    return {std::string(name), numberIn(game, value) + " / " + numberIn(game, most),
            std::clamp((value - least) / (most - least), 0.0, 1.0)};
}

/// What a health with no maximum is measured against: its first value, unless that may not be the player's full health.
double assumedFullHealth(const Program& program, double health) {
    const model::Creation& creation = program.source.header->creation;
    const bool isChosen = !program.source.records(model::Collection::Classes).empty() || !creation.rolled.empty() ||
                          !creation.raised.empty();
    const double first = program.initialValues[program.health].number();
    return isChosen || health > first ? 0 : first;
}

/// Health counts in a combat even where it is no shown stat.
std::optional<Readout> ownHealth(const Session& session) {
    const Program& program = session.program();
    if (program.health == none) {
        return std::nullopt;
    }
    const compiled::Variable& variable = program.variables[program.health];
    try {
        const double value = session.evaluate(variable.id).number();
        double most = assumedFullHealth(program, value);
        if (variable.max) {
            most = session.evaluate(program.source.variables()[program.health].max.text).number();
        }
        return meter(program, variable.name, std::max(0.0, value), 0, most);
    } catch (const InputError&) {
        return std::nullopt;
    }
}

const ThingView* findThing(const Screen& screen, std::string_view id) {
    for (const std::vector<ThingView>* things : {&screen.here, &screen.inventory}) {
        for (const ThingView& thing : *things) {
            if (thing.id == id) {
                return &thing;
            }
        }
    }
    return nullptr;
}

std::string ownName(const Session& session) {
    const std::string name = session.protagonistName();
    return name.empty() ? session.wording(Message::You) : name;
}

std::vector<std::string> statusLabels(const Session& session, const std::vector<ActiveStatus>& statuses) {
    std::vector<std::string> labels;
    labels.reserve(statuses.size());
    for (const ActiveStatus& status : statuses) {
        labels.push_back(session.wording(Message::ListComma, {std::string(status.name), status.duration}));
    }
    return labels;
}

std::vector<Side> sidesOf(const Session& session) {
    const Screen& screen = session.screen();
    Side foes{session.wording(Message::AgainstYou), {}};
    Side party{session.wording(Message::WithYou), {}};
    Fighter& own = party.fighters.emplace_back();
    own.health = ownHealth(session).value_or(Readout());
    own.health.name = ownName(session);
    own.statuses = statusLabels(session, screen.statuses);
    for (const Combatant& combatant : screen.combatants) {
        Fighter& fighter = (combatant.isFoe ? foes : party).fighters.emplace_back();
        fighter.health = meter(session.program(), combatant.name, combatant.health, 0, combatant.fullHealth);
        fighter.image = combatant.image;
        fighter.hasFallen = combatant.hasFallen;
        fighter.isTarget = combatant.id == screen.target;
        fighter.statuses = statusLabels(session, combatant.statuses);
        if (combatant.hasFallen) {
            fighter.health.text = session.wording(Message::Fallen);
        } else if (combatant.isFoe && !fighter.isTarget) {
            fighter.command = "focus " + std::string(combatant.id);
            fighter.commandLabel = combatant.turnTo;
        }
    }
    return {std::move(foes), std::move(party)};
}

std::vector<Portrait> portraitsOf(const Session& session) {
    const Screen& screen = session.screen();
    if (screen.mode == Mode::Combat && screen.foe) {
        const std::optional<Readout> own = ownHealth(session);
        Portrait foe{std::string(screen.foe->name), screen.foe->image, {}};
        if (screen.foe->health) {
            foe.health = meter(session.program(), own ? own->name : "", *screen.foe->health, 0, screen.foe->fullHealth);
        }
        return {{ownName(session), {}, own}, foe};
    }
    if (screen.speaker) {
        return {{std::string(screen.speaker->name), screen.speaker->image, {}}};
    }
    if (hasThingInFocus(screen)) {
        const ThingView* thing = findThing(screen, screen.interactions.back().id);
        return {{screen.interactions.back().title, thing ? thing->image : "", {}}};
    }
    return {};
}

Readout slotReadout(const Session& session, const SlotView& slot) {
    const Program& program = session.program();
    std::string names;
    for (const std::string_view id : slot.things) {
        const ThingView* inView = findThing(session.screen(), id);
        const std::string& name = inView ? inView->name : program.thing(program.findThing(id)).name;
        names = names.empty() ? name : session.wording(Message::ListComma, {names, name});
    }
    return {std::string(slot.name), names.empty() ? session.wording(Message::EmptySlot) : names, {}};
}

ReadoutGroup groupOf(const Aside& aside, const Program& game) {
    ReadoutGroup group{aside.heading, {}};
    for (const Stat& stat : aside.stats) {
        group.readouts.push_back(readoutOf(stat, game));
    }
    for (const std::string& objective : aside.objectives) {
        group.readouts.push_back({objective, {}, {}});
    }
    return group;
}

} // namespace

Readout readoutOf(const Stat& stat, const Program& game) {
    if (stat.max && stat.value.is(Value::Kind::Number)) {
        Readout readout = meter(game, stat.name, stat.value.number(), stat.min.value_or(0), *stat.max);
        // The stat's own text stands for its number.
        readout.text = readout.fraction ? stat.text + " / " + numberIn(game, *stat.max) : stat.text;
        return readout;
    }
    return {std::string(stat.name), stat.text, {}};
}

Status statusOf(const Session& session) {
    const Screen& screen = session.screen();
    Status status;
    for (const Stat& stat : screen.stats) {
        status.stats.push_back(readoutOf(stat, session.program()));
    }
    for (const SlotView& slot : screen.slots) {
        status.slots.push_back(slotReadout(session, slot));
    }
    if (screen.capacity) {
        status.load = meter(session.program(), session.wording(Message::Carrying), screen.load, 0, *screen.capacity);
    }
    if (screen.mode == Mode::Combat && !screen.combatants.empty()) {
        status.sides = sidesOf(session);
    } else {
        status.portraits = portraitsOf(session);
    }
    for (const Aside& aside : session.asides()) {
        status.groups.push_back(groupOf(aside, session.program()));
    }
    // In an encounter they are on the protagonist's card.
    for (std::size_t i = 0; status.sides.empty() && i < screen.statuses.size(); ++i) {
        status.stats.push_back({std::string(screen.statuses[i].name), screen.statuses[i].duration, {}});
    }
    return status;
}

std::string_view shownLocationName(const Session& session) {
    if (!session.program().source.header->headings || session.screen().isPrologue) {
        return {};
    }
    return session.screen().locationName;
}

std::vector<MenuItem> menuOf(const Session& session) {
    if (session.screen().mode != Mode::Question || needsTypedAnswer(session.screen())) {
        std::vector<MenuItem> menu = session.menu();
        std::erase_if(menu, [&](const MenuItem& item) { return isReplacedByLink(session, item.command); });
        return menu;
    }
    return {{MenuItem::Kind::Move, session.wording(Message::Yes), "answer true", {}},
            {MenuItem::Kind::Move, session.wording(Message::No), "answer false", {}}};
}

bool needsTypedAnswer(const Screen& screen) {
    return screen.mode == Mode::Question && screen.answerKind != Value::Kind::Boolean;
}

bool hasThingInFocus(const Screen& screen) {
    return screen.mode == Mode::Explore && screen.interactions.size() > 1;
}

std::string verdictOf(const Session& session) {
    const std::optional<EndingView>& ending = session.screen().ending;
    std::string verdict;
    if (ending && ending->outcome != Outcome::Neutral) {
        verdict = session.wording(ending->outcome == Outcome::Win ? Message::Won : Message::Lost);
    }
    if (const std::string turns = session.wording(Message::Turns);
        session.program().source.header->turns && !turns.empty()) {
        verdict += verdict.empty() ? "" : " · ";
        verdict += labelled(session, turns, std::to_string(session.state().cells[State::at(Global::Turn)]));
    }
    return verdict;
}

std::string labelled(const Session& session, const std::string& label, const std::string& value) {
    return label.empty() || value.empty() ? label + value : session.wording(Message::Labelled, {label, value});
}

std::string closingLineOf(const Session& session) {
    const std::optional<EndingView>& ending = session.screen().ending;
    const std::string words = session.wording(Message::TheEnd);
    return ending && ending->name != words ? words : "";
}

} // namespace wend::controller
