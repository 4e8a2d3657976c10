#include "editor/analysis/prover/drop_check.h"

#include "editor/analysis/prover/explorer.h"

#include <algorithm>
#include <unordered_map>

namespace wend::prover {
namespace {

void addDrop(const Label& label, std::set<ThingId>& drops) {
    if (label.kind == Label::Kind::Move && label.move.verb == Verb::Drop) {
        drops.insert(label.move.subject);
    }
}

/// Looks for a path to any one of some landmarks.
class LandmarkCollector final : public Collector {
public:
    explicit LandmarkCollector(const std::set<Index>& wanted) : wanted_(wanted) {}

    void take(Graph& graph, Judge& judge, const Budget& /*budget*/) override {
        const auto isWanted = [this](Index landmark) { return wanted_.contains(landmark); };
        for (LabelId label = 0; label < graph.labels().size() && !isSatisfied(); ++label) {
            const std::vector<Index>& passed = graph.labels()[label].passed;
            if (judge.isReached(label) && std::any_of(passed.begin(), passed.end(), isWanted)) {
                for (const Step& step : judge.pathTo(label)) {
                    addDrop(graph.labels()[step.edge.label], result_.drops);
                }
                result_.isReachable = Verdict::Yes;
            }
        }
        if (!isSatisfied() && (judge.reachableGoals() & goal::unsearched) == 0) {
            result_.isReachable = Verdict::No;
        }
    }
    void doubt() override { hasDoubts_ = true; }
    bool isSatisfied() const override { return hasDoubts_ || result_.isReachable != Verdict::Unknown; }
    std::set<Index> wanted() const override { return wanted_; }

    const DropCheck::Result& result() const { return result_; }

private:
    const std::set<Index>& wanted_;
    DropCheck::Result result_;
    bool hasDoubts_ = false;
};

} // namespace

DropCheck::DropCheck(const Program& program, const Landmarks& landmarks, const AbstractionOptions& searched,
                     const Options& options)
    : program_(program), landmarks_(landmarks), searched_(searched), options_(options) {}

DropCheck::Result DropCheck::inBothGames(const Attempt& attempt) {
    AbstractionOptions options = searched_;
    options.drops = Drops::WhereItMayHelp;
    Result result = attempt(options);
    const auto forgetKnownDrops = [&] {
        std::erase_if(result.drops, [&](ThingId thing) { return searched_.alsoDropped.contains(thing); });
    };
    forgetKnownDrops();
    // That game has no load limit, so its path says nothing of what a player under one would have to put down.
    if (result.isReachable == Verdict::Yes && (program_.capacity || result.drops.empty())) {
        options.drops = Drops::Anywhere;
        result = attempt(options);
        forgetKnownDrops();
    }
    return result;
}

DropCheck::Result DropCheck::fromStart(const std::set<Index>& landmarks, const Budget& budget) {
    continuations_.clear();
    Options quiet = options_;
    quiet.onProgress = {};
    return inBothGames([&](const AbstractionOptions& options) {
        LandmarkCollector collector(landmarks);
        Explorer(program_, landmarks_, options, quiet, collector).run(budget, [] {});
        return collector.result();
    });
}

DropCheck::Result DropCheck::fromPosition(const State& position, Goals goal, std::size_t most, const Budget& budget) {
    Budget half = budget;
    half.bytes /= 2;
    return inBothGames([&](const AbstractionOptions& options) {
        if (!continuations_.contains(options.drops)) {
            continuations_.try_emplace(options.drops, abstractionOf(program_.source, options.withoutMonotoneFacts()),
                                       landmarks_, threadsOf(options_));
        }
        Continuations& known = continuations_.at(options.drops);
        std::string key;
        Packer(known.abstraction).pack(position, key);
        return searchFrom(known, known.graph.addRoot(key), goal, most, half);
    });
}

DropCheck::Result DropCheck::searchFrom(Continuations& known, NodeId root, Goals goal, std::size_t most,
                                        const Budget& budget) {
    constexpr std::size_t batchSize = 512;
    Graph& graph = known.graph;
    std::vector<NodeId> queue{root};
    std::unordered_map<NodeId, Step> arrivals{{root, {}}};
    bool hasGaps = false;
    for (std::size_t next = 0; next < queue.size(); ++next) {
        const NodeId node = queue[next];
        while (!graph.isExpanded(node)) {
            if (queue.size() > most || budget.isSpent() || graph.bytes() + arrivals.size() * 48 > budget.bytes) {
                return {};
            }
            graph.expand(std::span(queue).subspan(next, std::min(batchSize, queue.size() - next)), budget);
        }
        if ((graph.goals(node) & goal) != 0) {
            Result found{Verdict::Yes, {}};
            for (NodeId back = node; back != root; back = arrivals[back].from) {
                addDrop(graph.labels()[arrivals[back].edge.label], found.drops);
            }
            return found;
        }
        hasGaps = hasGaps || (graph.goals(node) & goal::unsearched) != 0;
        known.excluded.resize(graph.size());
        for (const Edge edge : graph.edges(node)) {
            if ((known.excluded[edge.to] & goal) == 0 && arrivals.try_emplace(edge.to, Step{node, edge}).second) {
                queue.push_back(edge.to);
            }
        }
    }
    if (hasGaps) {
        return {};
    }
    for (const NodeId node : queue) {
        // What leads to no ending leads to no win.
        known.excluded[node] |= goal | goal::win;
    }
    return {Verdict::No, {}};
}

} // namespace wend::prover
