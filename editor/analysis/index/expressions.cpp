#include "editor/analysis/index/expressions.h"

#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wend {

using compiled::Expr;
using compiled::Op;
using script::Operator;

std::vector<ThingId> entitiesOf(const Program& program, ThingId thing) {
    if (thing != anyIndex) {
        return program.isEntity(thing) ? std::vector{thing} : std::vector<ThingId>();
    }
    std::vector<ThingId> all(program.entities.size());
    std::iota(all.begin(), all.end(), program.firstEntity());
    return all;
}

bool hasActionFor(const compiled::Thing& thing, Event event) {
    return std::any_of(thing.actions.begin(), thing.actions.end(),
                       [event](const compiled::Action* action) { return action->on == event; });
}

std::vector<ThingId> othersOf(const Program& program, const compiled::Action& action, ThingId owner) {
    if (action.withKind != none) {
        std::vector<ThingId> others = entitiesOf(program, anyIndex);
        std::erase_if(others, [&](ThingId entity) { return !program.isOfKind(entity, action.withKind); });
        if (action.on == Event::Choice) {
            std::erase(others, owner);
        }
        return others;
    }
    if (action.withEntity == none && (action.on == Event::Buy || action.on == Event::Sell)) {
        std::vector<ThingId> shops = entitiesOf(program, anyIndex);
        std::erase_if(shops, [&](ThingId entity) { return !program.entity(entity).isShop(); });
        return shops;
    }
    return {action.withEntity};
}

void forEachTerm(const Expr& expr, const TermVisitor& visit) {
    visit(expr);
    for (const Expr& operand : expr.operands) {
        forEachTerm(operand, visit);
    }
}

void forEachTerm(const std::vector<compiled::Piece>& pieces, const TermVisitor& visit) {
    for (const compiled::Piece& piece : pieces) {
        for (const Expr& expr : piece.expressions) {
            forEachTerm(expr, visit);
        }
        for (const std::vector<compiled::Piece>& branch : piece.branches) {
            forEachTerm(branch, visit);
        }
    }
}

std::optional<double> constantNumber(const Expr& expr) {
    if (expr.op == Op::Constant && expr.constant.is(Value::Kind::Number)) {
        return expr.constant.number();
    }
    if (expr.op != Op::Operation) {
        return std::nullopt;
    }
    const std::optional<double> first = constantNumber(expr.operands.front());
    if (!first) {
        return std::nullopt;
    }
    if (expr.operation == Operator::Negate) {
        return 0 - *first;
    }
    // Larger numbers might overflow, which in play is an error.
    const std::optional<double> second = constantNumber(expr.operands.back());
    if (!second || std::max(std::abs(*first), std::abs(*second)) > 1e9) {
        return std::nullopt;
    }
    if (expr.operation == Operator::Add || expr.operation == Operator::Subtract) {
        return decimalSum(*first, expr.operation == Operator::Add ? *second : -*second);
    }
    if (expr.operation == Operator::Multiply) {
        return decimalProduct(*first, *second);
    }
    return std::nullopt;
}

bool isOperation(const Expr& expr, Operator operation) {
    return expr.op == Op::Operation && expr.operation == operation;
}

bool isCall(const Expr& expr, Function function) {
    return expr.op == Op::Call && expr.function == function;
}

bool rollsDice(const Expr& expr) {
    return (expr.op == Op::Call && traitsOf(expr.function).reads == Aspect::Dice) ||
           std::any_of(expr.operands.begin(), expr.operands.end(), rollsDice);
}

std::vector<const Expr*> conjunctsOf(const compiled::Formula* condition) {
    std::vector<const Expr*> parts;
    if (condition) {
        parts.push_back(&condition->root);
    }
    for (std::size_t i = 0; i < parts.size();) {
        if (const Expr& part = *parts[i]; isOperation(part, Operator::And)) {
            parts[i] = &part.operands.front();
            parts.insert(parts.begin() + static_cast<std::ptrdiff_t>(i) + 1, &part.operands.back());
        } else {
            ++i;
        }
    }
    return parts;
}

std::optional<double> stepOf(const compiled::Effect& effect) {
    if (effect.kind == EffectKind::Add) {
        return constantNumber(effect.expression->root);
    }
    if (effect.kind != EffectKind::Set) {
        return std::nullopt;
    }
    const Expr& target = effect.subject->root;
    const Expr& sum = effect.expression->root;
    const bool subtracts = isOperation(sum, Operator::Subtract);
    if (target.op != Op::Variable || !(subtracts || isOperation(sum, Operator::Add)) ||
        sum.operands.front().op != Op::Variable || sum.operands.front().index != target.index) {
        return std::nullopt;
    }
    const auto amount = constantNumber(sum.operands.back());
    return amount && subtracts ? std::optional(0 - *amount) : amount;
}

} // namespace wend
