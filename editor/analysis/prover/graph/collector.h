#pragma once

#include "editor/analysis/prover/graph/judge.h"

#include <set>

namespace wend::prover {

/// What an Explorer searches for, and hands its graphs to.
class Collector {
public:
    virtual ~Collector() = default;

    /// Draws conclusions from a graph as far as it has been searched. If it throws OutOfBudget, what it has concluded
    /// until then stays.
    virtual void take(Graph& graph, Judge& judge, const Budget& budget) = 0;
    /// The real rules did not go the way that a search said, so no search is trusted to rule anything out.
    virtual void doubt() = 0;
    /// More searching would tell it nothing.
    virtual bool isSatisfied() const = 0;
    /// The landmarks that a guided search should head for.
    virtual std::set<Index> wanted() const = 0;
};

} // namespace wend::prover
