#include "editor/analysis/prover/wording.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/report.h"
#include "runtime/base/strings.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/search/direct_writes.h"

#include <algorithm>
#include <array>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;
using script::Operator;

namespace {

struct ComparisonWords {
    Operator operation;
    const char* holding;
    const char* failing;
};

constexpr auto comparisonWords = std::to_array<ComparisonWords>({
    {Operator::Equal, " to be ", " not to be "},
    {Operator::NotEqual, " not to be ", " to be "},
    {Operator::Less, " to be under ", " to be at least "},
    {Operator::LessOrEqual, " to be at most ", " to be over "},
    {Operator::Greater, " to be over ", " to be at most "},
    {Operator::GreaterOrEqual, " to be at least ", " to be under "},
});

struct CallWords {
    Function function;
    const char* holding;
    const char* failing;
};

constexpr auto callWords = std::to_array<CallWords>({
    {Function::Has, "", " not to be carried"},
    {Function::Using, " to be in use", " not to be in use"},
    {Function::Present, " to be there", " not to be there"},
    {Function::Visible, " to be in sight", " to be hidden"},
    {Function::Destroyed, " to be destroyed", " not to be destroyed"},
});

bool appliesOperator(const Expr& expr, Operator operation) {
    return expr.op == Op::Operation && expr.operation == operation;
}

} // namespace

Wording::Wording(const Program& program, const State& state) : program_(program), world_(program) {
    world_.reset(state);
}

std::string Wording::nameOf(ThingId thing) {
    Play play(world_);
    try {
        return program_.isEntity(thing) ? definiteName(play, thing) : program_.thing(thing).name;
    } catch (const ScriptError&) {
        return program_.thing(thing).name;
    }
}

std::string Wording::whereIs(ThingId entity) {
    const ThingId holder = world_.holder(entity);
    if (holder == none) {
        return world_.is(entity, Flag::Destroyed) ? "is gone for good" : "is out of play";
    }
    if (holder == program_.protagonist()) {
        return "is carried";
    }
    const bool isHad = program_.isEntity(holder) && program_.entity(holder).isAgent();
    return (world_.is(entity, Flag::Visible) ? "is " : "is hidden ") + ((isHad ? "with " : "in ") + nameOf(holder));
}

Wording::Named Wording::named(Index stored) const {
    if (stored < std::ssize(program_.variables)) {
        return {none, std::string(program_.variables[stored].name)};
    }
    for (ThingId owner = 0; owner < program_.protagonist(); ++owner) {
        for (const compiled::OwnValue value : program_.thing(owner).values) {
            if (value.stored == stored) {
                return {owner, std::string(program_.valueNames[value.name])};
            }
        }
    }
    return {};
}

std::string Wording::nameOfValue(Index stored) {
    const Named value = named(stored);
    return value.owner == none ? value.name : nameOf(value.owner) + "'s " + value.name;
}

std::string Wording::valueOf(Index stored) {
    const Value& value = world_.stored(stored);
    // "The goblin's health" reads well, and "the door's open" does not.
    if (const Named flag = named(stored); flag.owner != none && value.is(Value::Kind::Boolean)) {
        return nameOf(flag.owner) + (value == Value(true) ? " is " : " is not ") + inQuotes(flag.name);
    }
    return nameOfValue(stored) + " is " + compactJson(value.toJson());
}

std::string Wording::optionOf(const Precondition& obstacle) {
    Play play(world_);
    const compiled::Option& option = *obstacle.option;
    std::string label;
    try {
        label = phrase(play, option.label, obstacle.scope);
    } catch (const ScriptError&) {
        label.clear();
    }
    const ThingId owner = obstacle.scope.self;
    std::string where;
    if (program_.isLocation(owner)) {
        where = " in " + nameOf(owner);
    } else if (program_.isEntity(owner)) {
        where = " (" + nameOf(owner) + ")";
    }
    return inQuotes(label.empty() ? option.id : label) + where;
}

std::string Wording::fateOf(ThingId entity) {
    if (world_.holder(entity) != none) {
        return whereIs(entity) + ", out of reach";
    }
    return world_.is(entity, Flag::Destroyed) ? whereIs(entity) : "the player has not got and cannot get from here";
}

Index Wording::storedIn(const Expr& expr, Scope scope) const {
    const bool isOfKnownThing = expr.op == Op::Member && thingOf(expr.operands.front(), scope) >= 0;
    if (expr.op != Op::Variable && !isOfKnownThing) {
        return none;
    }
    const std::vector<Index> stored = storedOf(program_, expr, scope);
    return stored.empty() ? none : stored.front();
}

