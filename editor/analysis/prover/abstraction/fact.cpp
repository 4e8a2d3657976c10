#include "editor/analysis/prover/abstraction/fact.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace wend::proof {

using compiled::Expr;
using compiled::Op;
using script::Operator;

std::vector<ThingId> entitiesOf(const Program& program, ThingId thing) {
    std::vector<ThingId> found(thing == anyIndex ? program.entities.size() : program.isEntity(thing) ? 1 : 0);
    std::iota(found.begin(), found.end(), thing == anyIndex ? program.firstEntity() : thing);
    return found;
}

std::vector<ThingId> entitiesOfKind(const Program& program, Index kind) {
    std::vector<ThingId> found = entitiesOf(program, anyIndex);
    std::erase_if(found, [&](ThingId entity) { return !program.isOfKind(entity, kind); });
    return found;
}

std::vector<Index> storedOf(const Program& program, const Expr& target, Scope scope) {
    if (target.op == Op::Variable) {
        return {target.index};
    }
    const ThingId owner = thingOf(target.operands.front(), scope);
    const ThingId last = owner == anyIndex ? program.protagonist() : owner;
    std::vector<Index> found;
    for (ThingId each = std::max(owner, 0); each <= last; ++each) {
        const Index stored = each == program.protagonist() ? target.variable : program.thing(each).stored(target.index);
        if (stored != none) {
            found.push_back(stored);
        }
    }
    return found;
}

std::vector<ThingId> othersOf(const Program& program, const compiled::Action& action, ThingId owner) {
    if (action.withKind != none) {
        std::vector<ThingId> others = entitiesOfKind(program, action.withKind);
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

std::optional<double> constantNumber(const Expr& expr) {
    if (expr.op == Op::Constant && expr.constant.is(Value::Kind::Number)) {
        return expr.constant.number();
    }
    const auto first = expr.op == Op::Operation ? constantNumber(expr.operands.front()) : std::nullopt;
    if (!first || expr.operation == Operator::Negate) {
        return first ? std::optional(0 - *first) : std::nullopt;
    }
    const std::optional<double> second = constantNumber(expr.operands.back());
    if (!second || std::max(std::abs(*first), std::abs(*second)) > 1e9) {
        return std::nullopt;
    }
    switch (expr.operation) {
    case Operator::Add: return *first + *second;
    case Operator::Subtract: return *first - *second;
    case Operator::Multiply: return *first * *second;
    default: return std::nullopt;
    }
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

std::vector<bool> boostedValues(const Program& program) {
    std::vector<bool> boosted(program.initialValues.size());
    std::vector<bool> names(program.valueNames.size());
    for (const compiled::Entity& entity : program.entities) {
        for (const compiled::Bonus& bonus : entity.bonuses) {
            if (bonus.variable != none) {
                boosted[bonus.variable] = true;
            }
            if (bonus.valueName != none) {
                names[bonus.valueName] = true;
            }
        }
    }
    for (const compiled::Entity& entity : program.entities) {
        for (const compiled::OwnValue value : entity.values) {
            boosted[value.stored] = entity.isAgent() && names[value.name];
        }
    }
    return boosted;
}

bool hasConstantBounds(const Program& program, Index stored) {
    const auto isConstant = [](const compiled::Formula* bound) { return !bound || constantNumber(bound->root); };
    return stored >= std::ssize(program.variables) ||
           (isConstant(program.variables[stored].min) && isConstant(program.variables[stored].max));
}

} // namespace wend::proof
