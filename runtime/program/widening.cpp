#include "runtime/program/widening.h"

#include "runtime/base/limits.h"
#include "runtime/program/lowering.h"
#include "runtime/program/substitution.h"

#include <algorithm>
#include <cstddef>
#include <span>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <vector>

namespace wend {

using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

/// In the `index` of an operation, or of any call but `plural`: the first operand is what was written.
constexpr Index widenedMark = 0;

Expr marked(Expr expr) {
    expr.index = widenedMark;
    return expr;
}

ThingId entityNamedBy(const Program& program, const Expr& expr) {
    const bool isThing = expr.op == Op::Constant && expr.constant.is(Value::Kind::Thing);
    return isThing && program.isEntity(expr.constant.thing()) ? expr.constant.thing() : none;
}

std::span<const ThingId> copiesIn(const std::unordered_map<ThingId, std::vector<ThingId>>& copies, ThingId original) {
    const auto found = copies.find(original);
    return found == copies.end() ? std::span<const ThingId>() : found->second;
}

/// `stat` is a variable, or someone's value.
Expr withBonuses(const Program& program, const Expr& stat) {
    const bool isVariable = stat.op == Op::Variable;
    const Expr bearer = isVariable ? lowering::thing(program.protagonist()) : stat.operands.front();
    const Index variable = isVariable ? stat.index : stat.variable;
    Expr sum = stat;
    for (const compiled::Status& status : program.rolePlaying.statuses) {
        for (const compiled::Status::Bonus& bonus : status.bonuses) {
            if ((variable != none && bonus.variable == variable) ||
                (!isVariable && stat.index != none && bonus.valueName == stat.index)) {
                const Expr hasIt = lowering::isPositive(lowering::leftOf(program, bearer, status));
                sum = marked(lowering::operation(
                    Operator::Add, std::move(sum),
                    lowering::call(Function::When, {hasIt, lowering::constant(bonus.amount), lowering::constant(0)})));
            }
        }
    }
    return sum;
}

/// To ask a thing with no health about its statuses would be a script error.
bool ownerMayHaveStatuses(const Program& program, const Expr& member) {
    const Op owner = member.operands.front().op;
    if (owner == Op::Attacker || owner == Op::Defender || owner == Op::Constant) {
        return true;
    }
    for (ThingId thing = 0; thing < program.protagonist(); ++thing) {
        const bool isFighter = program.isEntity(thing) && program.thing(thing).stored(Program::healthName) != none;
        if (!isFighter && program.thing(thing).stored(member.index) != none) {
            return false;
        }
    }
    return true;
}

/// The other ways for a test of one thing to hold.
std::vector<Expr> alternativesTo(const Program& program, const Expr& test) {
    const ThingId original = test.operands.empty() ? none : entityNamedBy(program, test.operands.front());
    const Function asked = test.function;
    std::vector<Expr> others;
    if (original == none) {
        return others;
    }
    if (asked == Function::Has || asked == Function::Using || asked == Function::Present || asked == Function::Inside ||
        asked == Function::Destroyed) {
        for (const ThingId copy : copiesIn(program.rolePlaying.lootCopies, original)) {
            others.emplace_back(test).operands.front() = lowering::thing(copy);
        }
    }
    if (asked != Function::Destroyed) {
        return others;
    }
    for (const ThingId copy : copiesIn(program.rolePlaying.foeCopies, original)) {
        others.push_back(lowering::isOut(program, copy));
    }
    if (program.entity(original).stored(program.rolePlaying.beaten) != none) {
        others.push_back(lowering::valueOf(program, lowering::thing(original), program.rolePlaying.beaten, none));
    }
    return others;
}

/// `target` is what the expression is about to be stored in, which reads without bonuses lest they stick. Gives the
/// number of tests that it added.
std::size_t widenTerms(const Program& program, Expr& expr, const Expr* target) {
    std::size_t added = 0;
    for (Expr& operand : expr.operands) {
        added += widenTerms(program, operand, target);
    }
    if (target && target->op == expr.op && target->index == expr.index) {
        return added;
    }
    if (expr.op == Op::Variable && program.variables[expr.index].boosted) {
        expr = program.variables[expr.index].boosted->root;
    } else if (expr.op == Op::Member) {
        if (Expr sum = withBonuses(program, expr); sum.op != Op::Member && ownerMayHaveStatuses(program, expr)) {
            expr = std::move(sum);
        }
    } else if (expr.op == Op::Call) {
        if (std::vector<Expr> others = alternativesTo(program, expr); !others.empty()) {
            added += others.size();
            expr = marked(lowering::operation(Operator::Or, std::move(expr), lowering::anyOf(std::move(others))));
        }
    }
    return added;
}

class Widener {
public:
    explicit Widener(Program& program) : program_(program) {}

