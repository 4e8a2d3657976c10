#include "editor/analysis/prover/story/set_aside.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_index.h"
#include "editor/analysis/prover/moves/every_roll.h"
#include "editor/analysis/prover/story/encounter_outcomes.h"
#include "runtime/rules/evaluate.h"
#include "runtime/search/direct_writes.h"
#include "runtime/search/traits.h"

#include <algorithm>

namespace wend::prover {

using compiled::Effect;
using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

/// Below the draws that stand for sums of dice.
constexpr int firstReasonDraw = 800'000'000;
constexpr int lastReasonDraw = 899'999'999;
/// A number that so many effects change is likelier to be a score or a purse than a step of the story.
constexpr std::size_t manyWriters = 8;

bool isValueRead(const Expr& expr) {
    return expr.op == Op::Variable || expr.op == Op::Member;
}

bool readsAnyValue(const Expr& expr) {
    return isValueRead(expr) || std::any_of(expr.operands.begin(), expr.operands.end(), readsAnyValue);
}

bool isComparison(const Expr& expr) {
    return expr.op == Op::Operation && expr.operation >= Operator::Equal && expr.operation <= Operator::GreaterOrEqual;
}

/// It gives true or false, from operands that need not.
bool isTest(const Expr& expr) {
    return isComparison(expr) ||
           (expr.op == Op::Call && functions()[static_cast<std::size_t>(expr.function)].result == type::boolean);
}

/// Hardship outranks a doubt, since resolving the doubt would change nothing.
Reason eitherOf(Reason a, Reason b) {
    return a == none || b == none ? std::max(a, b) : std::min(a, b);
}

/// The clock comes round by itself, and schedules turn on it, so it is neither hunger nor a score.
bool isOfClock(const Program& program, Index stored) {
    return stored == program.clock.day || stored == program.clock.hour || stored == program.clock.minute;
}

bool storesAValue(const Effect& effect) {
    return traitsOf(effect.kind).changes == Aspect::Stored && effect.subject;
}

} // namespace

Index turnValue(const Program& program) {
    return static_cast<Index>(program.initialValues.size());
}

Index visitsValue(const Program& program) {
    return turnValue(program) + 1;
}

std::string nameOfValue(const Program& program, Index value) {
    if (value >= turnValue(program)) {
        return value == turnValue(program) ? "the count of turns" : "the count of visits";
    }
    if (value < std::ssize(program.variables)) {
        const compiled::Variable& variable = program.variables[value];
        return variable.name.empty() ? variable.id : variable.name;
    }
    for (ThingId owner = 0; owner < program.protagonist(); ++owner) {
        for (const compiled::OwnValue own : program.thing(owner).values) {
            if (own.stored == value) {
                return program.thing(owner).name + "'s " + std::string(program.valueNames[own.name]);
            }
        }
    }
    return {};
}

Expr eitherWay(Reason reason) {
    const Expr low{.constant = firstReasonDraw + 2 * reason};
    const Expr high{.constant = firstReasonDraw + 2 * reason + 1};
    const Expr draw{.op = Op::Call, .function = Function::Random, .operands = {low, high}};
    return {.op = Op::Operation, .operation = Operator::Equal, .operands = {draw, high}};
}

Expr oneOrNought(Reason reason) {
    return {.op = Op::Call,
            .function = Function::When,
            .operands = {eitherWay(reason), Expr{.constant = 1}, Expr{.constant = 0}}};
}

Reason reasonOfDraw(int low, int high) {
    return low >= firstReasonDraw && high <= lastReasonDraw && high == low + 1 ? (low - firstReasonDraw) / 2 : none;
}

SetAside::SetAside(const Program& program, const Detail& detail)
    : program_(program), detail_(detail), reasons_(visitsValue(program) + 1, none), foes_(program.protagonist() + 1),
      foeOfHealth_(program.initialValues.size(), none), wear_(program.initialValues.size()),
      writers_(program.initialValues.size()) {
    for (const Effect& effect : program.effects) {
        if (storesAValue(effect)) {
            for (const Index stored : targetsOf(effect.subject->root)) {
                writers_[stored].push_back(&effect);
            }
        }
    }
    for (const compiled::Entity& entity : program.entities) {
        if (entity.isShop() && std::count(currencies_.begin(), currencies_.end(), entity.shop.currency) == 0) {
            currencies_.push_back(entity.shop.currency);
        }
    }
    markFights();
    for (const compiled::Option& rule : program.rules) {
        findWear(rule.effects);
    }
    for (std::size_t i = 0; detail.hardship != Hardship::All && i < program.rules.size(); ++i) {
        markWornValues(program.rules[i].effects, {program.rules[i].condition});
    }
    markValuesOfMany();
    while (spread()) {
    }
}

