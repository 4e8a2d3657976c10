#include "editor/analysis/prover/symbolic/planner.h"

#include <algorithm>
#include <map>

namespace wend::prover {
namespace {

constexpr std::size_t mostVisits = 30'000;

StanceId stanceAfter(const PlanStep& step) {
    return step.edge ? step.edge->outcome.to : 0;
}

} // namespace

std::optional<Plan> Planner::nearest(const Region& targets) {
    StateSets& sets = graph_.sets();
    for (std::size_t next = 0; next < visits_.size(); ++next) {
        const PlanStep at = visits_[next].step;
        if (sets.contains(targets[stanceAfter(at)], at.state)) {
            Plan plan;
            for (std::size_t visit = next; visit != 0; visit = visits_[visit].before) {
                plan.push_back(visits_[visit].step);
            }
            std::reverse(plan.begin(), plan.end());
            return plan;
        }
        if (next < expanded_ || visits_.size() > mostVisits) {
            continue;
        }
        for (const StoryEdge* edge : graph_.edgesFrom(stanceAfter(at))) {
            if (edge->outcome.trust != Trust::Plain || !sets.contains(edge->states, at.state)) {
                continue;
            }
            const StateSet after = sets.image(at.state, edge->outcome.change);
            if (seen_.insert(std::uint64_t{edge->outcome.to} << 32U | after).second) {
                visits_.push_back({{edge, after}, next});
            }
        }
        expanded_ = next + 1;
    }
    return std::nullopt;
}

std::optional<Plan> Planner::planTo(const Region& targets) {
    if (targets.isEmpty()) {
        return std::nullopt;
    }
    if (std::optional<Plan> plan = nearest(targets)) {
        return plan;
    }
    Basin basin(graph_);
    for (const Trust trust : {Trust::Plain, Trust::Hardship, Trust::Doubtful}) {
        basin.grow(targets, trust, true);
        if (basin.hasStart()) {
            return planWithin(basin, 0, StateSets::origin);
        }
    }
    return std::nullopt;
}

Plan Planner::directWalk(std::span<const PlanStep> walk) {
    const StateSet state = walk.front().state;
    const StanceId start = walk.front().edge->from;
    const StanceId end = stanceAfter(walk.back());
    std::map<StanceId, const StoryEdge*> arrivals{{start, nullptr}};
    std::vector<StanceId> queue{start};
    for (std::size_t next = 0; !arrivals.contains(end); ++next) {
        for (const StoryEdge* edge : graph_.edgesFrom(queue[next])) {
            if (edge->outcome.trust == Trust::Plain && edge->outcome.change == StateSets::noChange &&
                !arrivals.contains(edge->outcome.to) && graph_.sets().contains(edge->states, state)) {
                arrivals[edge->outcome.to] = edge;
                queue.push_back(edge->outcome.to);
            }
        }
    }
    Plan direct;
    for (StanceId at = end; at != start; at = arrivals[at]->from) {
        direct.push_back({arrivals[at], state});
    }
    std::reverse(direct.begin(), direct.end());
    return direct;
}

Plan Planner::planWithin(const Basin& basin, StanceId stance, StateSet single) {
    Plan plan;
    Plan walk;
    const auto finishWalk = [&] {
        const Plan direct = walk.empty() ? walk : directWalk(walk);
        plan.insert(plan.end(), direct.begin(), direct.end());
        walk.clear();
    };
    while (const StoryEdge* edge = basin.edgeFrom(stance, single)) {
        stance = edge->outcome.to;
        single = graph_.sets().image(single, edge->outcome.change);
        if (edge->outcome.trust == Trust::Plain && edge->outcome.change == StateSets::noChange) {
            walk.push_back({edge, single});
        } else {
            finishWalk();
            plan.push_back({edge, single});
        }
    }
    finishWalk();
    return plan;
}

} // namespace wend::prover
