#pragma once

#include "editor/analysis/prover/symbolic/basin.h"

#include <optional>
#include <unordered_set>
#include <vector>

namespace wend::prover {

/// An edge of the story game, and the one state that it leads to.
struct PlanStep {
    const StoryEdge* edge = nullptr;
    StateSet state = StateSets::empty;
};

using Plan = std::vector<PlanStep>;

/// Finds short ways through a story game: the shortest to what is near, and to the rest a way in which every change
/// serves some purpose and every walk is direct. It is good until the graph searches again.
class Planner {
public:
    explicit Planner(StoryGraph& graph) : graph_(graph) {}

    /// From before the opening.
    std::optional<Plan> planTo(const Region& targets);
    /// From a state that is in a basin, to its targets.
    Plan planWithin(const Basin& basin, StanceId stance, StateSet single);

private:
    struct Visit {
        PlanStep step;
        std::size_t before = 0;
    };

    std::optional<Plan> nearest(const Region& targets);
    /// The shortest way between the ends of some steps that change nothing but the stance.
    Plan directWalk(std::span<const PlanStep> walk);

    StoryGraph& graph_;
    /// A breadth-first search of single states by plain edges, which each call takes further if it has to.
    std::vector<Visit> visits_{{{nullptr, StateSets::origin}}};
    std::size_t expanded_ = 0;
    std::unordered_set<std::uint64_t> seen_;
};

} // namespace wend::prover