const std::vector<Index>& SetAside::targetsOf(const Expr& target) const {
    const Scope anyone{anyIndex, anyIndex};
    const ThingId owner = target.op == Op::Variable ? none : thingOf(target.operands.front(), anyone);
    const auto [entry, isNew] = targets_.try_emplace({owner, target.index, target.variable});
    if (isNew) {
        entry->second = storedOf(program_, target, anyone);
    }
    return entry->second;
}

bool SetAside::mark(Index value, Reason reason) {
    const Reason old = reasons_[value];
    reasons_[value] = eitherOf(old, reason);
    return reasons_[value] != old;
}

void SetAside::markFights() {
    for (const ThingId entity : entitiesOf(program_, anyIndex)) {
        foes_[entity] = program_.entity(entity).fights;
    }
    const GameIndex index(program_);
    for (const GameIndex::Script& script : index.scripts()) {
        for (const auto& [effect, scope] : script.effects) {
            const bool fights =
                script.origin.isPlayed() && traitsOf(effect->kind).sequel == EffectTraits::Sequel::Fight;
            for (const ThingId foe : entitiesOf(program_, fights ? thingOf(effect->subject, scope) : none)) {
                foes_[foe] = true;
            }
        }
    }
    for (ThingId foe = 0; detail_.hardship == Hardship::None && foe < program_.protagonist(); ++foe) {
        const Index health = foes_[foe] ? program_.entity(foe).stored(Program::healthName) : none;
        if (health != none) {
            foeOfHealth_[health] = foe;
            mark(health, reason::hardship);
        }
    }
    for (const Index stored : detail_.hardship == Hardship::None ? valuesOfFighters(program_) : std::vector<Index>()) {
        mark(stored, reason::hardship);
    }
    const Index health = program_.health;
    if (health != none && detail_.hardship != Hardship::All &&
        (!writers_[health].empty() || std::count(foes_.begin(), foes_.end(), true) > 0)) {
        mark(health, reason::hardship);
    }
}

void SetAside::findWear(const compiled::Block& effects) {
    for (const Effect* effect : effects) {
        if (storesAValue(*effect) && effect->subject->root.op == Op::Variable) {
            double& wear = wear_[effect->subject->root.index];
            wear = wear != 0 ? wear : stepOf(*effect).value_or(0);
        }
        forEachInnerBlock(*effect, [&](const compiled::Block& inner) { findWear(inner); });
    }
}

/// Hunger that kills outright is hardship too: rules wear it, other effects restore it, and it ends the game. A number
/// that nothing restores is a deadline, and belongs to the story.
void SetAside::markWornValues(const compiled::Block& effects, std::vector<const compiled::Formula*> conditions) {
    const auto markIfWorn = [&](const Expr& term) {
        const auto restores = [&](const Effect* writer) {
            const std::optional<double> step = stepOf(*writer);
            const bool isSetup = std::count(program_.setup.begin(), program_.setup.end(), writer) > 0;
            return step ? *step * wear_[term.index] < 0 : !isSetup;
        };
        if (term.op == Op::Variable && wear_[term.index] != 0 && !isOfClock(program_, term.index) &&
            std::any_of(writers_[term.index].begin(), writers_[term.index].end(), restores)) {
            mark(term.index, reason::hardship);
        }
    };
    std::erase(conditions, nullptr);
    for (const Effect* effect : effects) {
        if (traitsOf(effect->kind).changes == Aspect::Ending &&
            program_.endings[effect->index].outcome == Outcome::Lose) {
            for (const compiled::Formula* condition : conditions) {
                forEachTerm(condition->root, markIfWorn);
            }
        }
        conditions.push_back(effect->expression);
        forEachInnerBlock(*effect, [&](const compiled::Block& inner) { markWornValues(inner, conditions); });
        conditions.pop_back();
    }
}

