#include "runtime/play/screen_builder.h"

#include "runtime/base/unicode.h"
#include "runtime/play/combatants.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/inflection.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/rules/presence.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/stats.h"
#include "runtime/rules/talk.h"
#include "runtime/rules/trade.h"
#include "runtime/rules/travel.h"

#include <algorithm>
#include <cstddef>
#include <vector>

namespace wend {
namespace {

bool isTrade(Verb verb) {
    return verb == Verb::Buy || verb == Verb::Sell;
}

std::string builtInLabel(Play& play, const Move& move) {
    const auto message = static_cast<Message>(static_cast<int>(move.verb) - static_cast<int>(Verb::Answer));
    if (!isTrade(move.verb)) {
        return phrase(play, message, {move.subject});
    }
    const double price =
        move.verb == Verb::Buy ? askingPrice(play, move.subject) : offeredPrice(play, move.other, move.subject);
    return phrase(play, message, {move.subject, move.other},
                  {price, nameAfterAmount(play.program, play.program.entity(move.other).shop.currency, price)});
}

ThingView viewOf(Play& play, ThingId thing, const std::vector<ThingId>& present) {
    const compiled::Entity& entity = play.program.entity(thing);
    const ThingId holder = play.world.holder(thing);
    return {entity.id,
            nameApart(play, thing, present),
            play.program.isEntity(holder) ? play.program.idOf(holder) : "",
            entity.image,
            entity.isAgent(),
            play.world.is(thing, Flag::InUse)};
}

/// Like things are numbered from those that are carried, whose names so do not depend on what lies about.
void addThings(Play& play, const Situation& situation, Screen& screen) {
    const auto firstCarried = situation.present.begin() + static_cast<std::ptrdiff_t>(situation.firstCarried);
    std::vector<ThingId> numbered;
    numbered.reserve(situation.present.size());
    numbered.assign(firstCarried, situation.present.end());
    screen.inventory.clear();
    for (const ThingId thing : numbered) {
        screen.inventory.push_back(viewOf(play, thing, numbered));
    }
    numbered.insert(numbered.end(), situation.present.begin(), firstCarried);
    screen.here.clear();
    for (auto thing = situation.present.begin(); thing != firstCarried; ++thing) {
        screen.here.push_back(viewOf(play, *thing, numbered));
    }
}

std::optional<Counterpart> counterpart(Play& play, ThingId thing) {
    if (thing == none) {
        return std::nullopt;
    }
    const compiled::Entity& entity = play.program.entity(thing);
    Counterpart view{entity.id, entity.name, entity.image, {}};
    const ValueRef health = valueOf(play, thing, Program::healthName);
    if (const Value value = read(play, health); health.stored != none && value.is(Value::Kind::Number)) {
        view.health = value.number();
        view.fullHealth = std::max(value.number(), play.program.initialValues[health.stored].number());
    }
    return view;
}

void addStatus(Play& play, Screen& screen) {
    const Program& program = play.program;
    screen.stats.clear();
    for (const Index index : program.stats) {
        if (const compiled::Formula* condition = program.variables[index].shownIf;
            !condition || isShown(play.world, condition)) {
            screen.stats.push_back(statOf(play, index));
        }
    }
    screen.slots.resize(program.slots.size());
    for (std::size_t i = 0; i < program.slots.size(); ++i) {
        screen.slots[i] = {program.slots[i].id, program.slots[i].name, program.slots[i].holds, {}};
    }
    for (const ThingId used : play.world.agenda().inUse) {
        if (const compiled::Entity& entity = program.entity(used); entity.slot != none) {
            screen.slots[entity.slot].things.emplace_back(entity.id);
        }
    }
    screen.load = program.capacity ? carriedWeight(play) : 0;
    screen.capacity = program.capacity ? std::optional(amountOf(play, *program.capacity, {})) : std::nullopt;
}

std::string timeInWords(Play& play) {
    const compiled::Clock& clock = play.program.clock;
    const World& world = play.world;
    const int daytime = wordIn<int>(daytimeNames, world.stored(clock.daytime).text()).value_or(0);
    std::string word = phrase(play, static_cast<Message>(static_cast<int>(Message::Dawn) + daytime));
    return phrase(play, Message::Time, {},
                  {world.stored(clock.day), std::move(word), world.stored(clock.hour), world.stored(clock.minute)});
}

void addPlace(const Play& play, Screen& screen) {
    const compiled::Location& here = play.program.location(play.world.here());
    screen.location = here.id;
    screen.locationName = here.name;
    screen.image = here.image;
    screen.music = here.music;
    for (ThingId around = here.parent; around != none; around = play.program.location(around).parent) {
        screen.image = screen.image.empty() ? play.program.location(around).image : screen.image;
        screen.music = screen.music.empty() ? play.program.location(around).music : screen.music;
    }
}

/// What a click on a link should do now; empty if its target is not on offer.
std::string commandFor(Play& play, const Situation& situation, const Screen& screen, const std::string& target) {
    const ThingId thing = play.program.findThing(target);
    std::size_t index = 0;
    for (const Possibility& possibility : situation.moves) {
        if (possibility.locked) {
            continue;
        }
        const Offer& offer = screen.moves[index++];
        const Move& move = possibility.move;
        if (offer.id == target && thing == none) {
            return offer.id;
        }
        if (offer.target == target && situation.mode == Mode::Explore) {
            return "focus " + target;
        }
        if (move.verb == Verb::Go && play.program.isLocation(thing) &&
            destinationOf(play, move.subject, play.program.location(move.subject).exits[move.index]) == thing) {
            return offer.id;
        }
    }
    return {};
}

} // namespace

Stat statOf(Play& play, Index variable) {
    const compiled::Variable& declared = play.program.variables[variable];
    const Value value = declared.boosted ? evaluate(play, *declared.boosted, {}) : readVariable(play, variable);
    const auto bound = [&](const compiled::Formula* formula) {
        return formula ? std::optional(amountOf(play, *formula, {})) : std::nullopt;
    };
    std::string text =
        value.is(Value::Kind::Boolean) ? phrase(play, value.flag() ? Message::Yes : Message::No) : shown(play, value);
    // The blow that kills may take more health than there was.
    if (variable == play.program.health && value.number() < 0) {
        text = "0";
    }
    return {declared.id, declared.name, value, std::move(text), bound(declared.min), bound(declared.max)};
}

bool isShown(World& world, const compiled::Formula* condition) {
    try {
        Play play(world);
        play.peeking = true;
        return holds(play, condition, {});
    } catch (const ScriptError&) {
        return true;
    }
}

std::string protagonistName(const World& world) {
    const Program& program = world.program();
    return program.character.name == none ? program.protagonistThing.name : world.stored(program.character.name).text();
}

void describeOffer(Play& play, const Possibility& possibility, Offer& offer) {
    const Move& move = possibility.move;
    const compiled::Option* option = possibility.option;
    const Scope scope{move.subject, move.other};
    appendMoveId(offer.id, play.program, possibility);
    if (!option) {
        offer.label = builtInLabel(play, move);
    } else if (option->label) {
        offer.label = phrase(play, option->label, scope);
    } else {
        offer.label += option->id;
    }
    if (move.verb == Verb::Go) {
        offer.direction = play.program.location(move.subject).exits[move.index].direction;
    } else if (move.verb == Verb::Do && move.other != none) {
        const compiled::Action& action = *play.program.thing(move.subject).actions[move.index];
        if (action.withKind != none && !action.labelNamesOther) {
            offer.label = phrase(play, Message::MoveWith, scope, {offer.label});
        }
    }
    if (option && move.verb <= Verb::Say) {
        offer.listed = option->listed;
    }
    if (const ThingId target = isTrade(move.verb) ? move.other : move.subject;
        move.verb != Verb::Say && play.program.isEntity(target)) {
        offer.target = play.program.entity(target).id;
    }
    if (play.program.rolePlaying.hasNotes) {
        annotateOffer(play, possibility, offer);
    }
    if (possibility.obstacle) {
        const ThingId joined = play.program.entity(move.subject).joins;
        offer.reason = phrase(play, *possibility.obstacle, {joined == none ? move.subject : joined, move.other});
    } else if (possibility.locked && option) {
        offer.reason = phrase(play, option->locked, scope);
    }
}

void buildScreen(Play& play, const Situation& situation, Screen& screen) {
    const ScopedValue peeking(play.peeking, true);
    screen.mode = situation.mode;
    addPlace(play, screen);
    screen.isPrologue = isInPrologue(play.world) || isOpeningHeld(play.world);
    if (play.program.clock.exists()) {
        screen.time = screen.isPrologue ? "" : timeInWords(play);
    }
    screen.moves.clear();
    screen.locked.clear();
    for (const Possibility& possibility : situation.moves) {
        describeOffer(play, possibility, (possibility.locked ? screen.locked : screen.moves).emplace_back());
    }
    addThings(play, situation, screen);
    addStatus(play, screen);
    screen.speaker = counterpart(play, situation.mode == Mode::Dialogue ? currentSpeaker(play) : none);
    screen.foe = counterpart(play, play.world.fight() ? play.world.fight()->partner : none);
    addCombatants(play, screen);
    screen.answerKind = situation.mode == Mode::Question ? answerKind(play) : Value::Kind::Text;
    screen.ending.reset();
    if (situation.mode == Mode::Ended) {
        const compiled::Ending& ending = play.program.endings[play.world.get(Global::Ending)];
        screen.ending = EndingView{ending.id, ending.name, ending.outcome};
    }
}

void resolveLinks(Play& play, const Situation& situation, const Screen& screen, Passage& passage) {
    const ScopedValue peeking(play.peeking, true);
    for (Passage::Mark& mark : passage.marks) {
        if (mark.style == Passage::Style::Link) {
            mark.command = commandFor(play, situation, screen, mark.command);
        }
    }
    std::erase_if(passage.marks,
                  [](const Passage::Mark& mark) { return mark.style == Passage::Style::Link && mark.command.empty(); });
}

std::string fullLabel(Play& play, const Move& move, const Offer& offer) {
    const bool isOfEncounter = play.world.fight() && play.program.isEntity(move.subject) &&
                               play.program.entity(move.subject).encounter != none;
    if (offer.target.empty() || isTrade(move.verb) || move.verb >= Verb::Attack || isOfEncounter) {
        return offer.label;
    }
    std::string label = phrase(play, Message::MoveOn, {move.subject}, {offer.label});
    capitalise(label, 0, play.program.language());
    return label;
}

} // namespace wend
