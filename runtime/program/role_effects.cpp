// The part of FieldCompiler that turns checks, harm, healing and statuses into ordinary effects.

#include "runtime/program/field_compiler.h"
#include "runtime/program/lowering.h"

#include <utility>

namespace wend {

using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

/// As much of the amount as does not take health past what it started as. The protagonist's has its own maximum.
Expr withinFullHealth(Program& program, const Expr& who, Expr amount) {
    if (who.op == Op::Constant && who.constant.thing() == program.protagonist()) {
        return amount;
    }
    program.rolePlaying.fullHealth = lowering::addValueName(program, "full_health", type::number);
    const Expr full{.op = Op::Member, .index = program.rolePlaying.fullHealth, .operands = {who}};
    Expr room = lowering::operation(Operator::Subtract, full, lowering::healthOf(program, who));
    if (who.op != Op::Constant) {
        const Expr isProtagonist = lowering::operation(Operator::Equal, who, lowering::thing(program.protagonist()));
        room = lowering::call(Function::When, {isProtagonist, lowering::constant(1e9), std::move(room)});
    }
    return lowering::call(Function::Min, {std::move(amount), std::move(room)});
}

} // namespace

const compiled::Formula* FieldCompiler::named(const std::string& member, Types wanted) {
    if (member.empty()) {
        return nullptr;
    }
    const auto step = enter(&member);
    return formulaHere(member, wanted, false);
}

const compiled::Formula* FieldCompiler::fighter(const std::string& member, bool needsHealth) {
    const compiled::Formula* who = named(member, type::entity | type::offstage);
    if (!who || who->root.op != Op::Constant) {
        return who;
    }
    const bool isProtagonist = who->root.constant.thing() == program_.protagonist();
    if (lowering::healthOf(program_, who->root).op != Op::Constant || (isProtagonist && !needsHealth)) {
        return who;
    }
    const auto step = enter(&member);
    if (isProtagonist) {
        trail_.error("missing-field",
                     translatable("The protagonist has no health. Choose its variable under Game, Protagonist."));
    } else {
        trail_.error("unknown-value",
                     translatable("%1 has no value called %2.", {quotedName(member), quotedName("health")}));
    }
    return nullptr;
}

void FieldCompiler::check(const model::Effect& source, compiled::Effect& effect) {
    const compiled::Formula* stat = named(source.subject, type::number);
    const compiled::Formula* given = formula(source.expression);
    effect.kind = EffectKind::If;
    effect.then = effects(source.then);
    effect.otherwise = effects(source.otherwise);
    if (!stat) {
        return;
    }
    const compiled::CheckRules& rules = program_.rolePlaying.checks;
    const Expr difficulty = given ? given->root : lowering::constant(rules.usualDifficulty);
    const Expr& added = rules.rollsUnder ? difficulty : stat->root;
    const Expr& needed = rules.rollsUnder ? stat->root : difficulty;
    const Expr dice = lowering::call(Function::Roll, {lowering::constant(rules.dice), lowering::constant(rules.sides)});
    const Operator passes = rules.rollsUnder ? Operator::LessOrEqual : Operator::GreaterOrEqual;

    compiled::Report report{
        .message = Message::CheckPassed, .values = {stat->root, added, needed}, .otherwise = Message::CheckFailed};
    const compiled::Parameter* parameter = lowering::parameterBehind(stat->root, surroundings_.routineParameters);
    if (const Index formula = program_.find(model::Collection::Formulas, source.subject); formula != none) {
        report.label = model::displayName(program_.source.formulas()[formula]);
    } else if (stat->root.op != Op::Variable || (parameter && parameter->type != ParameterType::Stat)) {
        report.label = source.subject;
    }
    const lowering::Builder build(program_, trail_.placeOfField("stat"));
    effect.expression =
        build.formula(lowering::operation(passes, lowering::operation(Operator::Add, dice, added), needed));
    effect.report = build.keep(std::move(report));
    program_.rolePlaying.hasNotes = true;
}

void FieldCompiler::changeHealth(const model::Effect& source, compiled::Effect& effect) {
    const bool harms = std::exchange(effect.kind, EffectKind::Say) == EffectKind::Harm;
    const compiled::Formula* who = fighter(source.subject, true);
    const compiled::Formula* amount = formula(source.expression);
    if (!who || !amount) {
        return;
    }
    Expr change = harms ? amount->root : withinFullHealth(program_, who->root, amount->root);
    if (change.op != Op::Constant || change.constant.number() < 0) {
        change = lowering::call(Function::Max, {lowering::constant(0), std::move(change)});
    }
    const lowering::Builder build(program_, effect.place);
    effect.kind = EffectKind::Add;
    effect.subject = build.formula(lowering::healthOf(program_, who->root));
    effect.expression = build.formula(harms ? lowering::opposite(std::move(change)) : std::move(change));
    effect.report = build.keep({.message = harms ? Message::Harmed : Message::Healed, .self = who->root});
}

void FieldCompiler::changeStatus(const model::Effect& source, compiled::Effect& effect) {
    const bool inflicts = std::exchange(effect.kind, EffectKind::Say) == EffectKind::Inflict;
    const Index number = index(source.to);
    const compiled::Formula* who = fighter(source.subject, false);
    const compiled::Formula* given = inflicts ? formula(source.expression) : nullptr;
    if (number == none || !who) {
        return;
    }
    const compiled::Status& status = program_.rolePlaying.statuses[number];
    const lowering::Builder build(program_, effect.place);
    const Expr left = lowering::leftOf(program_, who->root, status);
    const Message message = inflicts ? Message::Inflicted : Message::Cured;

    Expr length = lowering::constant(inflicts ? status.lasts : 0);
    if (given) {
        length = lowering::call(Function::Max, {lowering::constant(1), lowering::call(Function::Floor, {given->root})});
    }
    if (inflicts) {
        // A half marks the turn in which it began. A renewal has none, or a sting each round would never hurt.
        const Expr isRenewed =
            lowering::both(lowering::isPositive(left),
                           lowering::operation(Operator::Equal, left, lowering::call(Function::Floor, {left})));
        const Expr mark = lowering::call(Function::When, {isRenewed, lowering::constant(0), lowering::constant(0.5)});
        length = lowering::call(Function::Max, {left, lowering::operation(Operator::Add, std::move(length), mark)});
    }
    compiled::Effect* change = build.set(left, std::move(length));
    change->report = build.keep({.message = message, .self = who->root, .values = {lowering::constant(status.name)}});
    effect.kind = EffectKind::If;
    effect.expression = build.formula(inflicts ? lowering::constant(true) : lowering::isPositive(left));
    effect.then = {change};
}

void FieldCompiler::summonEncounter(const compiled::Effect& fight, compiled::Block& before) {
    if (fight.kind != EffectKind::Fight || !fight.subject || fight.subject->root.op != Op::Constant) {
        return;
    }
    const ThingId foe = fight.subject->root.constant.thing();
    if (program_.isEntity(foe) && program_.entity(foe).start == none &&
        !program_.source.entities()[foe - program_.firstEntity()].foes.empty()) {
        before.push_back(lowering::Builder(program_, fight.place).moveHere(foe));
    }
}

} // namespace wend
