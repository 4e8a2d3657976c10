#include "editor/analysis/prover/waypoints.h"

namespace wend::proof {
namespace {

class Runner {
public:
    Runner(const Graph& graph, const Areas& areas, const Latches& shunned,
           const std::function<bool(const Latches&)>& accepts)
        : graph_(graph), areas_(areas), shunned_(shunned), accepts_(accepts), stamps_(graph.size()),
          arrivals_(graph.size()) {}

    /// In the order given, or else always to the nearest. Gives nothing if that fails.
    std::optional<Route> run(std::vector<Step> errands, bool nearestFirst) {
        route_.clear();
        held_ = areas_.nothing();
        const Step last = errands.back();
        errands.pop_back();
        while (!errands.empty()) {
            const auto isFetched = [&](const Step& errand) {
                const std::vector<Index>& grants = areas_.grants(errand.edge.label);
                return errand.from == errand.edge.to && hasAll(held_, grants);
            };
            std::erase_if(errands, isFetched);
            const std::optional<std::size_t> next =
                errands.empty() ? 0 : walkTo(std::span(errands).first(nearestFirst ? errands.size() : 1));
            if (!next) {
                return std::nullopt;
            }
            if (!errands.empty()) {
                if (!isFetched(errands[*next])) {
                    take(errands[*next]);
                }
                errands.erase(errands.begin() + static_cast<std::ptrdiff_t>(*next));
            }
        }
        if (!walkTo(std::span(&last, 1)) || !accepts_(held_)) {
            return std::nullopt;
        }
        take(last);
        return route_;
    }

private:
    void take(const Step& step) {
        route_.push_back(step);
        held_ = with(std::move(held_), areas_.grants(step.edge.label));
    }

    /// Goes by the shortest way to the nearest of these that can be taken, and gives which that is.
    std::optional<std::size_t> walkTo(std::span<const Step> errands) {
        std::map<NodeId, std::size_t> wanted;
        for (std::size_t i = 0; i < errands.size(); ++i) {
            if (hasAll(held_, areas_.needs(errands[i].edge.label))) {
                wanted.emplace(errands[i].from, i);
            }
        }
        const NodeId start = route_.empty() ? 0 : route_.back().edge.to;
        std::vector<NodeId> queue{start};
        stamps_[start] = ++stamp_;
        for (std::size_t next = 0; next < queue.size() && !wanted.empty(); ++next) {
            const NodeId node = queue[next];
            if (const auto found = wanted.find(node); found != wanted.end()) {
                Route back;
                for (NodeId at = node; at != start; at = arrivals_[at].from) {
                    back.push_back(arrivals_[at]);
                }
                std::for_each(back.rbegin(), back.rend(), [&](const Step& step) { take(step); });
                return found->second;
            }
            for (const Edge edge : graph_.edges(node)) {
                if (stamps_[edge.to] != stamp_ && hasAll(held_, areas_.needs(edge.label)) &&
                    !hasAny(shunned_, areas_.grants(edge.label))) {
                    stamps_[edge.to] = stamp_;
                    arrivals_[edge.to] = {node, edge};
                    queue.push_back(edge.to);
                }
            }
        }
        return std::nullopt;
    }

    const Graph& graph_;
    const Areas& areas_;
    const Latches& shunned_;
    const std::function<bool(const Latches&)>& accepts_;
    std::vector<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 0;
    std::vector<Step> arrivals_;
    Route route_;
    Latches held_;
};

} // namespace

Route runErrands(const Graph& graph, const Areas& areas, std::vector<Step> errands, const Latches& shunned,
                 const std::function<bool(const Latches&)>& accepts, const Budget& budget) {
    Runner runner(graph, areas, shunned, accepts);
    Route best = runner.run(errands, false).value();
    // Shortening is a courtesy, which gets a small part of the time.
    const Budget polishing = budget.part(0.05);
    for (std::size_t i = errands.size() - 1; i-- > 0 && !polishing.isSpent();) {
        std::vector<Step> fewer = errands;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
        if (std::optional<Route> route = runner.run(fewer, false)) {
            errands = std::move(fewer);
            if (route->size() <= best.size()) {
                best = std::move(*route);
            }
        }
    }
    std::optional<Route> greedy = runner.run(errands, true);
    return greedy && greedy->size() < best.size() ? std::move(*greedy) : std::move(best);
}

} // namespace wend::proof
