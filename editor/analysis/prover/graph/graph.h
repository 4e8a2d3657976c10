#pragma once

#include "editor/analysis/prover/moves/key_table.h"
#include "editor/analysis/prover/moves/successors.h"

namespace wend::prover {

using NodeId = std::uint32_t;
using LabelId = std::uint32_t;

struct Edge {
    NodeId to = 0;
    LabelId label = 0;

    bool operator==(const Edge&) const = default;
};

struct Step {
    NodeId from = 0;
    Edge edge;
};
/// From the root, which is node 0.
using Path = std::vector<Step>;

/// What a state is, or leads to, as bits. A state that has not been searched may lead anywhere.
using Goals = std::uint8_t;
namespace goal {
constexpr Goals win = 1U << 0U;
constexpr Goals end = 1U << 1U;
constexpr Goals mayWin = 1U << 2U;
constexpr Goals mayEnd = 1U << 3U;
constexpr Goals unsearched = 1U << 4U;
/// All that is so of a state that has not been searched, of an ending, and of a win.
constexpr Goals unknown = mayWin | mayEnd | unsearched;
constexpr Goals ended = end | mayEnd;
constexpr Goals won = win | mayWin | ended;
} // namespace goal

/// The states found so far and the moves between them. It comes out the same with any number of threads.
class Graph {
public:
    /// `start` is a packed state; by default the root is the game before it opens.
    Graph(const Abstraction& abstraction, const Landmarks& landmarks, unsigned threads, std::string_view start = {});
    ~Graph();

    /// Adds a state that no move need lead to. `pathThrough` is of no use for it, or for what is found from it.
    NodeId addRoot(std::string_view key) { return add(key, KeyTable::hashOf(key), 0); }
    /// Makes every move from these states, as far as the time allows.
    void expand(std::span<const NodeId> nodes, const Budget& budget);
    /// Expands the next states, breadth first. Gives false if none is left.
    bool expandNext(const Budget& budget);
    void setThreads(unsigned threads) { threads_ = std::max(threads, 1U); }
    /// Records what an argument has shown of a state that may not have been searched.
    void ruleOut(NodeId node, Goals goals) { ruledOut_[node] |= goals; }
    const std::map<NodeId, Goals>& ruledOut() const { return ruledOut_; }

    NodeId size() const { return keys_.size(); }
    std::string_view key(NodeId node) const { return keys_[node]; }
    bool isExpanded(NodeId node) const { return nodes_[node].isExpanded; }
    Goals goals(NodeId node) const { return nodes_[node].goals; }
    /// An edge that leads back to its own state is kept only where there are monotone facts.
    std::span<const Edge> edges(NodeId node) const { return {nodes_[node].edges, nodes_[node].edgeCount}; }
    const std::vector<Label>& labels() const { return labels_; }
    const Step& firstStep(LabelId label) const { return firstSteps_[label]; }
    /// The way by which a step's state was first found, and the step. It takes no account of monotone facts.
    Path pathThrough(const Step& last) const;
    /// The walkthrough of a path, with the dice that it needs.
    std::vector<std::string> linesOf(const Path& path);

    /// The monotone facts that have been seen to do more than a monotone fact may.
    std::set<Index> refutedFacts() const;
    /// Whether any move needs a monotone fact.
    bool hasGates() const;
    std::uint8_t gaps() const { return gaps_; }
    std::size_t bytes() const;

    const Abstraction& abstraction() const { return abstraction_; }
    const Landmarks& landmarks() const { return landmarks_; }

private:
    struct Node {
        const Edge* edges = nullptr;
        NodeId parent = 0;
        std::uint32_t edgeCount : 23 = 0;
        std::uint32_t goals : 8 = 0;
        std::uint32_t isExpanded : 1 = 0;
    };
    struct Worker;

    NodeId add(std::string_view key, std::uint32_t hash, NodeId parent);
    void work(Worker& worker, std::span<const NodeId> nodes, const Budget& budget) const;
    LabelId adopt(Worker& worker, LabelId own, NodeId from, NodeId to);
    void merge(Worker& worker);

    const Abstraction& abstraction_;
    const Landmarks& landmarks_;
    unsigned threads_;
    std::vector<std::unique_ptr<Worker>> workers_;

    KeyTable keys_;
    std::deque<Node> nodes_;
    Arena<Edge> edges_;
    KeyTable labelKeys_;
    std::vector<Label> labels_;
    std::vector<Step> firstSteps_;
    /// Labels that a monotone fact bars, and that were seen to change the state.
    std::set<LabelId> strayLabels_;
    std::map<NodeId, Goals> ruledOut_;
    NodeId frontier_ = 0;
    std::uint8_t gaps_ = 0;
};

} // namespace wend::prover