    void run() {
        for (compiled::Action& action : program_.actions) {
            acceptCopies(action);
        }
        const std::size_t written = program_.formulas.size();
        boostVariables();
        widenFormulas(written);
        for (compiled::Text& text : program_.texts) {
            widenPieces(text.pieces, text.place);
        }
        for (compiled::Report& report : program_.rolePlaying.reports) {
            // The first value of a check only gives it its name.
            for (std::size_t i = 1; report.message == Message::CheckPassed && i < report.values.size(); ++i) {
                widenTerms(program_, report.values[i], nullptr);
            }
        }
        // NOLINTNEXTLINE(modernize-loop-convert): the body adds effects, which would spoil an iterator.
        for (std::size_t i = 0, count = program_.effects.size(); i < count; ++i) {
            actOnTheOneAtHand(program_.effects[i]);
        }
    }

private:
    void spend(std::size_t terms, compiled::Place place) {
        program_.rolePlaying.expandedTerms += terms;
        if (program_.rolePlaying.expandedTerms > limits::expandedTerms) {
            throw ExpansionTooLarge(place);
        }
    }

    /// Turns what the action needs into a condition, which is then widened like any other.
    void acceptCopies(compiled::Action& action) {
        if (!program_.rolePlaying.lootCopies.contains(action.withEntity)) {
            return;
        }
        action.withAnyOf = std::exchange(action.withEntity, none);
        Substitution named = Substitution::ofRoles(program_, action.place, none, none, none, action.withAnyOf);
        const auto alsoCarrying = [&](const compiled::Formula* condition) {
            Expr all = lowering::call(Function::Has, {lowering::thing(action.withAnyOf)});
            if (condition) {
                all = lowering::both(std::move(all), named.expr(condition->root));
            }
            return lowering::Builder(program_, condition ? condition->place : action.place).formula(std::move(all));
        };
        action.condition = alsoCarrying(action.condition);
        action.label = named.text(action.label);
        action.locked = named.text(action.locked);
        action.text = named.text(action.text);
        action.effects = named.block(action.effects);
        if (action.ability) {
            compiled::Ability& ability = program_.rolePlaying.abilities.emplace_back(*action.ability);
            ability.cost = named.formula(ability.cost);
            ability.shownIf = alsoCarrying(ability.shownIf);
            action.ability = &ability;
        }
    }

    /// As with equipment, no bonus takes a variable past its bounds.
    void boostVariables() {
        for (Index i = 0; i < std::ssize(program_.variables); ++i) {
            compiled::Variable& variable = program_.variables[i];
            Expr sum = withBonuses(program_, lowering::variable(i));
            if (sum.op == Op::Variable) {
                continue;
            }
            if (variable.max) {
                sum = marked(lowering::call(Function::Min, {std::move(sum), variable.max->root}));
            }
            if (variable.min) {
                sum = marked(lowering::call(Function::Max, {std::move(sum), variable.min->root}));
            }
            variable.boosted = lowering::Builder(program_, "variables/" + variable.id).formula(std::move(sum));
        }
    }

    void widenFormulas(std::size_t count) {
        std::unordered_set<const compiled::Formula*> subjects;
        std::unordered_map<const compiled::Formula*, const Expr*> targets;
        for (const compiled::Effect& effect : program_.effects) {
            subjects.insert(effect.subject);
            if (effect.kind == EffectKind::Set && effect.subject) {
                targets.emplace(effect.expression, &effect.subject->root);
            }
        }
        for (std::size_t i = 0; i < count; ++i) {
            compiled::Formula& formula = program_.formulas[i];
            if (!subjects.contains(&formula)) {
                const auto target = targets.find(&formula);
                spend(widenTerms(program_, formula.root, target == targets.end() ? nullptr : target->second),
                      formula.place);
            }
        }
    }

