#pragma once

#include "runtime/program/program.h"
#include "runtime/state/state.h"

namespace wend {

/// The source of an expression that gives this value.
std::string sourceOf(const Program& program, const Value& value);
/// A compiled expression as source again, with `self` and `other` named, so that it means the same anywhere.
std::string sourceOf(const Program& program, const compiled::Expr& expr, Scope scope);
/// The source that reads a stored value: a variable's id, or `lamp.lit`.
std::string sourceOfStored(const Program& program, Index stored);
/// The condition that an expression has this value.
std::string conditionThat(const Program& program, const std::string& expression, const Value& value);

} // namespace wend