void SetAside::markValuesOfMany() {
    const auto isRollOfAStat = [](const Effect* writer) {
        return traitsOf(writer->kind).overwrites && writer->expression && rollsDice(writer->expression->root) &&
               readsAnyValue(writer->expression->root);
    };
    for (Index stored = 0; stored < std::ssize(writers_); ++stored) {
        const std::vector<const Effect*>& writers = writers_[stored];
        if (detail_.hardship == Hardship::None && stored < std::ssize(program_.variables) && !writers.empty() &&
            std::all_of(writers.begin(), writers.end(), isRollOfAStat)) {
            mark(stored, reason::luck);
        }
        const auto adds = [](const Effect* writer) { return !traitsOf(writer->kind).overwrites; };
        const bool isScore =
            stored < std::ssize(program_.variables) && program_.initialValues[stored].is(Value::Kind::Number) &&
            static_cast<std::size_t>(std::count_if(writers.begin(), writers.end(), adds)) >= manyWriters;
        if (((isScore && !isOfClock(program_, stored)) || stored == money()) &&
            !detail_.isResolved(reason::ofValue(stored))) {
            mark(stored, reason::ofValue(stored));
        }
    }
    for (const Index value : detail_.overflowed) {
        mark(value, reason::ofValue(value));
    }
}

bool SetAside::spread() {
    bool hasSpread = false;
    const auto markTogether = [&](const std::vector<Index>& values, Reason reason) {
        for (const Index value : values) {
            reason = eitherOf(reason, reasons_[value]);
        }
        for (const Index value : values) {
            hasSpread = mark(value, reason) || hasSpread;
        }
    };
    const auto ofFormula = [&](const compiled::Formula* formula) {
        return formula ? ofExpression(formula->root) : none;
    };
    for (const Effect& effect : program_.effects) {
        if (storesAValue(effect)) {
            markTogether(targetsOf(effect.subject->root), ofFormula(effect.expression));
        }
    }
    for (Index variable = 0; variable < std::ssize(program_.variables); ++variable) {
        const compiled::Variable& bounds = program_.variables[variable];
        markTogether({variable}, eitherOf(ofFormula(bounds.min), ofFormula(bounds.max)));
    }
    for (const compiled::Entity& entity : program_.entities) {
        markTogether(currencies_, ofFormula(entity.price));
    }
    return hasSpread;
}

bool SetAside::isConditionWithin(const Expr& expr, std::size_t operand) {
    return isOperation(expr, Operator::Not) || isOperation(expr, Operator::And) || isOperation(expr, Operator::Or) ||
           (isCall(expr, Function::When) && operand == 0);
}

Reason SetAside::ofExpression(const Expr& expr) const {
    Reason reason = none;
    if (isValueRead(expr)) {
        for (const Index stored : targetsOf(expr)) {
            reason = eitherOf(reason, reasons_[stored]);
        }
    } else if (expr.op == Op::Turn) {
        reason = reasons_[turnValue(program_)];
    } else if (expr.op == Op::Call && traitsOf(expr.function).reads == Aspect::Visits) {
        reason = reasons_[visitsValue(program_)];
    }
    for (std::size_t i = 0; !isTest(expr) && i < expr.operands.size(); ++i) {
        reason = isConditionWithin(expr, i) ? reason : eitherOf(reason, ofExpression(expr.operands[i]));
    }
    return reason;
}

/// A roll against a stat that can go either way for a new player is luck. One that cannot is a lock, to which the stat
/// is the key.
bool SetAside::isCheck(const Expr& expr) const {
    if (detail_.hardship != Hardship::None || !isComparison(expr) || !rollsDice(expr) || !readsAnyValue(expr)) {
        return false;
    }
    const auto [entry, isNew] = checks_.try_emplace(&expr, true);
    if (!isNew) {
        return entry->second;
    }
    World world(program_);
    EveryRoll dice;
    dice.start();
    std::set<bool> outcomes;
    try {
        do {
            Play play(world, nullptr, &dice);
            outcomes.insert(evaluate(play, expr, {}).flag());
        } while (outcomes.size() < 2 && dice.advance());
    } catch (const ScriptError&) {
        // It names `self` or the foe, and so has no one answer.
        return true;
    }
    entry->second = outcomes.size() == 2 || dice.hasSkipped();
    return entry->second;
}

Reason SetAside::ofCondition(const Expr& expr, bool isCondition) const {
    if (!isTest(expr)) {
        return isCondition ? ofExpression(expr) : none;
    }
    Reason reason = isCheck(expr) ? reason::luck : none;
    for (const Expr& operand : expr.operands) {
        reason = eitherOf(reason, ofExpression(operand));
    }
    return reason;
}

Expr SetAside::blurred(const Expr& expr, bool isCondition) const {
    if (const Reason reason = ofCondition(expr, isCondition); reason != none) {
        return eitherWay(reason);
    }
    Expr copy = expr;
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        copy.operands[i] = blurred(expr.operands[i], isConditionWithin(expr, i));
    }
    return copy;
}

} // namespace wend::prover
