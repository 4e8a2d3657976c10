#pragma once

#include "runtime/program/expression_compiler.h"

#include <optional>
#include <string_view>
#include <vector>

/// How expressions read the journal, the character and the clock: `done(tithe)`, `hour()`, `They`. Each compiles to
/// derived variables, so play and the analyses know none of these as a function.
namespace wend {

/// Nothing if the call is none of those. Throws CheckError.
std::optional<TypedExpr> derivedCall(const Program& program, const ExpressionCompiler& compiler,
                                     const script::Expression& call);

/// `they`, `Their`, `are` and the like, in a game that asks for pronouns.
std::optional<TypedExpr> pronounWord(const Program& program, std::string_view word);

/// The author's own, or else she, he and they. Never empty.
const std::vector<model::Pronouns>& pronounsOf(const Program& program);

Translatable lacksClock();

} // namespace wend
