#include "editor/analysis/prover/abstraction/failures.h"

#include "runtime/base/limits.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <utility>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;
using script::Operator;

Types Failures::typesOf(const Expr& expr) const {
    switch (expr.op) {
    case Op::Constant: return expr.constant.is(Value::Kind::Thing) ? type::thing : typeOf(expr.constant);
    case Op::Variable: return typeOf(program_.initialValues[expr.index]);
    case Op::Member:
        return (expr.index == none ? 0 : program_.valueTypes[expr.index]) |
               (expr.variable == none ? 0 : typeOf(program_.initialValues[expr.variable]));
    case Op::Turn: return type::number;
    case Op::List: return type::list;
    case Op::Parameter: return type::plain;
    case Op::Operation: return expr.operation < Operator::Add ? type::boolean : typesOf(expr.operands.front());
    case Op::Call:
        return expr.function == Function::When ? typesOf(expr.operands[1]) | typesOf(expr.operands[2])
                                               : functions()[static_cast<std::size_t>(expr.function)].result;
    case Op::Self:
    case Op::Other:
    case Op::Here:
    case Op::Previous:
    case Op::Attacker:
    case Op::Defender:
    case Op::Destination: break;
    }
    return type::thing;
}

bool Failures::mayFail(const Expr& expr, Scope scope) {
    bool mayFailItself = false;
    switch (expr.op) {
    case Op::Variable: return variableMayFail(expr.index);
    case Op::Member: return memberMayFail(expr, scope);
    case Op::Self:
    case Op::Other: return thingOf(expr, scope) == none;
    case Op::Attacker:
    case Op::Defender:
    case Op::Destination: return true;
    case Op::Call: mayFailItself = callMayFail(expr, scope); break;
    case Op::Operation: {
        const bool divides = expr.operation == Operator::Divide || expr.operation == Operator::Remainder;
        mayFailItself = divides && constantNumber(expr.operands.back()).value_or(0) == 0;
        break;
    }
    case Op::Constant:
    case Op::Parameter:
    case Op::Here:
    case Op::Previous:
    case Op::Turn:
    case Op::List: break;
    }
    return mayFailItself || std::any_of(expr.operands.begin(), expr.operands.end(),
                                        [&](const Expr& operand) { return mayFail(operand, scope); });
}

bool Failures::memberMayFail(const Expr& member, Scope scope) {
    const ThingId owner = thingOf(member.operands.front(), scope);
    if (owner < 0 || !std::has_single_bit(typesOf(member))) {
        return true;
    }
    const std::vector<Index> stored = storedOf(program_, member, scope);
    return stored.empty() || (owner == program_.protagonist() && variableMayFail(stored.front()));
}

bool Failures::callMayFail(const Expr& call, Scope scope) {
    const FunctionTraits traits = traitsOf(call.function);
    const ThingId thing = call.operands.empty() ? none : thingOf(call.operands.front(), scope);
    switch (traits.fails) {
    case FunctionTraits::Fails::Never: return false;
    case FunctionTraits::Fails::WithoutEntity:
        return !program_.isEntity(thing) || (traits.asks == FunctionTraits::Asks::Presence && presenceMayFail(thing));
    case FunctionTraits::Fails::WithoutLocation: {
        const Op argument = call.operands.front().op;
        return !program_.isLocation(thing) && argument != Op::Here && argument != Op::Previous;
    }
    case FunctionTraits::Fails::AtTimes: break;
    }
    return !hasSafeArguments(call);
}

