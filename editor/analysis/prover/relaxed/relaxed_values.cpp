// The part of RelaxedGame that deals with expressions and stored values.
#include "editor/analysis/prover/relaxed/relaxed_game.h"
#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;

ValueRange RelaxedGame::readValue(Index stored) const {
    ValueRange value = values_[stored];
    if (!program_.initialValues[stored].is(Value::Kind::Number)) {
        return value;
    }
    if (!hasConstantBounds(program_, stored)) {
        return ValueRange::unknown();
    }
    if (boosted_[stored] || value.isUnknown) {
        value = ValueRange::between(-ValueRange::infinity, ValueRange::infinity);
    }
    if (stored < std::ssize(program_.variables)) {
        const compiled::Variable& bounds = program_.variables[stored];
        for (double* end : {&value.low, &value.high}) {
            *end = bounds.max ? std::min(*end, *constantNumber(bounds.max->root)) : *end;
            *end = bounds.min ? std::max(*end, *constantNumber(bounds.min->root)) : *end;
        }
    }
    return value;
}

ValueRange RelaxedGame::estimate(const Expr& expr, Scope scope) {
    switch (expr.op) {
    case Op::Constant: return ValueRange::of(program_, expr.constant);
    case Op::Variable: return readValue(expr.index);
    case Op::Member: {
        const bool isKnown = thingOf(expr.operands.front(), scope) >= 0;
        const std::vector<Index> stored = isKnown ? storedOf(program_, expr, scope) : std::vector<Index>();
        return stored.empty() ? ValueRange::unknown() : readValue(stored.front());
    }
    case Op::Turn: return ValueRange::between(world_.get(Global::Turn), ValueRange::infinity);
    case Op::Operation:
        return estimateOperation(expr.operation, estimate(expr.operands.front(), scope),
                                 expr.operands.size() > 1 ? estimate(expr.operands.back(), scope) : ValueRange());
    case Op::Call: return estimateCall(expr, scope);
    case Op::Destination: return estimate(expr.operands.front(), scope);
    case Op::Parameter:
    case Op::Self:
    case Op::Other:
    case Op::Here:
    case Op::Previous:
    case Op::Attacker:
    case Op::Defender:
    case Op::List: break;
    }
    return ValueRange::unknown();
}

// A function that is not named here might give anything, which is always safe.
ValueRange RelaxedGame::estimateCall(const Expr& call, Scope scope) {
    const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front(), scope);
    using enum Function;
    if (program_.isEntity(thing)) {
        const EntityRange& maybe = of(thing);
        if (call.function == Has) {
            return ValueRange::truth(maybe.carried);
        }
        if (call.function == Present) {
            return ValueRange::truth(maybe.present);
        }
        if (call.function == Using) {
            return ValueRange::truth(maybe.touched);
        }
        if (call.function == Visible) {
            return ValueRange::truth(maybe.visible, maybe.hidden);
        }
        if (call.function == Destroyed) {
            return ValueRange::truth(maybe.destroyed, !world_.is(thing, Flag::Destroyed));
        }
    }
    if (program_.isLocation(thing) && call.function == At) {
        return ValueRange::truth(found_.possible[thing]);
    }
    if (program_.isLocation(thing) && call.function == Visits) {
        const double visits = world_.get(thing, Cell::Counter);
        return ValueRange::between(visits, found_.possible[thing] ? ValueRange::infinity : visits);
    }
    if (call.function == When) {
        ValueRange either = estimate(call.operands[1], scope);
        either.include(estimate(call.operands[2], scope));
        return either;
    }
    if (call.function == Roll || call.function == Random) {
        const auto first = constantNumber(call.operands.front());
        const auto second = constantNumber(call.operands.back());
        if (first && second && *first >= 0 && *second >= (call.function == Roll ? 1 : *first)) {
            const double low = std::floor(asPrinted(*first));
            const double high = std::floor(asPrinted(*second));
            return ValueRange::between(low, call.function == Roll ? low * high : high);
        }
    }
    return ValueRange::unknown();
}

bool RelaxedGame::mayHold(const compiled::Formula* condition, Scope scope) {
    return !condition || estimate(condition->root, scope).mayBeTrue();
}

void RelaxedGame::widen(Index stored, const ValueRange& more) {
    ValueRange& value = values_[stored];
    ValueRange wider = value;
    wider.include(more);
    if (wider == value) {
        return;
    }
    // A range that keeps growing is let go at that end, so that the passes come to an end.
    if (++widenings_[stored] > 4) {
        wider.low = wider.low < value.low ? -ValueRange::infinity : wider.low;
        wider.high = wider.high > value.high ? ValueRange::infinity : wider.high;
    }
    value = std::move(wider);
    hasGrown_ = true;
}

void RelaxedGame::change(const compiled::Effect& effect, Scope scope) {
    const Expr& target = effect.subject->root;
    const bool isWorkedOut = effect.kind == EffectKind::Set || effect.kind == EffectKind::Add;
    const ValueRange given = isWorkedOut ? estimate(effect.expression->root, scope) : ValueRange::unknown();
    for (const Index stored : storedOf(program_, target, scope)) {
        const bool adds = effect.kind == EffectKind::Add;
        widen(stored, adds ? estimateOperation(script::Operator::Add, readValue(stored), given) : given);
    }
    if (target.op == Op::Member && target.index == Program::healthName) {
        for (const ThingId entity : entitiesOf(program_, thingOf(target.operands.front(), scope))) {
            raise(of(entity).touched);
        }
    }
}

} // namespace wend::prover
