#include "editor/analysis/replay/facts.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/words/source_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/program/lowering.h"
#include "runtime/program/widening.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"

namespace wend::playtest {
namespace {

Index storedIndexOf(const Program& program, const Fact& fact) {
    if (fact.kind == Fact::Kind::Value) {
        return program.thing(fact.subject).stored(fact.name);
    }
    return fact.kind == Fact::Kind::Variable ? fact.subject : none;
}

Value contentsOfSlot(const World& world, Index slot) {
    Value::Items used;
    for (const ThingId entity : world.agenda().inUse) {
        if (world.program().entity(entity).slot == slot) {
            used.push_back(Value::ofThing(entity));
        }
    }
    return used;
}

/// Names what is in the slot, or else denies all that could be.
std::string slotCondition(const World& world, Index slot) {
    const Program& program = world.program();
    const Value used = contentsOfSlot(world, slot);
    std::string condition;
    for (const Value& entity : used.items()) {
        condition += (condition.empty() ? "using(" : " and using(") + sourceOf(program, entity) + ')';
    }
    for (ThingId entity = program.firstEntity(); used.items().empty() && program.isEntity(entity); ++entity) {
        if (program.entity(entity).slot == slot && !world.is(entity, Flag::InUse)) {
            condition += (condition.empty() ? "not using(" : " and not using(") + program.entity(entity).id + ')';
        }
    }
    return condition;
}

std::string placeCondition(World& world, ThingId entity) {
    const std::string& id = world.program().entity(entity).id;
    if (isCarried(Play(world), entity) && world.holder(entity) == world.program().protagonist()) {
        return "has(" + id + ')';
    }
    return "inside(" + id + ", " + std::string(world.program().idOf(world.holder(entity))) + ')';
}

/// What `set` calls it; empty for a fact that is changed in another way.
std::string targetOf(const Program& program, const Fact& fact) {
    const auto called = [&](const char* function) { return function + ('(' + program.thing(fact.subject).id + ')'); };
    switch (fact.kind) {
    case Fact::Kind::Turn: return "turn";
    case Fact::Kind::Variable: return program.variables[fact.subject].id;
    case Fact::Kind::Visible: return called("visible");
    case Fact::Kind::Destroyed: return called("destroyed");
    case Fact::Kind::Visits: return called("visits");
    case Fact::Kind::Value: return program.thing(fact.subject).id + '.' + std::string(program.valueNames[fact.name]);
    default: return {};
    }
}

const compiled::Effect& effectOfTimer(const World& world, Index timer) {
    return *world.program().anchors[world.agenda().timers[timer].effect.anchor].effect;
}

} // namespace

QString wordsOfValue(const Program& program, const Value& value) {
    if (value.is(Value::Kind::Boolean)) {
        return value.flag() ? Fact::tr("yes") : Fact::tr("no");
    }
    return toQt(sourceOf(program, value));
}

QString nameOfPlace(const Program& program, ThingId thing) {
    if (thing == none) {
        return Fact::tr("Nowhere");
    }
    return thing == program.protagonist() ? Fact::tr("Inventory") : toQt(nameOfThing(program, thing));
}

ConditionWording conditionWordsOf(const Program& program) {
    return ConditionWording(program, [](std::string_view words) {
        return toStd(QCoreApplication::translate("Fields", std::string(words).c_str()));
    });
}

std::vector<Fact> Fact::about(const Program& program, ThingId thing) {
    std::vector<Fact> facts{{program.isEntity(thing) ? Kind::Place : Kind::Visits, thing}};
    for (const compiled::OwnValue& value : program.thing(thing).values) {
        facts.push_back({Kind::Value, thing, value.name});
    }
    if (program.isEntity(thing)) {
        facts.insert(facts.end(), {{Kind::Visible, thing}, {Kind::Destroyed, thing}});
    }
    return facts;
}

Value Fact::read(World& world) const {
    const Program& program = world.program();
    compiled::Expr reading;
    switch (kind) {
    case Kind::Variable: reading = lowering::variable(subject); break;
    case Kind::Value: reading = lowering::valueOf(program, lowering::thing(subject), name, none); break;
    case Kind::Destroyed: reading = lowering::call(Function::Destroyed, {lowering::thing(subject)}); break;
    default: return stored(world);
    }
    widen(program, reading);
    try {
        Play play(world);
        play.peeking = true;
        return evaluate(play, reading, {});
    } catch (const ScriptError&) {
        // A bound that cannot be worked out fails the move that meets it, which is where the author is told.
        return stored(world);
    }
}

Value Fact::stored(World& world) const {
    const Agenda& agenda = world.agenda();
    switch (kind) {
    case Kind::Location: return Value::ofThing(world.here());
    case Kind::Turn: return world.get(Global::Turn);
    case Kind::Dice: return Value::Items(agenda.forcedDice.begin(), agenda.forcedDice.end());
    case Kind::Slot: return contentsOfSlot(world, subject);
    case Kind::Timer:
        return subject < std::ssize(agenda.timers) ? agenda.timers[subject].dueTurn - world.get(Global::Turn) : 0;
    case Kind::Place: return Value::ofThing(world.holder(subject));
    case Kind::Visible: return world.is(subject, Flag::Visible);
    case Kind::Destroyed: return world.is(subject, Flag::Destroyed);
    case Kind::Visits: return world.get(subject, Cell::Counter);
    case Kind::Variable:
    case Kind::Value: break;
    }
    return world.stored(storedIndexOf(world.program(), *this));
}

QString Fact::label(const World& world) const {
    const Program& program = world.program();
    switch (kind) {
    case Kind::Location: return tr("Location");
    case Kind::Turn: return tr("Turn");
    case Kind::Dice: return tr("Next dice");
    case Kind::Variable: return toQt(program.variables[subject].name);
    case Kind::Slot: return toQt(program.slots[subject].name);
    case Kind::Timer: return tr("Timer %1").arg(subject + 1);
    case Kind::Visible: return tr("visible");
    case Kind::Destroyed: return tr("destroyed");
    case Kind::Value: return toQt(program.valueNames[name]);
    case Kind::Place:
    case Kind::Visits: break;
    }
    return nameOfPlace(program, subject);
}

QString Fact::words(World& world) const {
    const Program& program = world.program();
    const Value value = read(world);
    if (kind == Kind::Location || kind == Kind::Place) {
        return nameOfPlace(program, value.thing());
    }
    if (kind == Kind::Dice || kind == Kind::Slot) {
        QStringList items;
        for (const Value& item : value.items()) {
            items << (kind == Kind::Slot ? nameOfPlace(program, item.thing()) : toQt(sourceOf(program, item)));
        }
        return !items.isEmpty()     ? items.join(kind == Kind::Slot ? ", " : " ")
               : kind == Kind::Slot ? tr("empty")
                                    : tr("by chance");
    }
    QString source = wordsOfValue(program, value);
    if (kind == Kind::Timer) {
        return value == Value(0) ? tr("not set") : value == Value(1) ? tr("in 1 turn") : tr("in %1 turns").arg(source);
    }
    if (kind == Kind::Visits) {
        return value == Value(1) ? tr("1 visit") : tr("%1 visits").arg(source);
    }
    const Value base = stored(world);
    return base == value ? source : tr("%1 (base %2)").arg(source, wordsOfValue(program, base));
}

GamePlace Fact::place(const World& world) const {
    const Program& program = world.program();
    switch (kind) {
    case Kind::Turn:
    case Kind::Dice: return {};
    case Kind::Location: return GamePlace::ofThing(program, world.here());
    case Kind::Variable:
        if (const compiled::Place owner = program.variables[subject].owner; owner.size > 0) {
            return {program, owner};
        }
        return {model::Collection::Variables, program.variables[subject].id};
    case Kind::Slot: return {model::Collection::Slots, program.slots[subject].id};
    case Kind::Timer: return {program, effectOfTimer(world, subject).place};
    default: return GamePlace::ofThing(program, subject);
    }
}

std::string Fact::expression(World& world) const {
    switch (kind) {
    case Kind::Location: return "here";
    case Kind::Slot: return slotCondition(world, subject);
    case Kind::Place: return placeCondition(world, subject);
    default: return targetOf(world.program(), *this);
    }
}

std::string Fact::expectation(World& world) const {
    std::string source = expression(world);
    if (source.empty() || kind == Kind::Slot || kind == Kind::Place) {
        return source;
    }
    return conditionThat(world.program(), source, read(world));
}

std::string Fact::change(const Program& program, std::string_view source) const {
    const std::string to(source);
    switch (kind) {
    case Kind::Location: return "jump " + to;
    case Kind::Dice: return "dice " + to;
    case Kind::Slot: return "set using(" + to + ") true";
    case Kind::Timer: return "timer " + std::to_string(subject + 1) + ' ' + (to == "0" ? "off" : to);
    case Kind::Place: return "put " + program.entity(subject).id + ' ' + to;
    default: return "set " + targetOf(program, *this) + ' ' + to;
    }
}

} // namespace wend::playtest
