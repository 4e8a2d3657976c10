#pragma once

#include "editor/analysis/prover/graph/graph.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"

namespace wend::prover {

/// Keeps count of the landmarks that a graph without monotone facts has reached.
class Checklist {
public:
    Checklist(const Graph& graph, std::set<Index> wanted) : graph_(graph), wanted_(std::move(wanted)) {}

    bool hasAll();

private:
    const Graph& graph_;
    std::set<Index> wanted_;
    std::size_t counted_ = 0;
};

/// Searches a game that is too large to search in full. It goes first where something is new, and among those states to
/// the one that meets most of the preconditions that the relaxed game has to meet. Its graph must have no monotone
/// facts.
class GuidedSearch {
public:
    explicit GuidedSearch(Graph& graph);

    /// Goes on from a state until the budget or the graph is at an end; or until `isSatisfied`, and either nothing is
    /// new or `curiosity` is spent.
    void roam(NodeId from, const Budget& budget, const std::function<bool()>& isSatisfied, const Budget& curiosity);
    /// Gives whether it found a way from a state to one of some goals, looking at no more than `most` states.
    bool seek(NodeId from, Goals goals, const Budget& budget, std::size_t most);
    /// Tries each move that has been made against the relaxed game. Where that shows that all is lost afterwards, it
    /// says so in the graph, and looks for the win beforehand that makes the move the one to blame.
    void huntLosses(const Budget& budget);

private:
    /// `goesOn` is told of each state that is reached, and of whether it showed anything new.
    /// It keeps out of the states that meet `avoided`.
    void search(NodeId from, const Budget& budget, const std::function<bool(NodeId, bool)>& goesOn,
                const Precondition* avoided = nullptr);
    RelaxedReachability relaxedAt(NodeId node);
    bool blame(const Step& step, const Budget& budget);
    /// Looks for the same move, made by a player who has not met a precondition.
    std::optional<Step> repeatWithout(const Step& step, const Precondition& avoided, const Budget& budget);
    int preconditionsMet(World& world) const;

    Graph& graph_;
    SuccessorGenerator successors_;
    std::vector<Precondition> preconditions_;
};

} // namespace wend::prover
