#include "editor/analysis/prover/monotone_judge.h"

#include "editor/analysis/prover/waypoints.h"

namespace wend::proof {

LatchJudge::LatchJudge(const Graph& graph, const Budget& budget)
    : graph_(graph), budget_(budget), areas_(graph, budget), reached_(graph.labels().size()) {
    const Tour& all = tour(areas_.nothing());
    for (std::size_t visit = 0; visit < all.visits.size(); ++visit) {
        const Areas::Area& area = areas_.area(all.visits[visit].area);
        outlook_ |= area.goals;
        const auto note = [&](const Step& step) {
            if (!reached_[step.edge.label] && hasAll(area.held, areas_.needs(step.edge.label))) {
                reached_[step.edge.label] = {visit, step};
            }
        };
        for (const Areas::PlaceId place : area.places) {
            for (const Areas::Way& way : areas_.waysFrom(place)) {
                note(way.step);
            }
            std::for_each(areas_.idleSteps(place).begin(), areas_.idleSteps(place).end(), note);
        }
    }
}

const LatchJudge::Tour& LatchJudge::tour(const Latches& shunned) {
    if (const auto known = tours_.find(shunned); known != tours_.end()) {
        return known->second;
    }
    Tour found;
    found.visits.push_back({areas_.areaAt(areas_.placeOf(0), areas_.nothing(), shunned)});
    std::set<Areas::AreaId> seen{found.visits.front().area};
    for (std::size_t visit = 0; visit < found.visits.size(); ++visit) {
        const Areas::Area& area = areas_.area(found.visits[visit].area);
        areas_.charge((area.places.size() + 2) * 64);
        for (const Areas::PlaceId place : area.places) {
            found.byPlace.emplace(place, visit);
        }
        for (const Areas::Way* exit : area.exits) {
            const auto next = areas_.areaAt(exit->to, with(area.held, areas_.grants(exit->step.edge.label)), shunned);
            if (seen.insert(next).second) {
                found.visits.push_back({next, visit, exit});
            }
        }
    }
    return tours_[shunned] = std::move(found);
}

Route LatchJudge::routeTo(const Latches& shunned, const Sighting& last, const Acceptance& accepts) {
    const Tour& taken = tour(shunned);
    std::vector<Step> errands{last.step};
    for (const Tour::Visit* visit = &taken.visits[last.visit];; visit = &taken.visits[visit->before]) {
        const std::vector<const Areas::Way*>& pickups = areas_.area(visit->area).pickups;
        std::transform(pickups.rbegin(), pickups.rend(), std::back_inserter(errands),
                       [](const Areas::Way* pickup) { return pickup->step; });
        if (!visit->entrance) {
            break;
        }
        errands.push_back(visit->entrance->step);
    }
    std::reverse(errands.begin(), errands.end());
    return runErrands(graph_, areas_, std::move(errands), shunned, accepts, budget_);
}

Route LatchJudge::routeTo(LabelId label) {
    return routeTo(areas_.nothing(), *reached_[label], [](const Latches&) { return true; });
}

/// Some of `held` that keep hope alive after a way, and of which none can be spared.
Latches LatchJudge::reliedOn(const Areas::Way& way, Latches held, Goals hope) {
    const LabelId label = way.step.edge.label;
    for (std::size_t latch = 0; latch < held.size(); ++latch) {
        if (held[latch]) {
            held[latch] = false;
            held[latch] =
                (areas_.outlook(way.to, with(with(held, areas_.needs(label)), areas_.grants(label))) & hope) == 0;
        }
    }
    return held;
}

// Whoever loses by this way lacks one of the latches that the way relies on. Shunning each in turn leaves out nobody,
// and the player who fetches all the others is the likeliest to have been able to win beforehand.
std::optional<Route> LatchJudge::findLoss(const Areas::Way& way, Goals hope) {
    const LabelId label = way.step.edge.label;
    const auto couldWin = [&](const Latches& held) { return (areas_.outlook(way.from, held) & goal::win) != 0; };
    const auto isLost = [&](const Latches& held) {
        return (areas_.outlook(way.to, with(held, areas_.grants(label))) & hope) == 0;
    };
    const Latches least = with(areas_.nothing(), areas_.needs(label));
    if (!isLost(least)) {
        return std::nullopt;
    }
    const std::vector<Areas::PlaceId>& around =
        areas_.area(areas_.areaAt(way.to, with(least, areas_.grants(label)), areas_.nothing())).places;
    if (std::binary_search(around.begin(), around.end(), way.from)) {
        return std::nullopt;
    }
    std::set<Latches> tried{areas_.nothing()};
    for (std::deque<Latches> waiting{areas_.nothing()}; !waiting.empty(); waiting.pop_front()) {
        budget_.check();
        const Latches& shunned = waiting.front();
        const Tour& taken = tour(shunned);
        for (auto [at, end] = taken.byPlace.equal_range(way.from); at != end; ++at) {
            const Latches& held = areas_.area(taken.visits[at->second].area).held;
            if (!hasAll(held, areas_.needs(label)) || !couldWin(held)) {
                continue;
            }
            if (isLost(held)) {
                return routeTo(shunned, {at->second, way.step},
                               [&](const Latches& fewer) { return couldWin(fewer) && isLost(fewer); });
            }
            const Latches relied = reliedOn(way, held, hope);
            for (Index latch = 0; latch < std::ssize(relied); ++latch) {
                if (relied[latch] && tried.insert(with(shunned, {latch})).second) {
                    waiting.push_back(with(shunned, {latch}));
                }
            }
        }
    }
    return std::nullopt;
}

std::vector<Loss> LatchJudge::losses() {
    const std::vector<std::uint32_t> causes = causesOf(*graph_.plan().program, graph_.labels());
    std::map<std::uint32_t, Loss> byCause;
    // Places are numbered from the far end.
    for (Areas::PlaceId place = areas_.size(); place-- > 0;) {
        for (const Areas::Way& way : areas_.waysFrom(place)) {
            const auto known = byCause.find(causes[way.step.edge.label]);
            if (way.from == way.to || !isReached(way.step.edge.label) ||
                (known != byCause.end() && known->second.isStuck) ||
                Packer::endingOf(graph_.key(way.step.edge.to)) != none) {
                continue;
            }
            if (std::optional<Route> stuck = findLoss(way, goal::mayEnd)) {
                byCause[causes[way.step.edge.label]] = {std::move(*stuck), true};
            } else if (std::optional<Route> doomed =
                           known == byCause.end() ? findLoss(way, goal::mayWin) : std::nullopt) {
                byCause[causes[way.step.edge.label]] = {std::move(*doomed), false};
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

} // namespace wend::proof
