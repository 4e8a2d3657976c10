#include "editor/analysis/prover/graph/monotone_judge.h"

#include "editor/analysis/prover/graph/waypoints.h"

namespace wend::prover {

MonotoneJudge::MonotoneJudge(const Graph& graph, const Budget& budget)
    : graph_(graph), budget_(budget), areas_(graph, budget), reached_(graph.labels().size()) {
    const Tour& all = tour(areas_.nothing());
    for (std::size_t visit = 0; visit < all.visits.size(); ++visit) {
        const Areas::Area& area = areas_.area(all.visits[visit].area);
        reachableGoals_ |= area.goals;
        const auto note = [&](const Step& step) {
            if (!reached_[step.edge.label] && hasAll(area.held, areas_.needs(step.edge.label))) {
                reached_[step.edge.label] = {visit, step};
            }
        };
        for (const Areas::ComponentId component : area.components) {
            for (const Areas::Arc& arc : areas_.arcsFrom(component)) {
                note(arc.step);
            }
            std::for_each(areas_.idleSteps(component).begin(), areas_.idleSteps(component).end(), note);
        }
    }
}

const MonotoneJudge::Tour& MonotoneJudge::tour(const FactSet& avoided) {
    if (const auto known = tours_.find(avoided); known != tours_.end()) {
        return known->second;
    }
    Tour found;
    found.visits.push_back({areas_.areaAt(areas_.componentOf(0), areas_.nothing(), avoided)});
    std::set<Areas::AreaId> seen{found.visits.front().area};
    for (std::size_t visit = 0; visit < found.visits.size(); ++visit) {
        const Areas::Area& area = areas_.area(found.visits[visit].area);
        areas_.charge((area.components.size() + 2) * 64);
        for (const Areas::ComponentId component : area.components) {
            found.byComponent.emplace(component, visit);
        }
        for (const Areas::Arc* exit : area.exits) {
            const auto next = areas_.areaAt(exit->to, with(area.held, areas_.grants(exit->step.edge.label)), avoided);
            if (seen.insert(next).second) {
                found.visits.push_back({next, visit, exit});
            }
        }
    }
    return tours_[avoided] = std::move(found);
}

Path MonotoneJudge::pathTo(const FactSet& avoided, const Sighting& last, const Acceptance& accepts) {
    const Tour& taken = tour(avoided);
    std::vector<Step> waypoints{last.step};
    for (const Tour::Visit* visit = &taken.visits[last.visit];; visit = &taken.visits[visit->before]) {
        const std::vector<const Areas::Arc*>& pickups = areas_.area(visit->area).pickups;
        std::transform(pickups.rbegin(), pickups.rend(), std::back_inserter(waypoints),
                       [](const Areas::Arc* pickup) { return pickup->step; });
        if (!visit->entrance) {
            break;
        }
        waypoints.push_back(visit->entrance->step);
    }
    std::reverse(waypoints.begin(), waypoints.end());
    return pathThroughWaypoints(graph_, areas_, std::move(waypoints), avoided, accepts, budget_);
}

Path MonotoneJudge::pathTo(LabelId label) {
    return pathTo(areas_.nothing(), *reached_[label], [](const FactSet&) { return true; });
}

/// Some of `held` that keep hope alive after an arc, and of which none can be spared.
FactSet MonotoneJudge::reliedOn(const Areas::Arc& arc, FactSet held, Goals hope) {
    const LabelId label = arc.step.edge.label;
    for (std::size_t monotone = 0; monotone < held.size(); ++monotone) {
        if (held[monotone]) {
            held[monotone] = false;
            held[monotone] =
                (areas_.reachableGoals(arc.to, with(with(held, areas_.needs(label)), areas_.grants(label))) & hope) ==
                0;
        }
    }
    return held;
}

// Whoever loses by this arc lacks one of the monotone facts that the arc relies on. Avoiding each in turn leaves out
// nobody, and the player who fetches all the others is the likeliest to have been able to win beforehand.
std::optional<Path> MonotoneJudge::findLoss(const Areas::Arc& arc, Goals hope) {
    const LabelId label = arc.step.edge.label;
    const auto couldWin = [&](const FactSet& held) { return (areas_.reachableGoals(arc.from, held) & goal::win) != 0; };
    const auto isLost = [&](const FactSet& held) {
        return (areas_.reachableGoals(arc.to, with(held, areas_.grants(label))) & hope) == 0;
    };
    const FactSet least = with(areas_.nothing(), areas_.needs(label));
    if (!isLost(least)) {
        return std::nullopt;
    }
    const std::vector<Areas::ComponentId>& around =
        areas_.area(areas_.areaAt(arc.to, with(least, areas_.grants(label)), areas_.nothing())).components;
    if (std::binary_search(around.begin(), around.end(), arc.from)) {
        return std::nullopt;
    }
    std::set<FactSet> tried{areas_.nothing()};
    for (std::deque<FactSet> waiting{areas_.nothing()}; !waiting.empty(); waiting.pop_front()) {
        budget_.check();
        const FactSet& avoided = waiting.front();
        const Tour& taken = tour(avoided);
        for (auto [at, end] = taken.byComponent.equal_range(arc.from); at != end; ++at) {
            const FactSet& held = areas_.area(taken.visits[at->second].area).held;
            if (!hasAll(held, areas_.needs(label)) || !couldWin(held)) {
                continue;
            }
            if (isLost(held)) {
                return pathTo(avoided, {at->second, arc.step},
                              [&](const FactSet& fewer) { return couldWin(fewer) && isLost(fewer); });
            }
            const FactSet relied = reliedOn(arc, held, hope);
            for (Index monotone = 0; monotone < std::ssize(relied); ++monotone) {
                if (relied[monotone] && tried.insert(with(avoided, {monotone})).second) {
                    waiting.push_back(with(avoided, {monotone}));
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<Loss> MonotoneJudge::losses() {
    const std::vector<std::uint32_t> causes = causesOf(*graph_.abstraction().program, graph_.labels());
    std::map<std::uint32_t, Loss> byCause;
    // Components are numbered from the far end.
    for (Areas::ComponentId component = areas_.size(); component-- > 0;) {
        for (const Areas::Arc& arc : areas_.arcsFrom(component)) {
            const auto known = byCause.find(causes[arc.step.edge.label]);
            if (arc.from == arc.to || !isReached(arc.step.edge.label) ||
                (known != byCause.end() && known->second.isStuck) ||
                Packer::endingOf(graph_.key(arc.step.edge.to)) != none) {
                continue;
            }
            if (std::optional<Path> stuck = findLoss(arc, goal::mayEnd)) {
                byCause[causes[arc.step.edge.label]] = {std::move(*stuck), true};
            } else if (std::optional<Path> doomed =
                           known == byCause.end() ? findLoss(arc, goal::mayWin) : std::nullopt) {
                byCause[causes[arc.step.edge.label]] = {std::move(*doomed), false};
            }
        }
    }
    std::vector<Loss> found;
    found.reserve(byCause.size());
    for (auto& [cause, loss] : byCause) {
        found.push_back(std::move(loss));
    }
    return found;
}

} // namespace wend::prover
