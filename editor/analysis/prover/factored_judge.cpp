#include "editor/analysis/prover/factored_judge.h"

#include <algorithm>
#include <queue>
#include <ranges>

namespace wend::proof {

FoldedJudge::FoldedJudge(FoldedSearch& search, Graph& graph, const Budget& budget)
    : search_(search), graph_(graph), budget_(budget) {
    const std::set<std::uint32_t> witnesses(search.sightings().begin(), search.sightings().end());
    for (const std::uint32_t visit : witnesses) {
        if (visit != FoldedSearch::absent) {
            routeToVisit(visit);
        }
    }
    findSources();
    findOutlooks();
    findLosses();
}

void FoldedJudge::findSources() {
    sources_.resize(search_.scenes().size());
    for (SceneId from = 0; from < sources_.size(); ++from) {
        for (const FoldedSearch::Offer& offer : search_.scenes()[from].offers) {
            for (const FoldedSearch::Link& link : offer.links) {
                for (const SceneId to : link.targets) {
                    if (to != FoldedSearch::absent && (sources_[to].empty() || sources_[to].back() != from)) {
                        sources_[to].push_back(from);
                    }
                }
            }
        }
    }
}

void FoldedJudge::addAllThatLeadTo(States& states) const {
    std::queue<SceneId> queue;
    std::vector<bool> isQueued(states.size());
    const auto queueSources = [&](SceneId scene) {
        for (const SceneId source : sources_[scene]) {
            if (!isQueued[source]) {
                isQueued[source] = true;
                queue.push(source);
            }
        }
    };
    for (SceneId scene = 0; scene < states.size(); ++scene) {
        if (!states[scene].isEmpty()) {
            queueSources(scene);
        }
    }
    const auto isAmong = [&](MoveTables::OutcomeId, SceneId to, Figures figures) { return states[to].has(figures); };
    for (; !queue.empty(); queue.pop()) {
        budget_.check();
        const SceneId from = queue.front();
        isQueued[from] = false;
        const FoldedSearch::Scene& scene = search_.scenes()[from];
        const std::vector<Figures> open = scene.met.without(states[from]);
        bool hasGrown = false;
        // Figures that were met later tend to lie nearer the end, and settle the earlier ones.
        for (const Figures figures : open | std::views::reverse) {
            const auto leadsThere = [&](const FoldedSearch::Offer& offer) {
                return FoldedSearch::anyOutcome(scene, offer, figures, isAmong);
            };
            if (std::any_of(scene.offers.begin(), scene.offers.end(), leadsThere)) {
                states[from].add(figures);
                hasGrown = true;
            }
        }
        if (hasGrown) {
            queueSources(from);
        }
    }
}

void FoldedJudge::findOutlooks() {
    const Landmarks& landmarks = graph_.landmarks();
    for (const FoldedSearch::Scene& scene : search_.scenes()) {
        const bool isWon = scene.ending != none && landmarks.isWin(landmarks.ending(scene.ending));
        wins_.push_back(isWon ? scene.met : scene.rests);
    }
    addAllThatLeadTo(wins_);
    ends_ = wins_;
    for (SceneId scene = 0; scene < ends_.size(); ++scene) {
        if (search_.scenes()[scene].ending != none) {
            ends_[scene] = search_.scenes()[scene].met;
        }
    }
    addAllThatLeadTo(ends_);
    hopes_ = wins_;
    const bool isFinished = search_.searched() == search_.visits().size();
    for (std::size_t visit = search_.searched(); visit < search_.visits().size(); ++visit) {
        hopes_[search_.visits()[visit].scene].add(search_.visits()[visit].figures);
    }
    if (!isFinished) {
        addAllThatLeadTo(hopes_);
    }
    outlook_ = (wins_.front().has(0) ? goal::win | goal::mayWin : 0) |
               (ends_.front().has(0) ? goal::end | goal::mayEnd : 0) |
               (isFinished ? 0 : goal::mayWin | goal::mayEnd | goal::unsearched);
}

bool FoldedJudge::isAnyStuck() const {
    for (SceneId scene = 0; scene < ends_.size(); ++scene) {
        for (const Figures figures : search_.scenes()[scene].met.without(ends_[scene])) {
            if (!hopes_[scene].has(figures)) {
                return true;
            }
        }
    }
    return false;
}

void FoldedJudge::findLosses() {
    struct Found {
        std::uint32_t visit = 0;
        std::uint32_t label = 0;
        SceneId scene = 0;
        Figures figures = 0;
        bool isStuck = false;
    };
    const MoveTables& tables = search_.tables();
    const std::vector<std::uint32_t> causes = causesOf(*graph_.plan().program, tables.labels());
    std::vector<std::optional<Found>> byCause(causes.size());
    // A move is settled once nothing worse can be found of it.
    std::vector<bool> isSettled(tables.moveCount());
    const bool mayGetStuck = isAnyStuck();
    for (std::uint32_t number = 0; number < search_.searched(); ++number) {
        if (number % 4096 == 0) {
            budget_.check();
        }
        const FoldedSearch::Visit& visit = search_.visits()[number];
        const FoldedSearch::Scene& scene = search_.scenes()[visit.scene];
        for (const FoldedSearch::Offer& offer :
             wins_[visit.scene].has(visit.figures) ? std::span(scene.offers) : std::span<const FoldedSearch::Offer>()) {
            const auto settles = [&](MoveTables::OutcomeId outcome, SceneId to, Figures figures) {
                if (hopes_[to].has(figures) || search_.scenes()[to].ending != none) {
                    return false;
                }
                const bool isStuck = !ends_[to].has(figures);
                std::optional<Found>& found = byCause[causes[tables.labelOf(outcome)]];
                if (!found || (isStuck && !found->isStuck)) {
                    found = Found{number, tables.labelOf(outcome), to, figures, isStuck};
                }
                return isStuck || !mayGetStuck;
            };
            if (!isSettled[offer.move] && FoldedSearch::anyOutcome(scene, offer, visit.figures, settles)) {
                isSettled[offer.move] = true;
            }
        }
    }
    for (const std::optional<Found>& found : byCause) {
        if (found) {
            Route route = routeToVisit(found->visit);
            route.push_back(stepTo(route.empty() ? 0 : route.back().edge.to, found->scene, found->figures,
                                   &tables.labels()[found->label]));
            losses_.push_back({std::move(route), found->isStuck});
        }
    }
}

Step FoldedJudge::stepTo(NodeId from, SceneId scene, Figures figures, const Label* label) {
    const std::string key = search_.wholeKey(scene, figures);
    for (const Edge edge : graph_.edges(from)) {
        if (graph_.key(edge.to) == key && (!label || graph_.labels()[edge.label] == *label)) {
            return {from, edge};
        }
    }
    throw Astray();
}

Route FoldedJudge::routeToVisit(std::uint32_t visit) {
    std::vector<FoldedSearch::Visit> ahead;
    for (; visit != 0; visit = search_.visits()[visit].before) {
        ahead.push_back(search_.visits()[visit]);
    }
    Route route;
    for (NodeId node = 0;; ahead.pop_back()) {
        graph_.expand(std::span(&node, 1), budget_);
        if (!graph_.isExpanded(node)) {
            throw OutOfBudget();
        }
        if (ahead.empty()) {
            return route;
        }
        node = route.emplace_back(stepTo(node, ahead.back().scene, ahead.back().figures)).edge.to;
    }
}

} // namespace wend::proof
