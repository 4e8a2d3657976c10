#include "editor/analysis/prover/graph/graph.h"

#include <future>

namespace wend::prover {
namespace {

constexpr std::size_t statesForEachThread = 1024;
constexpr std::size_t fewestToShare = 64;

} // namespace

/// What one thread finds in one batch. The graph is only read meanwhile, and takes it all in afterwards.
struct Graph::Worker {
    struct Expansion {
        NodeId node = 0;
        std::uint8_t gaps = 0;
        std::size_t endOfEdges = 0;
    };
    struct Found {
        /// A node, or else a number in `newKeys`.
        std::uint32_t to = 0;
        bool isNew = false;
        LabelId label = 0;
        std::uint32_t hash = 0;
    };

    Worker(const Abstraction& abstraction, const Landmarks& landmarks) : successors(abstraction, landmarks) {}

    SuccessorGenerator successors;
    KeyTable labelKeys;
    std::vector<Label> labels;
    /// By its own number for a label, the graph's.
    std::vector<LabelId> adopted;
    std::string labelKey;

    KeyTable newKeys;
    std::vector<Expansion> expansions;
    std::vector<Found> found;
};

Graph::Graph(const Abstraction& abstraction, const Landmarks& landmarks, unsigned threads, std::string_view start)
    : abstraction_(abstraction), landmarks_(landmarks), threads_(std::max(threads, 1U)) {
    workers_.push_back(std::make_unique<Worker>(abstraction, landmarks));
    add(start, KeyTable::hashOf(start), 0);
}

Graph::~Graph() = default;

NodeId Graph::add(std::string_view key, std::uint32_t hash, NodeId parent) {
    const NodeId node = keys_.add(key, hash);
    if (node == nodes_.size()) {
        Node& added = nodes_.emplace_back();
        added.parent = parent;
        const Index ending = Packer::endingOf(key);
        added.isExpanded = ending != none;
        if (ending == none) {
            added.goals = goal::unknown;
        } else {
            added.goals = landmarks_.isWin(landmarks_.ending(ending)) ? goal::won : goal::ended;
        }
    }
    return node;
}

void Graph::work(Worker& worker, std::span<const NodeId> nodes, const Budget& budget) const {
    NodeId from = 0;
    std::string_view fromKey;
    const SuccessorGenerator::Listener listener = [&](const Label& label, std::string_view key) {
        label.write(worker.labelKey);
        Worker::Found found{from, false, worker.labelKeys.add(worker.labelKey)};
        if (found.label == worker.labels.size()) {
            worker.labels.push_back(label);
        }
        if (key != fromKey) {
            found.hash = KeyTable::hashOf(key);
            found.to = keys_.find(key, found.hash);
            found.isNew = found.to == KeyTable::absent;
            found.to = found.isNew ? worker.newKeys.add(key, found.hash) : found.to;
        }
        worker.found.push_back(found);
        return true;
    };
    // One state can be large, or lead to a great many.
    const std::size_t mostBytes = budget.bytes / 16 / threads_;
    for (const NodeId node : nodes) {
        from = node;
        fromKey = keys_[node];
        if (isExpanded(node)) {
            continue;
        }
        const std::uint8_t gaps = worker.successors.expand(fromKey, budget, listener);
        if ((gaps & gap::time) != 0) {
            return;
        }
        worker.expansions.push_back({node, gaps, worker.found.size()});
        if (worker.newKeys.bytes() + worker.found.size() * sizeof(Worker::Found) > mostBytes) {
            return;
        }
    }
}

LabelId Graph::adopt(Worker& worker, LabelId own, NodeId from, NodeId to) {
    LabelId& label = worker.adopted[own];
    if (label == KeyTable::absent) {
        label = labelKeys_.add(worker.labelKeys[own]);
        if (label == labels_.size()) {
            labels_.push_back(worker.labels[own]);
            firstSteps_.push_back({from, {to, label}});
        }
    }
    return label;
}

void Graph::merge(Worker& worker) {
    worker.adopted.resize(worker.labels.size(), KeyTable::absent);
    std::vector<NodeId> numbers(worker.newKeys.size(), KeyTable::absent);
    std::vector<Edge> edges;
    std::size_t next = 0;
    for (const Worker::Expansion& expansion : worker.expansions) {
        const NodeId from = expansion.node;
        bool rests = false;
        edges.clear();
        for (; next < expansion.endOfEdges; ++next) {
            const Worker::Found& found = worker.found[next];
            if (found.isNew && numbers[found.to] == KeyTable::absent) {
                numbers[found.to] = add(worker.newKeys[found.to], found.hash, from);
            }
            const NodeId to = found.isNew ? numbers[found.to] : found.to;
            const Edge edge{to, adopt(worker, found.label, from, to)};
            const Label& label = labels_[edge.label];
            rests = rests || (label.kind == Label::Kind::Sight && label.passed.back() == landmarks_.rest());
            if (to != from && !label.bars.empty()) {
                strayLabels_.insert(edge.label);
            }
            if (to != from || !abstraction_.monotoneFacts.empty()) {
                edges.push_back(edge);
            }
        }
        // Many rolls of the dice come to the same thing.
        std::sort(edges.begin(), edges.end(),
                  [](Edge a, Edge b) { return std::pair(a.label, a.to) < std::pair(b.label, b.to); });
        edges.erase(std::unique(edges.begin(), edges.end()), edges.end());
        Edge* kept = edges_.allocate(edges.size());
        std::copy(edges.begin(), edges.end(), kept);
        Node& node = nodes_[from];
        node.edges = kept;
        node.edgeCount = edges.size();
        node.isExpanded = true;
        // With a gap it may still lead anywhere.
        node.goals = (expansion.gaps != 0 ? goal::unknown : 0) | (rests ? goal::won : 0);
        gaps_ |= expansion.gaps;
    }
    worker.newKeys = {};
    worker.expansions.clear();
    worker.found.clear();
}

void Graph::expand(std::span<const NodeId> nodes, const Budget& budget) {
    const std::size_t shares = std::clamp<std::size_t>(nodes.size() / fewestToShare, 1, threads_);
    const auto share = [&](std::size_t i) {
        return nodes.subspan(nodes.size() * i / shares, nodes.size() * (i + 1) / shares - nodes.size() * i / shares);
    };
    while (workers_.size() < shares) {
        workers_.push_back(std::make_unique<Worker>(abstraction_, landmarks_));
    }
    std::vector<std::future<void>> others;
    for (std::size_t i = 1; i < shares; ++i) {
        others.push_back(std::async(std::launch::async, [&, i] { work(*workers_[i], share(i), budget); }));
    }
    work(*workers_.front(), share(0), budget);
    for (std::future<void>& other : others) {
        other.get();
    }
    for (std::size_t i = 0; i < shares; ++i) {
        merge(*workers_[i]);
    }
}

bool Graph::expandNext(const Budget& budget) {
    while (frontier_ < size() && isExpanded(frontier_)) {
        ++frontier_;
    }
    std::vector<NodeId> batch;
    for (NodeId node = frontier_; node < size() && batch.size() < statesForEachThread * threads_; ++node) {
        batch.push_back(node);
    }
    expand(batch, budget);
    return !batch.empty();
}

Path Graph::pathThrough(const Step& last) const {
    Path path{last};
    for (NodeId node = last.from; node != 0; node = nodes_[node].parent) {
        const std::span<const Edge> ways = edges(nodes_[node].parent);
        path.push_back(
            {nodes_[node].parent, *std::find_if(ways.begin(), ways.end(), [&](Edge way) { return way.to == node; })});
    }
    std::reverse(path.begin(), path.end());
    return path;
}

std::vector<std::string> Graph::linesOf(const Path& path) {
    std::vector<std::string> lines;
    Worker& worker = *workers_.front();
    for (const Step& step : path) {
        worker.successors.expand(keys_[step.from], {}, [&](const Label& label, std::string_view key) {
            label.write(worker.labelKey);
            const bool isIt = key == keys_[step.edge.to] && worker.labelKey == labelKeys_[step.edge.label];
            if (isIt) {
                worker.successors.appendLines(lines);
            }
            return !isIt;
        });
    }
    return lines;
}

// A move that a monotone fact bars is treated as if it could be made again and again. That is exact only if doing so
// adds nothing: it leads back to its state, and whenever the monotone fact is on, this very move has been made to the
// same effect.
std::set<Index> Graph::refutedFacts() const {
    std::set<Index> found;
    std::vector<const Label*> barred(abstraction_.monotoneFacts.size());
    const auto compare = [&](const Label& label, Index monotone) {
        const Label* first = barred[monotone];
        if (first && (first->move != label.move || first->option != label.option || first->grants != label.grants ||
                      first->passed != label.passed)) {
            found.insert(monotone);
        }
    };
    for (LabelId id = 0; id < labels_.size(); ++id) {
        const Label& label = labels_[id];
        for (const Index monotone : label.bars) {
            if (strayLabels_.contains(id) || !std::binary_search(label.grants.begin(), label.grants.end(), monotone)) {
                found.insert(monotone);
            }
            compare(label, monotone);
            barred[monotone] = &label;
        }
    }
    for (const Label& label : labels_) {
        for (const Index monotone : label.grants) {
            compare(label, monotone);
        }
    }
    return found;
}

bool Graph::hasGates() const {
    return std::any_of(labels_.begin(), labels_.end(), [](const Label& label) { return !label.needs.empty(); });
}

std::size_t Graph::bytes() const {
    // Judging the graph takes some more for each state.
    constexpr std::size_t forJudging = 32;
    const std::size_t forLabels = (labelKeys_.bytes() * 2 + labels_.size() * sizeof(Label)) * (workers_.size() + 1);
    return keys_.bytes() + nodes_.size() * (sizeof(Node) + forJudging) + edges_.bytes() + forLabels;
}

} // namespace wend::prover
