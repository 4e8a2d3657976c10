#pragma once

#include "runtime/search/traits.h"

#include <functional>
#include <optional>
#include <vector>

/// What can be told about an expression, an effect or an action without playing.
namespace wend {

/// The entity alone, every entity for `anyIndex`, or else nothing.
std::vector<ThingId> entitiesOf(const Program& program, ThingId thing);
bool hasActionFor(const compiled::Thing& thing, Event event);
/// Who `other` may be while an action runs.
std::vector<ThingId> othersOf(const Program& program, const compiled::Action& action, ThingId owner);

using TermVisitor = std::function<void(const compiled::Expr&)>;
/// Visits an expression and all that is inside it; or all that is inside a text.
void forEachTerm(const compiled::Expr& expr, const TermVisitor& visit);
void forEachTerm(const std::vector<compiled::Piece>& pieces, const TermVisitor& visit);

/// The value of a number, or of sums and products of numbers, exactly as play works it out.
std::optional<double> constantNumber(const compiled::Expr& expr);
bool isOperation(const compiled::Expr& expr, script::Operator operation);
bool isCall(const compiled::Expr& expr, Function function);
bool rollsDice(const compiled::Expr& expr);
/// The parts of `a and b and c`.
std::vector<const compiled::Expr*> conjunctsOf(const compiled::Formula* condition);
/// What `add x 2` or `set x x + 2` adds.
std::optional<double> stepOf(const compiled::Effect& effect);

} // namespace wend
