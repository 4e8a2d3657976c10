// What checks, parameters, encounters and statuses are built from, besides the rest of lowering.cpp.

#include "runtime/program/lowering.h"

#include <cstdint>
#include <utility>

namespace wend::lowering {

using compiled::Block;
using compiled::Effect;
using compiled::Expr;
using compiled::Op;
using script::Operator;

Expr thing(ThingId thing) {
    return constant(Value::ofThing(thing));
}

Expr opposite(Expr number) {
    if (number.op == Op::Constant && number.constant.is(Value::Kind::Number)) {
        return constant(0 - number.constant.number());
    }
    return {.op = Op::Operation, .operation = Operator::Negate, .operands = {std::move(number)}};
}

Expr both(Expr first, Expr second) {
    return operation(Operator::And, std::move(first), std::move(second));
}

Expr isPositive(Expr number) {
    return operation(Operator::Greater, std::move(number), constant(0));
}

Expr anyOf(std::vector<Expr> conditions) {
    if (conditions.size() < 2) {
        return conditions.empty() ? constant(false) : std::move(conditions.front());
    }
    // In halves, so that a long list does not nest too deep to be worked out.
    const auto middle = conditions.begin() + (std::ssize(conditions) + 1) / 2;
    return operation(Operator::Or, anyOf({conditions.begin(), middle}), anyOf({middle, conditions.end()}));
}

Expr valueOf(const Program& program, Expr owner, Index valueName, Index ownVariable) {
    if (owner.op == Op::Constant) {
        const ThingId known = owner.constant.thing();
        if (known == program.protagonist()) {
            return ownVariable == none ? constant(0) : variable(ownVariable);
        }
        if (known == none || program.thing(known).stored(valueName) == none) {
            return constant(0);
        }
        ownVariable = none;
    }
    return {.op = Op::Member, .index = valueName, .variable = ownVariable, .operands = {std::move(owner)}};
}

Expr healthOf(const Program& program, Expr owner) {
    return valueOf(program, std::move(owner), Program::healthName, program.health);
}

Expr leftOf(const Program& program, Expr owner, const compiled::Status& status) {
    return valueOf(program, std::move(owner), status.valueName, status.variable);
}

Expr isOut(const Program& program, ThingId entity) {
    Expr isDestroyed = call(Function::Destroyed, {thing(entity)});
    if (program.entity(entity).stored(program.rolePlaying.beaten) == none) {
        return isDestroyed;
    }
    return anyOf({std::move(isDestroyed), valueOf(program, thing(entity), program.rolePlaying.beaten, none)});
}

Expr standInFor(const compiled::Parameter& parameter) {
    if (parameter.type == ParameterType::Entity || parameter.type == ParameterType::Location) {
        return {.op = Op::Destination, .operands = {variable(parameter.variable)}};
    }
    return variable(parameter.variable);
}

const compiled::Parameter* parameterBehind(const Expr& expr, std::span<const compiled::Parameter> parameters) {
    for (const compiled::Parameter& parameter : parameters) {
        const Expr& inner = expr.op == Op::Destination ? expr.operands.front() : expr;
        if (inner.op == Op::Variable && inner.index == parameter.variable && standInFor(parameter).op == expr.op) {
            return &parameter;
        }
    }
    return nullptr;
}

void append(Block& block, const Block& more) {
    block.insert(block.end(), more.begin(), more.end());
}

std::string_view freeId(Program& program, std::string wanted) {
    while (program.findSymbol(wanted)) {
        wanted += '_';
    }
    return program.rolePlaying.ids.emplace_back(std::move(wanted));
}

Index addValueName(Program& program, std::string_view name, Types type) {
    const auto [entry, isNew] = program.valueNumbers.emplace(name, static_cast<Index>(program.valueNames.size()));
    if (isNew) {
        program.valueNames.push_back(name);
        program.valueTypes.push_back(0);
    }
    program.valueTypes[entry->second] |= type;
    return entry->second;
}

void addValue(Program& program, compiled::Entity& entity, Index valueName, Value value) {
    if (entity.stored(valueName) == none) {
        program.valueTypes[valueName] |= typeOf(value);
        entity.values.push_back({valueName, static_cast<Index>(program.initialValues.size())});
        program.initialValues.push_back(std::move(value));
    }
}

Builder::Builder(Program& program, const std::string& place)
    : program_(program),
      place_{static_cast<std::uint32_t>(program.placeNames.size()), static_cast<std::uint32_t>(place.size())} {
    program.placeNames += place;
}

const compiled::Report* Builder::keep(compiled::Report report) const {
    return &program_.rolePlaying.reports.emplace_back(std::move(report));
}

Effect* Builder::set(Expr target, Expr value) const {
    Effect* made = &effect(EffectKind::Set);
    made->subject = formula(std::move(target));
    made->expression = formula(std::move(value));
    return made;
}

Effect* Builder::add(Expr target, Expr amount) const {
    Effect* made = set(std::move(target), std::move(amount));
    made->kind = EffectKind::Add;
    return made;
}

Effect* Builder::tell(compiled::Report report) const {
    Effect* made = &effect(EffectKind::Say);
    made->report = keep(std::move(report));
    return made;
}

Effect* Builder::destroy(ThingId entity) const {
    Effect* made = &effect(EffectKind::Destroy);
    made->subject = formula(thing(entity));
    return made;
}

Effect* Builder::moveHere(ThingId entity) const {
    Effect* made = &effect(EffectKind::Move);
    made->subject = formula(thing(entity));
    made->to = formula({.op = Op::Here});
    return made;
}

const Effect* Builder::together(Block effects) const {
    Effect* made = &effect(EffectKind::If);
    made->expression = formula(constant(true));
    made->then = std::move(effects);
    made->manner = compiled::Manner::Together;
    // Only an effect with a report is run differently for a reader.
    made->report = keep({});
    return made;
}

Effect* Builder::harm(Expr health, Expr amount, compiled::Report report) const {
    // A protagonist with no health takes blows all the same.
    if (health.op == Op::Constant) {
        return &effect(EffectKind::Say);
    }
    if (amount.op != Op::Constant || amount.constant.number() < 0) {
        amount = call(Function::Max, {constant(0), std::move(amount)});
    }
    Effect* made = add(std::move(health), opposite(std::move(amount)));
    made->report = keep(std::move(report));
    return made;
}

compiled::Action& Builder::action(std::string id, Event on, Block effects) const {
    compiled::Action& made = program_.actions.emplace_back();
    made.id = std::move(id);
    made.place = place_;
    made.on = on;
    made.effects = std::move(effects);
    program_.rolePlaying.indirectPlaces.emplace(program_.placeName(place_));
    return made;
}

void Builder::rule(std::string id, Expr condition, Block effects) const {
    program_.rolePlaying.indirectPlaces.emplace(program_.placeName(place_));
    program_.rules.push_back({.id = std::move(id),
                              .place = place_,
                              .condition = formula(std::move(condition)),
                              .effects = std::move(effects)});
}

} // namespace wend::lowering
