#include "editor/analysis/prover/graph/judge.h"

#include "editor/analysis/prover/graph/components.h"
#include "editor/analysis/prover/graph/monotone_judge.h"

#include <map>

namespace wend::prover {
namespace {

/// For a graph in which every edge can always be taken.
class PlainJudge final : public Judge {
public:
    PlainJudge(const Graph& graph, const Budget& budget)
        : graph_(graph), budget_(budget), reachableGoals_(graph.size()) {
        const Components components = componentsOf(
            graph.size(), [&](NodeId node) { return graph.edges(node); }, [](Edge) { return true; }, budget);
        for (std::size_t begin = 0, end = 0; begin < components.order.size(); begin = end) {
            Goals goals = 0;
            const std::uint32_t component = components.of[components.order[begin]];
            for (; end < components.order.size() && components.of[components.order[end]] == component; ++end) {
                goals |= graph.goals(components.order[end]);
                for (const Edge edge : graph.edges(components.order[end])) {
                    goals |= reachableGoals_[edge.to];
                }
            }
            for (std::size_t i = begin; i < end && !graph.ruledOut().empty(); ++i) {
                const auto ruled = graph.ruledOut().find(components.order[i]);
                goals &= ruled == graph.ruledOut().end() ? goals : ~ruled->second;
            }
            for (std::size_t i = begin; i < end; ++i) {
                reachableGoals_[components.order[i]] = goals;
            }
        }
    }

    Goals reachableGoals() override { return reachableGoals_.front(); }
    bool isReached(LabelId /*label*/) override { return true; }
    Path pathTo(LabelId label) override { return graph_.pathThrough(graph_.firstStep(label)); }

    std::vector<Loss> losses() override {
        const std::vector<std::uint32_t> causes = causesOf(*graph_.abstraction().program, graph_.labels());
        std::vector<Loss> found;
        std::map<std::uint32_t, std::size_t> byCause;
        std::vector<Goals> reported(causes.size(), goal::win);
        for (NodeId from = 0; from < graph_.size(); ++from) {
            if (from % 4096 == 0) {
                budget_.check();
            }
            if ((reachableGoals_[from] & goal::win) == 0) {
                continue;
            }
            for (const Edge edge : graph_.edges(from)) {
                const Goals after = reachableGoals_[edge.to];
                const bool isStuck = (after & goal::mayEnd) == 0;
                // Stuck or doomed must be known; and a game that is over is no dead end.
                if ((after & goal::mayWin) != 0 || (!isStuck && (after & goal::end) == 0) ||
                    reported[edge.label] == after || Packer::endingOf(graph_.key(edge.to)) != none) {
                    continue;
                }
                reported[edge.label] = after;
                const auto [entry, isNew] = byCause.try_emplace(causes[edge.label], found.size());
                if (isNew) {
                    found.emplace_back();
                }
                if (isNew || (isStuck && !found[entry->second].isStuck)) {
                    found[entry->second] = {graph_.pathThrough({from, edge}), isStuck};
                }
            }
        }
        return found;
    }

private:
    const Graph& graph_;
    Budget budget_;
    std::vector<Goals> reachableGoals_;
};

} // namespace

std::unique_ptr<Judge> Judge::of(const Graph& graph, const Budget& budget) {
    if (graph.hasGates()) {
        return std::make_unique<MonotoneJudge>(graph, budget);
    }
    return std::make_unique<PlainJudge>(graph, budget);
}

std::vector<std::uint32_t> causesOf(const Program& program, const std::vector<Label>& labels) {
    std::map<MoveKey, std::uint32_t> numbers;
    std::vector<std::uint32_t> causes;
    causes.reserve(labels.size());
    for (const Label& label : labels) {
        const auto next = static_cast<std::uint32_t>(numbers.size());
        causes.push_back(numbers.try_emplace(label.cause(program), next).first->second);
    }
    return causes;
}

} // namespace wend::prover
