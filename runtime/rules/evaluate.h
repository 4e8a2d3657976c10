#pragma once

#include "runtime/rules/play.h"

namespace wend {

Value evaluate(Play& play, const compiled::Expr& expr, Scope scope);
Value evaluate(Play& play, const compiled::Formula& formula, Scope scope);

/// A condition that was not given holds.
bool holds(Play& play, const compiled::Formula* condition, Scope scope);
/// The same, where the move in hand takes another way if it does not hold, which an observer is told.
bool passes(Play& play, const compiled::Formula* condition, Scope scope);
double amountOf(Play& play, const compiled::Formula& formula, Scope scope);
ThingId entityOf(Play& play, const compiled::Formula& formula, Scope scope);

/// Each fails the move where the value is not of the type. The checker rules that out wherever it can know.
void require(Play& play, const Value& value, Types wanted);
double asNumber(Play& play, const Value& value);
int asWhole(Play& play, const Value& value);
bool asFlag(Play& play, const Value& value);
ThingId asThing(Play& play, const Value& value);
ThingId asEntity(Play& play, const Value& value);

/// A thing becomes its id, which is how a variable or a list holds it.
Value storable(const Play& play, Value value);
/// The first item that reads the same, or the end.
Value::Items::const_iterator findItem(const Value::Items& items, const Value& wanted);
Value sumOf(Play& play, const Value& left, const Value& right);
Value differenceOf(Play& play, const Value& left, const Value& right);

/// The built-in functions, in calls.cpp.
Value callFunction(Play& play, const compiled::Expr& call, Scope scope);

} // namespace wend
