#include "editor/analysis/prover/wording.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/report.h"
#include "editor/analysis/words/source_text.h"
#include "runtime/base/strings.h"
#include "runtime/rules/naming.h"
#include "runtime/rules/narration.h"
#include "runtime/search/direct_writes.h"

#include <algorithm>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;
using script::Operator;

Wording::Wording(const Program& program, const State& state) : program_(program), world_(program), words_(program) {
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
    located_.insert(entity);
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

std::string Wording::valueOf(Index stored) const {
    return words_.ofFact(sourceOfStored(program_, stored), world_.stored(stored));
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

std::string Wording::obstacleOf(const Precondition& obstacle) {
    const std::string needs = optionOf(obstacle) + " needs ";
    const bool asksForThing = obstacle.clause && isCall(*obstacle.clause, Function::Has);
    const ThingId thing = asksForThing ? thingOf(obstacle.clause->operands.front(), obstacle.scope) : obstacle.needed;
    if (program_.isEntity(thing)) {
        return needs + nameOf(thing) + ", which " + fateOf(thing) + '.';
    }
    const Expr& clause = *obstacle.clause;
    // The relaxed game may leave open who `self` and `other` are.
    const Scope known{std::max(obstacle.scope.self, none), std::max(obstacle.scope.other, none)};
    const std::string need = '"' + words_.ofCondition(sourceOf(program_, clause, known)) + '"';
    const Expr& asked = isOperation(clause, Operator::Not) ? clause.operands.front() : clause;
    if (storedIn(asked, obstacle.scope) != none) {
        return needs + need + ", and nothing within reach makes it so.";
    }
    std::vector<std::string> facts;
    addFacts(clause, obstacle.scope, facts);
    return needs + need + (facts.empty() ? ", which can never hold." : ", but " + listed(facts) + ".");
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