std::string Wording::needOf(const Expr& clause, Scope scope, bool holds) {
    if (const Index stored = storedIn(clause, scope); stored != none) {
        const Named flag = named(stored);
        if (flag.owner == none) {
            return inQuotes(flag.name) + (holds ? " to be true" : " to be false");
        }
        return nameOf(flag.owner) + (holds ? " to be " : " not to be ") + inQuotes(flag.name);
    }
    if (appliesOperator(clause, Operator::Not)) {
        return needOf(clause.operands.front(), scope, !holds);
    }
    if (appliesOperator(clause, Operator::And) || appliesOperator(clause, Operator::Or)) {
        return needOfBoth(clause, scope, holds);
    }
    return clause.op == Op::Call ? needOfCall(clause, scope, holds) : needOfComparison(clause, scope, holds);
}

std::string Wording::needOfBoth(const Expr& clause, Scope scope, bool holds) {
    const bool needsAll = appliesOperator(clause, Operator::And) == holds;
    const Operator other = clause.operation == Operator::And ? Operator::Or : Operator::And;
    std::string need;
    for (const Expr& operand : clause.operands) {
        const std::string part = needOf(operand, scope, holds);
        if (part.empty()) {
            return {};
        }
        if (!need.empty()) {
            need += needsAll ? " and " : " or ";
        }
        const bool isNegatedJoin =
            appliesOperator(operand, Operator::Not) && operand.operands.front().op == Op::Operation;
        need += appliesOperator(operand, other) || isNegatedJoin ? '(' + part + ')' : part;
    }
    return need;
}

std::string Wording::needOfComparison(const Expr& clause, Scope scope, bool holds) {
    const auto words = std::find_if(comparisonWords.begin(), comparisonWords.end(), [&](const ComparisonWords& each) {
        return appliesOperator(clause, each.operation);
    });
    if (words == comparisonWords.end()) {
        return {};
    }
    const auto side = [&](const Expr& operand) -> std::string {
        if (operand.op == Op::Constant) {
            const ThingId thing = thingOf(operand, scope);
            return thing >= 0 ? nameOf(thing) : compactJson(operand.constant.toJson());
        }
        const Index stored = storedIn(operand, scope);
        return stored == none ? "" : nameOfValue(stored);
    };
    const std::string left = side(clause.operands[0]);
    const std::string right = side(clause.operands[1]);
    if (left.empty() || right.empty()) {
        return {};
    }
    return left + (holds ? words->holding : words->failing) + right;
}

std::string Wording::needOfCall(const Expr& clause, Scope scope, bool holds) {
    for (const CallWords& words : callWords) {
        if (isCall(clause, words.function) && clause.operands.size() == 1) {
            const ThingId thing = thingOf(clause.operands.front(), scope);
            return program_.isEntity(thing) ? nameOf(thing) + (holds ? words.holding : words.failing) : "";
        }
    }
    return {};
}

std::string Wording::conditionAsWritten(const Precondition& obstacle) const {
    const model::Element* element = GamePlace(program_, obstacle.option->place).elementIn(program_.source);
    const model::Field* field = element ? element->table().find("if") : nullptr;
    const Json source = field ? field->get(*element) : Json();
    return source.string() ? *source.string() : compactJson(source);
}

std::string Wording::obstacleOf(const Precondition& obstacle) {
    const std::string needs = optionOf(obstacle) + " needs ";
    const bool asksForThing = obstacle.clause && isCall(*obstacle.clause, Function::Has);
    const ThingId thing = asksForThing ? thingOf(obstacle.clause->operands.front(), obstacle.scope) : obstacle.needed;
    if (program_.isEntity(thing)) {
        return needs + nameOf(thing) + ", which " + fateOf(thing) + '.';
    }
    const Expr& clause = *obstacle.clause;
    const std::string need = needOf(clause, obstacle.scope, true);
    const Expr& asked = appliesOperator(clause, Operator::Not) ? clause.operands.front() : clause;
    if (storedIn(asked, obstacle.scope) != none) {
        return needs + need + ", and nothing within reach makes it so.";
    }
    std::vector<std::string> facts;
    addFacts(clause, obstacle.scope, facts);
    return needs + (need.empty() ? conditionAsWritten(obstacle) : need) +
           (facts.empty() ? ", which can never hold." : ", but " + listed(facts) + ".");
}

void Wording::addFacts(const Expr& expr, Scope scope, std::vector<std::string>& facts) {
    const ThingId thing = expr.operands.empty() ? none : thingOf(expr.operands.front(), scope);
    std::string fact;
    if (const Index stored = storedIn(expr, scope); stored != none) {
        fact = valueOf(stored);
    } else if (expr.op == Op::Call && program_.isEntity(thing)) {
        fact = nameOf(thing) + ' ' + whereIs(thing);
    }
    if (!fact.empty() && std::find(facts.begin(), facts.end(), fact) == facts.end()) {
        facts.push_back(fact);
    }
    for (const Expr& operand : expr.operands) {
        addFacts(operand, scope, facts);
    }
}

} // namespace wend::prover
