#pragma once

#include "editor/analysis/prover/symbolic/story_graph.h"

#include <vector>

namespace wend::prover {

/// The reached states from which some targets can be reached, and for each a move that brings them nearer.
class Basin {
public:
    /// It is good until the graph searches again.
    explicit Basin(StoryGraph& graph) : graph_(graph) {}

    /// Adds targets, and all that leads to any so far by edges of at worst some trust. A state keeps the move that it
    /// got first. With `stopsAtStart` it serves one plan from the start of the game, and stops once that is in.
    void grow(const Region& targets, Trust worst, bool stopsAtStart = false);

    const Region& states() const { return states_; }
    bool hasStart() const { return states_[0] != StateSets::empty; }
    /// For a state that is in it. Null at a target.
    const StoryEdge* edgeFrom(StanceId stance, StateSet single) const;

private:
    /// A stance's set after it grew, and the edge by which the new states lead to older ones.
    struct Layer {
        StateSet states = StateSets::empty;
        const StoryEdge* edge = nullptr;
    };

    bool add(StanceId stance, StateSet states, const StoryEdge* edge);

    StoryGraph& graph_;
    Region states_;
    std::vector<std::vector<Layer>> layers_;
    Trust trusted_ = Trust::Plain;
};

} // namespace wend::prover
