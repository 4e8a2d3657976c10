#pragma once

#include "editor/analysis/prover/factored_search.h"
#include "editor/analysis/prover/judge.h"

namespace wend::proof {

/// Judges a folded search. It gives its routes as steps in a graph of whole states, where it plays each of them afresh.
class FoldedJudge final : public Judge {
public:
    /// The graph must be new, and have the plan of the search.
    FoldedJudge(FoldedSearch& search, Graph& graph, const Budget& budget);

    Goals outlook() override { return outlook_; }
    bool isReached(LabelId /*label*/) override { return true; }
    Route routeTo(LabelId label) override { return graph_.routeThrough(graph_.firstStep(label)); }
    std::vector<Loss> losses() override { return losses_; }

private:
    using SceneId = FoldedSearch::SceneId;
    /// Some states, by scene.
    using States = std::vector<FiguresSet>;

    void findSources();
    void addAllThatLeadTo(States& states) const;
    void findOutlooks();
    bool isAnyStuck() const;
    void findLosses();
    /// The graph's edge from a node to a state, with that label if one is given.
    Step stepTo(NodeId from, SceneId scene, Figures figures, const Label* label = nullptr);
    /// Also makes every move from its last state.
    Route routeToVisit(std::uint32_t visit);

    FoldedSearch& search_;
    Graph& graph_;
    Budget budget_;
    /// By scene, those with a move to it.
    std::vector<std::vector<SceneId>> sources_;
    /// The states that lead to a win; to any ending; and to a win or to what has not been searched.
    States wins_;
    States ends_;
    States hopes_;
    Goals outlook_ = 0;
    std::vector<Loss> losses_;
};

} // namespace wend::proof
