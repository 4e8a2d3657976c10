#pragma once

#include "editor/analysis/prover/abstraction/abstraction.h"

#include <set>

namespace wend::prover {

/// Finds the facts that look monotone, other than the `rejected` ones, adds them to the abstraction and takes them out
/// of the game's conditions. One requirement is left for `Graph::refutedFacts` to check as the search goes: a move that
/// such a fact takes away must do nothing but grant it.
void addMonotoneFacts(Abstraction& abstraction, DerivedGame& game, const Relevance& relevance,
                      const std::set<Fact>& rejected);

/// Whether an effect turns a monotone fact on and does nothing else.
bool onlyGrants(const Abstraction& abstraction, const Program& program, const compiled::Effect& effect, Scope scope);

} // namespace wend::prover
