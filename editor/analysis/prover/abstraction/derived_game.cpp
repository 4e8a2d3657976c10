#include "editor/analysis/prover/abstraction/derived_game.h"

#include "editor/analysis/index/expressions.h"
#include "runtime/base/numbers.h"
#include "runtime/program/compiler.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {

using compiled::Expr;
using compiled::Op;

namespace {

Expr withoutClauses(const Expr& expr, const std::set<const Expr*>& clauses) {
    if (clauses.contains(&expr)) {
        return {.constant = true};
    }
    if (!isOperation(expr, script::Operator::And)) {
        return expr;
    }
    return {
        .op = expr.op,
        .operation = expr.operation,
        .operands = {withoutClauses(expr.operands.front(), clauses), withoutClauses(expr.operands.back(), clauses)}};
}

// Three dice have 216 outcomes and 16 sums. Play sees only the sum, and every sum in the range can be rolled, so one
// draw from that range leads to the same states. Only the odds differ, and no proof asks for those.
void mergeDiceIn(Expr& expr, std::vector<DerivedGame::Sum>& sums) {
    // The last offset must stay below the largest number that can be drawn.
    constexpr std::size_t mostSums = 10'000;
    for (Expr& operand : expr.operands) {
        mergeDiceIn(operand, sums);
    }
    if (!isCall(expr, Function::Roll)) {
        return;
    }
    const double dice = std::floor(asPrinted(constantNumber(expr.operands.front()).value_or(0)));
    const double sides = std::floor(asPrinted(constantNumber(expr.operands.back()).value_or(0)));
    if (dice < 2 || sides < 1 || dice * sides >= DerivedGame::widestSum || sums.size() > mostSums) {
        return;
    }
    const int offset = DerivedGame::firstSumOffset + static_cast<int>(sums.size()) * DerivedGame::widestSum;
    sums.push_back({static_cast<int>(dice), offset});
    const auto constant = [](double number) { return Expr{.constant = number}; };
    const Expr draw{.op = Op::Call,
                    .function = Function::Random,
                    .operands = {constant(offset + dice), constant(offset + dice * sides)}};
    expr = {.op = Op::Operation, .operation = script::Operator::Subtract, .operands = {draw, constant(offset)}};
}

} // namespace

DerivedGame::DerivedGame(const model::Game& game) : program_(std::make_shared<Program>(game)) {
    Compiler(*program_).run();
    for (compiled::Location& location : program_->locations) {
        for (compiled::Exit& exit : location.exits) {
            alterable_[&exit] = &exit;
        }
    }
    for (compiled::Dialogue& dialogue : program_->dialogues) {
        for (compiled::Node& node : dialogue.nodes) {
            for (compiled::Choice& choice : node.choices) {
                alterable_[&choice] = &choice;
            }
        }
    }
}

compiled::Thing& DerivedGame::thingToAlter(ThingId thing) {
    if (program_->isLocation(thing)) {
        return program_->locations[thing];
    }
    if (program_->isEntity(thing)) {
        return program_->entities[thing - program_->firstEntity()];
    }
    return program_->protagonistThing;
}

compiled::Option& DerivedGame::actionToAlter(const compiled::Option& action, ThingId owner) {
    std::vector<const compiled::Action*>& actions = thingToAlter(owner).actions;
    const auto shared = std::find(actions.begin(), actions.end(), &action);
    compiled::Action& own = program_->actions.emplace_back(**shared);
    *shared = &own;
    return own;
}

void DerivedGame::removeClauses(compiled::Option& option, const std::set<const Expr*>& clauses) {
    const compiled::Formula& whole = *option.condition;
    option.condition =
        &program_->formulas.emplace_back(compiled::Formula{withoutClauses(whole.root, clauses), whole.place});
}

void DerivedGame::makeOnce(compiled::Option& option) {
    option.once = static_cast<Index>(program_->anchors.size());
    program_->anchors.push_back({option.place});
}

void DerivedGame::makeDropAWait(ThingId entity) {
    compiled::Action& wait = program_->actions.emplace_back();
    wait.on = Event::Drop;
    wait.instead = true;
    thingToAlter(entity).actions.push_back(&wait);
}

std::vector<DerivedGame::Sum> DerivedGame::mergeDice() {
    std::vector<Sum> sums;
    for (compiled::Formula& formula : program_->formulas) {
        mergeDiceIn(formula.root, sums);
    }
    return sums;
}

} // namespace wend::prover