    void widenPieces(std::vector<compiled::Piece>& pieces, compiled::Place place) {
        for (compiled::Piece& piece : pieces) {
            for (Expr& expr : piece.expressions) {
                spend(widenTerms(program_, expr, nullptr), place);
            }
            for (std::vector<compiled::Piece>& branch : piece.branches) {
                widenPieces(branch, place);
            }
        }
    }

    /// How an effect tells which of several like things is meant, the surest way first.
    std::vector<Function> testsFor(const compiled::Effect& effect) const {
        if (effect.kind == EffectKind::Unuse) {
            return {Function::Using};
        }
        if (effect.kind == EffectKind::Move) {
            const Expr& to = effect.to->root;
            const bool bringsOne = to.op == Op::Here || to.constant == Value::ofThing(program_.protagonist());
            if (bringsOne || effect.manner == compiled::Manner::Scheduled) {
                return {};
            }
        } else if (effect.kind != EffectKind::Destroy && effect.kind != EffectKind::Use &&
                   effect.kind != EffectKind::Hide) {
            return {};
        }
        return {Function::Has, Function::Present};
    }

    Expr anyPasses(Function test, std::span<const ThingId> things, compiled::Place place) {
        spend(things.size(), place);
        std::vector<Expr> tests;
        for (const ThingId thing : things) {
            tests.push_back(lowering::call(test, {lowering::thing(thing)}));
        }
        return lowering::anyOf(std::move(tests));
    }

    /// The effect, on the first of the things to pass the test, or else on the last.
    const compiled::Effect* onFirstToPass(const compiled::Effect& effect, Function test,
                                          std::span<const ThingId> things) {
        const lowering::Builder build(program_, effect.place);
        if (things.size() == 1) {
            compiled::Effect& copy = program_.effects.emplace_back(effect);
            copy.subject = build.formula(lowering::thing(things.front()));
            return &copy;
        }
        const std::span<const ThingId> half = things.first(things.size() / 2);
        Expr isInHalf = anyPasses(test, half, effect.place);
        const compiled::Effect* first = onFirstToPass(effect, test, half);
        return build.when(std::move(isInHalf), {first}, {onFirstToPass(effect, test, things.subspan(half.size()))});
    }

    void actOnTheOneAtHand(compiled::Effect& effect) {
        const ThingId original = effect.subject ? entityNamedBy(program_, effect.subject->root) : none;
        const std::span<const ThingId> copies = copiesIn(program_.rolePlaying.lootCopies, original);
        std::vector<Function> tests = copies.empty() ? std::vector<Function>() : testsFor(effect);
        if (tests.empty()) {
            return;
        }
        std::vector<ThingId> all{original};
        all.insert(all.end(), copies.begin(), copies.end());
        const lowering::Builder build(program_, effect.place);
        const compiled::Effect* chosen = &program_.effects.emplace_back(effect);
        for (; !tests.empty(); tests.pop_back()) {
            const compiled::Effect* onOne = onFirstToPass(effect, tests.back(), all);
            chosen = build.when(anyPasses(tests.back(), all, effect.place), {onOne}, {chosen});
        }
        lowering::replaceWith(program_, effect, {chosen});
    }

    Program& program_;
};

} // namespace

void widenScripts(Program& program) {
    const compiled::RolePlaying& rules = program.rolePlaying;
    const bool hasBonuses = std::any_of(rules.statuses.begin(), rules.statuses.end(),
                                        [](const compiled::Status& status) { return !status.bonuses.empty(); });
    if (hasBonuses || !rules.lootCopies.empty() || !rules.foeCopies.empty() || rules.beaten != none) {
        Widener(program).run();
    }
}

void widen(const Program& program, Expr& expr) {
    widenTerms(program, expr, nullptr);
}

const Expr& asWritten(const Expr& expr) {
    const auto isWidened = [](const Expr& part) {
        const bool canBeMarked = part.op == Op::Operation || (part.op == Op::Call && part.function != Function::Plural);
        return canBeMarked && part.index == widenedMark;
    };
    const Expr* written = &expr;
    while (isWidened(*written)) {
        written = &written->operands.front();
    }
    return *written;
}

} // namespace wend
