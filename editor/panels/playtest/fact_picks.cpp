#include "editor/panels/playtest/fact_picks.h"

#include "editor/analysis/words/source_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

namespace wend::playtest {
namespace {

Pick pickOfLines(Playtest& playtest, const QString& label, const QString& detail, Tone tone,
                 std::vector<std::string> lines) {
    return {label, detail, tone, [&playtest, all = std::move(lines)] { playtest.insert(all); }};
}

/// The inventory and the present location come first, since a play-test most often wants a thing at hand.
Picks placePicks(Playtest& playtest, const World& world, const Fact& fact) {
    const Program& program = world.program();
    Picks picks;
    const auto add = [&](ThingId place) {
        picks.fixed.push_back(pickOfLines(
            playtest, nameOfPlace(program, place), place == world.here() ? QObject::tr("here") : QString(),
            program.isEntity(place) ? Tone::Entity : Tone::Location, {fact.change(program, program.idOf(place))}));
    };
    const bool isOfEntity = fact.kind == Fact::Kind::Place;
    if (isOfEntity) {
        add(program.protagonist());
        add(world.here());
        add(none);
    }
    // The locations come first, then the entities, which only an entity can be in.
    const ThingId end = isOfEntity ? program.protagonist() : program.firstEntity();
    for (ThingId place = 0; place < end; ++place) {
        if (!isOfEntity || (place != fact.subject && place != world.here())) {
            add(place);
        }
    }
    return picks;
}

Picks slotPicks(Playtest& playtest, const World& world, const Fact& fact) {
    const Program& program = world.program();
    Picks picks;
    for (ThingId thing = program.firstEntity(); program.isEntity(thing); ++thing) {
        const compiled::Entity& entity = program.entity(thing);
        if (entity.slot != fact.subject) {
            continue;
        }
        if (world.is(thing, Flag::InUse)) {
            picks.fixed.push_back(pickOfLines(playtest, QObject::tr("Stop using %1").arg(toQt(entity.name)), {},
                                              Tone::Muted, {"set using(" + entity.id + ") false"}));
            continue;
        }
        std::vector<std::string> lines{fact.change(program, entity.id)};
        if (world.holder(thing) != program.protagonist()) {
            lines.insert(lines.begin(), "put " + entity.id + " inventory");
        }
        picks.fixed.push_back(pickOfLines(playtest, toQt(entity.name), nameOfPlace(program, world.holder(thing)),
                                          Tone::Entity, std::move(lines)));
    }
    return picks;
}

QString promptFor(World& world, const Fact& fact) {
    if (fact.kind == Fact::Kind::Dice) {
        return QObject::tr("What the next dice show, as in 6 1");
    }
    if (fact.kind == Fact::Kind::Timer) {
        return QObject::tr("Turns left, or 0 to cancel it");
    }
    return QObject::tr("A new value; it is %1 now").arg(toQt(sourceOf(world.program(), fact.stored(world))));
}

} // namespace

Picks picksForFact(Playtest& playtest, World& world, const Fact& fact) {
    if (fact.kind == Fact::Kind::Location || fact.kind == Fact::Kind::Place) {
        return placePicks(playtest, world, fact);
    }
    if (fact.kind == Fact::Kind::Slot) {
        return slotPicks(playtest, world, fact);
    }
    const Value value = fact.stored(world);
    Picks picks;
    if (value.is(Value::Kind::Boolean)) {
        const char* opposite = value.flag() ? "false" : "true";
        picks.fixed.push_back(pickOfLines(playtest, value.flag() ? QObject::tr("Set to no") : QObject::tr("Set to yes"),
                                          {}, Tone::Logic, {fact.change(world.program(), opposite)}));
        return picks;
    }
    picks.prompt = promptFor(world, fact);
    picks.forTyped = [&playtest, program = playtest.program(), fact,
                      isText = value.is(Value::Kind::Text)](const QString& typed) {
        const std::string source = isText ? script::textLiteral(toStd(typed)) : toStd(typed);
        return source.empty() ? std::vector<Pick>()
                              : std::vector{pickOfLines(playtest, QObject::tr("Set to %1").arg(toQt(source)), {},
                                                        Tone::Logic, {fact.change(*program, source)})};
    };
    return picks;
}

Picks picksForInventory(Playtest& playtest, World& world) {
    const Program& program = world.program();
    Picks picks;
    for (ThingId thing = program.firstEntity(); program.isEntity(thing); ++thing) {
        if (const compiled::Entity& entity = program.entity(thing);
            entity.portable && world.holder(thing) != program.protagonist()) {
            picks.fixed.push_back(pickOfLines(playtest, toQt(entity.name), nameOfPlace(program, world.holder(thing)),
                                              Tone::Entity, {"put " + entity.id + " inventory"}));
        }
    }
    return picks;
}

} // namespace wend::playtest
