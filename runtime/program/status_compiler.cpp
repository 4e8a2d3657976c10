// The part of RolePlayingCompiler that turns a status into a count, and a rule that runs it down.

#include "runtime/base/limits.h"
#include "runtime/program/encounter_compiler.h"
#include "runtime/program/role_playing_compiler.h"
#include "runtime/program/substitution.h"

#include <optional>
#include <utility>

namespace wend {

using compiled::Expr;
using compiled::Op;
using model::Collection;
using script::Operator;

void RolePlayingCompiler::declareStatuses() {
    for (const model::Status& source : game_.statuses()) {
        const auto step = trail_.enter(Collection::Statuses, program_.rolePlaying.statuses.size());
        compiled::Status status{source.id, model::displayName(source)};
        const std::string counter = "left(" + source.id + ')';
        status.variable = lowering::declare(program_, trail_, counter, status.name, 0);
        status.valueName =
            lowering::addValueName(program_, program_.rolePlaying.ids.emplace_back(source.id + "_left"), type::number);
        status.lasts = wholeNumber(source, source.lasts, 1, limits::largestRandom);
        status.countsRounds = source.unit == statusUnitNames.front();
        for (const std::string& earlier : source.was) {
            program_.renamed.emplace("variables/left(" + earlier + ')', counter);
        }
        program_.rolePlaying.statuses.push_back(std::move(status));
    }
}

void RolePlayingCompiler::compileStatuses() {
    for (const model::Status& source : game_.statuses()) {
        const auto record = trail_.enter(Collection::Statuses, statuses_.size());
        FieldCompiler fields = fieldsOf(source, {.self = type::entity | type::offstage});
        WrittenStatus status{trail_.place(), fields.formula(source.damage), fields.text(source.text),
                             fields.effects(source.effects)};
        for (const auto& [key, amount] : source.bonus) {
            const auto field = trail_.enter("bonus");
            const auto member = trail_.enter(key);
            const compiled::Status::Bonus bonus{program_.find(Collection::Variables, key), program_.findValueName(key),
                                                amount.number() ? *amount.number() : 0};
            if (bonus.variable == none && bonus.valueName == none) {
                trail_.error("unknown-name",
                             nearestId(program_, key, model::target::variable)
                                 .addedTo(translatable("There is no variable with the id %1.", {quotedName(key)})));
            } else if (!amount.number() ||
                       (bonus.variable != none && !program_.initialValues[bonus.variable].is(Value::Kind::Number))) {
                trail_.error("type", translatable("A bonus is a number, added to a variable that holds a number."));
            } else if (key == "health" || (bonus.variable != none && bonus.variable == program_.health)) {
                trail_.error("out-of-place",
                             translatable("A status has no bonus to health. Let it harm or heal each time instead."));
            }
            program_.rolePlaying.statuses[statuses_.size()].bonuses.push_back(bonus);
        }
        statuses_.push_back(std::move(status));
    }
}

void RolePlayingCompiler::declareFighterValues(compiled::Entity& fighter) {
    const Index health = fighter.stored(Program::healthName);
    if (health == none) {
        return;
    }
    for (const compiled::Status& status : program_.rolePlaying.statuses) {
        lowering::addValue(program_, fighter, status.valueName, 0);
    }
    if (const Index full = program_.rolePlaying.fullHealth; full != none) {
        lowering::addValue(program_, fighter, full, program_.initialValues[health]);
    }
}

const compiled::Effect* RolePlayingCompiler::tick(std::size_t number, ThingId bearer) {
    const compiled::Status& status = program_.rolePlaying.statuses[number];
    const WrittenStatus& written = statuses_[number];
    const lowering::Builder build(program_, written.place);
    Substitution own = Substitution::ofRoles(program_, written.place, bearer, none, none);
    const Expr who = lowering::thing(bearer);
    const Expr left = lowering::leftOf(program_, who, status);
    const Expr whole = lowering::call(Function::Floor, {left});

    const compiled::Effect* say = build.say(own.text(written.text));
    compiled::Block effects{say};
    if (written.damage) {
        effects.push_back(
            build.harm(lowering::healthOf(program_, who), own.expr(written.damage->root),
                       {.message = Message::Suffers, .self = who, .values = {lowering::constant(status.name)}}));
    }
    lowering::append(effects, own.block(written.effects));
    const bool isCompanion = program_.isEntity(bearer) && program_.entity(bearer).companion;
    if (isCompanion) {
        effects.push_back(fallOfCompanion(program_, build, bearer));
        effects = {build.when(lowering::isPositive(lowering::healthOf(program_, who)), effects)};
    }
    effects.push_back(build.set(
        left, lowering::call(Function::Max, {lowering::constant(0),
                                             lowering::operation(Operator::Subtract, whole, lowering::constant(1))})));
    Expr isOver = lowering::negation(lowering::isPositive(left));
    if (const Expr health = lowering::healthOf(program_, who); health.op != Op::Constant) {
        isOver = lowering::both(std::move(isOver), lowering::isPositive(health));
    }
    effects.push_back(build.when(
        isOver, {build.tell({.message = Message::Cured, .self = who, .values = {lowering::constant(status.name)}})}));

    // A foe acts after the move that gave it the status. The player's side has not, so that turn does not count.
    if (isCompanion || bearer == program_.protagonist()) {
        effects = {build.when(lowering::operation(Operator::Greater, left, whole), {build.set(left, whole)}, effects)};
    }
    if (status.countsRounds) {
        effects = {
            build.when(lowering::call(Function::Fighting, {}), effects, {build.set(left, lowering::constant(0))})};
    }
    Expr hasIt = lowering::isPositive(left);
    if (program_.isEntity(bearer)) {
        hasIt = lowering::both(std::move(hasIt), lowering::negation(lowering::call(Function::Destroyed, {who})));
    }
    return build.when(std::move(hasIt), std::move(effects));
}

void RolePlayingCompiler::addStatusRules() {
    for (std::size_t i = 0; i < statuses_.size(); ++i) {
        const compiled::Status& status = program_.rolePlaying.statuses[i];
        const lowering::Builder build(program_, statuses_[i].place);
        compiled::Block ticks;
        for (ThingId bearer = program_.firstEntity(); program_.isEntity(bearer); ++bearer) {
            if (lowering::leftOf(program_, lowering::thing(bearer), status).op != Op::Constant) {
                ticks.push_back(tick(i, bearer));
            }
        }
        ticks = {build.together(ticks), tick(i, program_.protagonist())};
        build.rule(status.id, lowering::constant(true), std::move(ticks));
    }
}

void RolePlayingCompiler::holdSingleFoes() {
    for (ThingId foe = program_.firstEntity(); !statuses_.empty() && program_.isEntity(foe); ++foe) {
        if (program_.entity(foe).stored(Program::healthName) == none) {
            continue;
        }
        for (const auto& [event, held] :
             {std::pair(Event::Strike, foe), std::pair(Event::Attack, program_.protagonist())}) {
            if (const std::optional<Expr> condition = isHeld(program_, held)) {
                const lowering::Builder build(program_, "statuses");
                compiled::Action& action = build.action(
                    "held", event, {build.tell({.message = Message::Held, .self = lowering::thing(held)})});
                action.condition = build.formula(*condition);
                action.instead = true;
                entity(foe).actions.insert(entity(foe).actions.begin(), &action);
            }
        }
    }
}

} // namespace wend
