#pragma once

#include "editor/analysis/prover/graph/graph.h"

namespace wend::prover {

/// A move from a position that can be won to one that cannot.
struct Loss {
    Path path;
    /// No ending at all can be reached afterwards.
    bool isStuck = false;
};

/// Thrown where the real rules do not go the way that a search has said.
struct ReplayMismatch : std::exception {};

/// Draws conclusions from a graph as far as it has been searched. It is good until the graph grows.
/// Each member can throw OutOfBudget.
class Judge {
public:
    static std::unique_ptr<Judge> of(const Graph& graph, const Budget& budget);
    virtual ~Judge() = default;

    /// All that the root leads to.
    virtual Goals reachableGoals() = 0;
    virtual bool isReached(LabelId label) = 0;
    /// For a label that is reached.
    virtual Path pathTo(LabelId label) = 0;
    /// One for each move that can throw the game away; a stuck one, if it has both sorts.
    virtual std::vector<Loss> losses() = 0;
};

/// By label, a number that is the same for all the labels of one move.
std::vector<std::uint32_t> causesOf(const Program& program, const std::vector<Label>& labels);

} // namespace wend::prover
