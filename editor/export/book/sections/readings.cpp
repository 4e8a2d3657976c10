#include "editor/export/book/sections/readings.h"

#include "runtime/base/numbers.h"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <set>

namespace wend::book {
namespace {

using compiled::Expr;
using compiled::Op;
using prover::Reading;

constexpr Scope anyScope{anyIndex, anyIndex};

/// How much an operation tells of one of its operands.
Reading readingOf(const Expr& expr, std::size_t operand) {
    if (expr.op != Op::Operation || expr.operands.size() != 2) {
        return {};
    }
    const std::optional<double> rival = constantNumber(expr.operands[1 - operand]);
    if (!rival) {
        return {};
    }
    if (expr.operation >= script::Operator::Equal && expr.operation <= script::Operator::GreaterOrEqual) {
        return {Reading::Kind::Compared, asPrinted(*rival)};
    }
    const bool isPeriod = operand == 0 && *rival >= 1 && *rival <= 1000 && *rival == std::floor(*rival);
    return expr.operation == script::Operator::Remainder && isPeriod ? Reading{Reading::Kind::Periodic, *rival}
                                                                     : Reading();
}

} // namespace

Readings::Readings(const Program& program)
    : program_(program), relevance_(prover::relevanceOf(GameIndex(program, GameIndex::Others::Each))),
      isBoosted_(prover::boostedValues(program)), alternatives_(program.anchors.size(), 1) {
    scanEffectsAndFormulas();
    for (const compiled::Text& text : program.texts) {
        scan(text.pieces, text.place);
    }
    // The engine's sentences ask who still stands, and what is open.
    for (const compiled::Entity& entity : program.entities) {
        for (const Index stored : {entity.stored(Program::healthName), entity.stored(Program::openName)}) {
            relevance_.readings[{Aspect::Stored, stored}].push_back({Reading::Kind::BuiltIn});
        }
    }
}

void Readings::scanEffectsAndFormulas() {
    // To change a value, even by a step, is not to read it.
    std::set<const compiled::Formula*> targets;
    for (const compiled::Effect& effect : program_.effects) {
        if (effect.report) {
            for (const Expr& value : effect.report->values) {
                scan(value, effect.place);
            }
        } else if (effect.subject && traitsOf(effect.kind).changes == Aspect::Stored) {
            targets.insert(effect.subject);
            if (effect.expression && stepOf(effect)) {
                targets.insert(effect.expression);
            }
        }
    }
    for (const compiled::Effect& effect : program_.effects) {
        if (effect.report) {
            targets.erase(effect.subject);
        }
        if (effect.expression && (effect.report || !stepOf(effect))) {
            targets.erase(effect.expression);
        }
    }
    for (const compiled::Formula& formula : program_.formulas) {
        if (!targets.contains(&formula)) {
            scan(formula.root, formula.place);
        } else if (formula.root.op == Op::Member) {
            scan(formula.root.operands.front(), formula.place);
        }
    }
}

void Readings::scan(const std::vector<compiled::Piece>& pieces, compiled::Place place) {
    for (const compiled::Piece& piece : pieces) {
        if (piece.kind == script::PieceKind::Cycle || piece.kind == script::PieceKind::Shuffle) {
            alternatives_[piece.index] = static_cast<int>(piece.branches.size());
        }
        for (const Expr& expr : piece.expressions) {
            scan(expr, place);
        }
        for (const std::vector<compiled::Piece>& branch : piece.branches) {
            scan(branch, place);
        }
    }
}

void Readings::scan(const Expr& expr, compiled::Place place, const Reading& reading) {
    if (expr.op == Op::Variable || expr.op == Op::Member) {
        for (const Index stored : storedOf(program_, expr, anyScope)) {
            note({Aspect::Stored, stored}, place, reading);
        }
    } else if (expr.op == Op::Turn) {
        note({Aspect::Turn}, place, reading);
    } else if (isCall(expr, Function::Visits)) {
        note({Aspect::Visits, thingOf(expr.operands.front(), anyScope)}, place, reading);
    }
    for (std::size_t i = 0; i < expr.operands.size(); ++i) {
        scan(expr.operands[i], place, readingOf(expr, i));
    }
}

void Readings::note(prover::Fact fact, compiled::Place place, const Reading& reading) {
    relevance_.readings[fact].push_back(reading);
    places_.try_emplace(fact, place);
}

prover::Cap Readings::capOf(prover::Fact fact) const {
    if (fact.aspect == Aspect::Stored) {
        const bool mayBeCapped = program_.initialValues[fact.index].is(Value::Kind::Number) && !isBoosted_[fact.index];
        return mayBeCapped ? prover::capOfValue(program_, relevance_, fact.index) : prover::Cap();
    }
    const prover::Cap own = prover::capOfEngineCounter(relevance_, fact);
    const prover::Cap shared = prover::capOfEngineCounter(relevance_, {fact.aspect, anyIndex});
    const std::int64_t period = std::lcm<std::int64_t, std::int64_t>(own.period, shared.period);
    if (own.direction == 0 || shared.direction == 0 || period > 1'000'000) {
        return {};
    }
    return {1, std::max(own.top, shared.top), static_cast<int>(period)};
}

std::string_view Readings::placeOf(prover::Fact fact) const {
    const auto found = places_.contains(fact) ? places_.find(fact) : places_.find({fact.aspect, anyIndex});
    return found == places_.end() ? std::string_view() : program_.placeName(found->second);
}

bool Readings::isUnread(Index stored) const {
    return stored != program_.character.name && !relevance_.isRead({Aspect::Stored, stored});
}

} // namespace wend::book
