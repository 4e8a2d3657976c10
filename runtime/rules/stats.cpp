#include "runtime/rules/stats.h"

#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/observer.h"

#include <cmath>

namespace wend {
namespace {

double bounded(Play& play, Index variable, double number) {
    const compiled::Variable& bounds = play.program.variables[variable];
    if (bounds.max) {
        number = std::min(number, amountOf(play, *bounds.max, {}));
    }
    return bounds.min ? std::max(number, amountOf(play, *bounds.min, {})) : number;
}

double withBonus(double number, const compiled::Entity& entity, Index compiled::Bonus::* key, Index wanted) {
    for (const compiled::Bonus& bonus : entity.bonuses) {
        if (bonus.*key == wanted) {
            return decimalSum(number, bonus.amount);
        }
    }
    return number;
}

Value unboosted(Play& play, ValueRef ref) {
    const ScopedValue plain(play.unboosted, ref.stored);
    return read(play, ref);
}

Value asList(const Play& play, Value value) {
    return value.is(Value::Kind::List) ? std::move(value) : Value(Value::Items{storable(play, std::move(value))});
}

} // namespace

ValueRef valueOf(const Play& play, ThingId owner, Index name) {
    return {owner == none ? none : play.program.thing(owner).stored(name), owner, name};
}

ValueRef locate(Play& play, const compiled::Expr& expr, Scope scope) {
    if (expr.op == compiled::Op::Variable) {
        return {expr.index};
    }
    const compiled::Expr& ownerExpr = expr.operands.front();
    const ThingId owner = asThing(play, evaluate(play, ownerExpr, scope));
    const ValueRef ref =
        owner == play.program.protagonist() ? ValueRef{expr.variable} : valueOf(play, owner, expr.index);
    if (ref.stored == none && ownerExpr.op != compiled::Op::Attacker && ownerExpr.op != compiled::Op::Defender) {
        const std::string_view name =
            expr.index != none ? play.program.valueNames[expr.index] : play.program.variables[expr.variable].id;
        play.fail(inQuotes(play.program.idOf(owner)) + " has no value called " + inQuotes(name) + ".");
    }
    return ref;
}

Value readVariable(Play& play, Index variable) {
    const Value& stored = play.world.stored(variable);
    if (!stored.is(Value::Kind::Number)) {
        return stored;
    }
    double number = stored.number();
    if (play.unboosted != variable) {
        for (const ThingId used : play.world.agenda().inUse) {
            number = withBonus(number, play.program.entity(used), &compiled::Bonus::variable, variable);
        }
    }
    return bounded(play, variable, number);
}

Value read(Play& play, ValueRef ref) {
    if (ref.owner == none) {
        return ref.stored == none ? Value() : readVariable(play, ref.stored);
    }
    Value stored = ref.stored == none ? Value() : play.world.stored(ref.stored);
    const bool isAgent = play.program.isEntity(ref.owner) && play.program.entity(ref.owner).isAgent();
    if (!isAgent || !stored.is(Value::Kind::Number) || ref.name == none ||
        (ref.stored != none && play.unboosted == ref.stored)) {
        return stored;
    }
    double number = stored.number();
    for (ThingId held = play.world.firstHeld(ref.owner); held != none; held = play.world.nextHeld(held)) {
        if (play.world.is(held, Flag::InUse)) {
            number = withBonus(number, play.program.entity(held), &compiled::Bonus::valueName, ref.name);
        }
    }
    return number;
}

void assign(Play& play, ValueRef ref, Value value) {
    const bool ofEntity = play.program.isEntity(ref.owner);
    if (ref.stored == none || (ofEntity && play.world.is(ref.owner, Flag::Destroyed))) {
        return;
    }
    value = storable(play, std::move(value));
    require(play, value, typeOf(play.program.initialValues[ref.stored]));
    if (ref.owner == none && value.is(Value::Kind::Number)) {
        value = bounded(play, ref.stored, value.number());
    } else if (ofEntity && ref.stored == play.program.entity(ref.owner).count) {
        value = std::max(0.0, std::floor(asPrinted(value.number())));
    } else if (ofEntity && ref.name == Program::healthName) {
        play.wounded.push_back(ref.owner);
    }
    if (play.observer) {
        play.observer->storing(play, ref, value);
    }
    play.world.store(ref.stored, std::move(value));
}

void addTo(Play& play, ValueRef ref, Value value) {
    const Value old = unboosted(play, ref);
    value = old.is(Value::Kind::List) ? asList(play, std::move(value)) : storable(play, std::move(value));
    assign(play, ref, sumOf(play, old, value));
}

void removeFrom(Play& play, ValueRef ref, Value value) {
    assign(play, ref, differenceOf(play, unboosted(play, ref), asList(play, std::move(value))));
}

double countOf(const Play& play, ThingId entity) {
    const Index count = play.program.entity(entity).count;
    return count == none ? 1 : play.world.stored(count).number();
}

} // namespace wend