bool Failures::hasSafeArguments(const Expr& call) const {
    if (call.function == Function::When) {
        return typesOf(call.operands[1]) == typesOf(call.operands[2]);
    }
    if (call.function == Function::Contains) {
        return typesOf(call.operands[0]) == type::list || typesOf(call.operands[1]) == type::text;
    }
    if (call.function != Function::Roll && call.function != Function::Random) {
        return false;
    }
    const std::optional<double> first = constantNumber(call.operands.front());
    const std::optional<double> second = constantNumber(call.operands.back());
    if (!first || !second || std::max(std::abs(*first), std::abs(*second)) >= limits::largestRandom) {
        return false;
    }
    if (call.function == Function::Random) {
        return *first <= *second;
    }
    return *first >= 0 && *first <= limits::diceInRoll && *second >= 1;
}

bool Failures::variableMayFail(Index variable) {
    const compiled::Variable& bounds = program_.variables[variable];
    if (cleared_.contains(&bounds)) {
        return false;
    }
    if (!open_.insert(&bounds).second) {
        return true;
    }
    const bool fails = mayFail(bounds.min, {}) || mayFail(bounds.max, {});
    open_.erase(&bounds);
    if (!fails) {
        cleared_.insert(&bounds);
    }
    return fails;
}

bool Failures::presenceMayFail(ThingId entity) {
    const compiled::Entity& asked = program_.entity(entity);
    if (cleared_.contains(&asked)) {
        return false;
    }
    if (!open_.insert(&asked).second) {
        return true;
    }
    bool fails = mayFail(asked.condition, {entity});
    // It may lie in anything that opens.
    for (ThingId each = program_.firstEntity(); each < program_.protagonist() && !fails; ++each) {
        const compiled::Entity& holder = program_.entity(each);
        fails = holder.stored(Program::openName) != none && mayFail(holder.condition, {each});
    }
    open_.erase(&asked);
    if (!fails) {
        cleared_.insert(&asked);
    }
    return fails;
}

bool Failures::mayFail(const compiled::Effect& change, Scope scope) {
    const bool isKnown =
        change.kind == EffectKind::Set || change.kind == EffectKind::Add || change.kind == EffectKind::Remove;
    if (!isKnown || mayFail(change.subject, scope) || mayFail(change.expression, scope)) {
        return true;
    }
    const Types target = typesOf(change.subject->root);
    if (target == type::list && change.kind != EffectKind::Set) {
        return false;
    }
    // A thing is stored as its id.
    const Types given = typesOf(change.expression->root);
    return target != (given == type::thing ? type::text : given);
}

void Failures::gather(const std::vector<compiled::Piece>& pieces, Scope scope, OfText& found) {
    for (const compiled::Piece& piece : pieces) {
        for (const Expr& expr : piece.expressions) {
            found.expressions.push_back(&expr);
            found.mayFail = found.mayFail || mayFail(expr, scope);
        }
        const bool failedBefore = std::exchange(found.mayFail, false);
        for (const auto& branch : piece.branches) {
            gather(branch, scope, found);
        }
        const bool varies = piece.kind == script::PieceKind::Once || piece.kind == script::PieceKind::Cycle ||
                            piece.kind == script::PieceKind::Shuffle;
        found.byChance = found.byChance || (varies && found.mayFail);
        found.mayFail = found.mayFail || failedBefore;

        const bool showsRoutine = piece.kind == script::PieceKind::Print && piece.index != none;
        if (const compiled::Text* shown = showsRoutine ? program_.routines[piece.index].text : nullptr) {
            // Too many expressions to look through count as a risk, like a text that shows itself.
            if (found.expressions.size() > 10'000 || open_.size() > 16 || !open_.insert(shown).second) {
                found.mayFail = found.byChance = true;
                return;
            }
            gather(shown->pieces, scope, found);
            open_.erase(shown);
        }
    }
}

Failures::OfText Failures::ofText(const compiled::Text& text, Scope scope) {
    OfText found;
    gather(text.pieces, scope, found);
    const auto rolls = [](const Expr* expr) { return rollsDice(*expr); };
    found.byChance =
        found.byChance || (found.mayFail && std::any_of(found.expressions.begin(), found.expressions.end(), rolls));
    return found;
}

} // namespace wend::prover
