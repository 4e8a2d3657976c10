#pragma once

#include "editor/analysis/prover/factored/factored_search.h"
#include "editor/analysis/prover/graph/judge.h"

namespace wend::prover {

/// Judges a factored search. It gives its paths as steps in a graph of whole states, where it plays each of them
/// afresh.
class FactoredJudge final : public Judge {
public:
    /// The graph must be new, and have the abstraction of the search.
    FactoredJudge(FactoredSearch& search, Graph& graph, const Budget& budget);

    Goals reachableGoals() override { return reachableGoals_; }
    bool isReached(LabelId /*label*/) override { return true; }
    Path pathTo(LabelId label) override { return graph_.pathThrough(graph_.firstStep(label)); }
    std::vector<Loss> losses() override { return losses_; }

private:
    using ControlId = FactoredSearch::ControlId;
    /// Some states, by control state.
    using States = std::vector<ValuationSet>;

    void findSources();
    void addAllThatLeadTo(States& states) const;
    void findReachableGoals();
    bool isAnyStuck() const;
    void findLosses();
    /// The graph's edge from a node to a state, with that label if one is given.
    Step stepTo(NodeId from, ControlId control, Valuation valuation, const Label* label = nullptr);
    /// Also makes every move from its last state.
    Path pathToVisit(std::uint32_t visit);

    FactoredSearch& search_;
    Graph& graph_;
    Budget budget_;
    /// By control state, those with a move to it.
    std::vector<std::vector<ControlId>> sources_;
    /// The states that lead to a win; to any ending; and to a win or to what has not been searched.
    States wins_;
    States ends_;
    States hopes_;
    Goals reachableGoals_ = 0;
    std::vector<Loss> losses_;
};

} // namespace wend::prover
