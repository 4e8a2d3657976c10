#include "editor/analysis/prover/graph/waypoints.h"

namespace wend::prover {
namespace {

class PathBuilder {
public:
    PathBuilder(const Graph& graph, const Areas& areas, const FactSet& avoided,
                const std::function<bool(const FactSet&)>& accepts)
        : graph_(graph), areas_(areas), avoided_(avoided), accepts_(accepts), stamps_(graph.size()),
          arrivals_(graph.size()) {}

    /// In the order given, or else always to the nearest. Gives nothing if that fails.
    std::optional<Path> run(std::vector<Step> waypoints, bool nearestFirst) {
        path_.clear();
        held_ = areas_.nothing();
        const Step last = waypoints.back();
        waypoints.pop_back();
        while (!waypoints.empty()) {
            const auto isFetched = [&](const Step& waypoint) {
                const std::vector<Index>& grants = areas_.grants(waypoint.edge.label);
                return waypoint.from == waypoint.edge.to && hasAll(held_, grants);
            };
            std::erase_if(waypoints, isFetched);
            const std::optional<std::size_t> next =
                waypoints.empty() ? 0 : walkTo(std::span(waypoints).first(nearestFirst ? waypoints.size() : 1));
            if (!next) {
                return std::nullopt;
            }
            if (!waypoints.empty()) {
                if (!isFetched(waypoints[*next])) {
                    take(waypoints[*next]);
                }
                waypoints.erase(waypoints.begin() + static_cast<std::ptrdiff_t>(*next));
            }
        }
        if (!walkTo(std::span(&last, 1)) || !accepts_(held_)) {
            return std::nullopt;
        }
        take(last);
        return path_;
    }

private:
    void take(const Step& step) {
        path_.push_back(step);
        held_ = with(std::move(held_), areas_.grants(step.edge.label));
    }

    /// Goes by the shortest way to the nearest of these that can be taken, and gives which that is.
    std::optional<std::size_t> walkTo(std::span<const Step> waypoints) {
        std::map<NodeId, std::size_t> wanted;
        for (std::size_t i = 0; i < waypoints.size(); ++i) {
            if (hasAll(held_, areas_.needs(waypoints[i].edge.label))) {
                wanted.emplace(waypoints[i].from, i);
            }
        }
        const NodeId start = path_.empty() ? 0 : path_.back().edge.to;
        std::vector<NodeId> queue{start};
        stamps_[start] = ++stamp_;
        for (std::size_t next = 0; next < queue.size() && !wanted.empty(); ++next) {
            const NodeId node = queue[next];
            if (const auto found = wanted.find(node); found != wanted.end()) {
                Path back;
                for (NodeId at = node; at != start; at = arrivals_[at].from) {
                    back.push_back(arrivals_[at]);
                }
                std::for_each(back.rbegin(), back.rend(), [&](const Step& step) { take(step); });
                return found->second;
            }
            for (const Edge edge : graph_.edges(node)) {
                if (stamps_[edge.to] != stamp_ && hasAll(held_, areas_.needs(edge.label)) &&
                    !hasAny(avoided_, areas_.grants(edge.label))) {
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
    const FactSet& avoided_;
    const std::function<bool(const FactSet&)>& accepts_;
    std::vector<std::uint32_t> stamps_;
    std::uint32_t stamp_ = 0;
    std::vector<Step> arrivals_;
    Path path_;
    FactSet held_;
};

} // namespace

Path pathThroughWaypoints(const Graph& graph, const Areas& areas, std::vector<Step> waypoints, const FactSet& avoided,
                          const std::function<bool(const FactSet&)>& accepts, const Budget& budget) {
    PathBuilder builder(graph, areas, avoided, accepts);
    Path best = builder.run(waypoints, false).value();
    // Shortening is a courtesy, which gets a small part of the time.
    const Budget polishing = budget.part(0.05);
    for (std::size_t i = waypoints.size() - 1; i-- > 0 && !polishing.isSpent();) {
        std::vector<Step> fewer = waypoints;
        fewer.erase(fewer.begin() + static_cast<std::ptrdiff_t>(i));
        if (std::optional<Path> path = builder.run(fewer, false)) {
            waypoints = std::move(fewer);
            if (path->size() <= best.size()) {
                best = std::move(*path);
            }
        }
    }
    std::optional<Path> greedy = builder.run(waypoints, true);
    return greedy && greedy->size() < best.size() ? std::move(*greedy) : std::move(best);
}

} // namespace wend::prover
