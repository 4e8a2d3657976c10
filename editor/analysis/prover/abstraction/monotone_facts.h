#pragma once

#include "editor/analysis/prover/abstraction/abstraction.h"

namespace wend::proof {

/// Finds the facts that look like latches, adds them to the plan and takes them out of the program's conditions.
/// One demand is left for the search to check: a move that a latch takes away must do nothing but grant it.
void addLatches(Plan& plan, Program& program, const Usage& usage, const std::set<Fact>& demoted);

/// Whether an effect sets a latch and does nothing else.
bool onlyGrants(const Plan& plan, const compiled::Effect& effect, Scope scope);

} // namespace wend::proof
