#include "editor/analysis/prover/factored/factored_judge.h"

#include <algorithm>
#include <queue>
#include <ranges>

namespace wend::prover {

FactoredJudge::FactoredJudge(FactoredSearch& search, Graph& graph, const Budget& budget)
    : search_(search), graph_(graph), budget_(budget) {
    const std::set<std::uint32_t> witnesses(search.sightings().begin(), search.sightings().end());
    for (const std::uint32_t visit : witnesses) {
        if (visit != FactoredSearch::absent) {
            pathToVisit(visit);
        }
    }
    findSources();
    findReachableGoals();
    findLosses();
}

void FactoredJudge::findSources() {
    sources_.resize(search_.controls().size());
    for (ControlId from = 0; from < sources_.size(); ++from) {
        for (const FactoredSearch::Offer& offer : search_.controls()[from].offers) {
            for (const FactoredSearch::Link& link : offer.links) {
                for (const ControlId to : link.targets) {
                    if (to != FactoredSearch::absent && (sources_[to].empty() || sources_[to].back() != from)) {
                        sources_[to].push_back(from);
                    }
                }
            }
        }
    }
}

void FactoredJudge::addAllThatLeadTo(States& states) const {
    std::queue<ControlId> queue;
    std::vector<bool> isQueued(states.size());
    const auto queueSources = [&](ControlId control) {
        for (const ControlId source : sources_[control]) {
            if (!isQueued[source]) {
                isQueued[source] = true;
                queue.push(source);
            }
        }
    };
    for (ControlId control = 0; control < states.size(); ++control) {
        if (!states[control].isEmpty()) {
            queueSources(control);
        }
    }
    const auto isAmong = [&](MoveTables::OutcomeId, ControlId to, Valuation valuation) {
        return states[to].has(valuation);
    };
    for (; !queue.empty(); queue.pop()) {
        budget_.check();
        const ControlId from = queue.front();
        isQueued[from] = false;
        const FactoredSearch::ControlState& control = search_.controls()[from];
        const std::vector<Valuation> open = control.met.without(states[from]);
        bool hasGrown = false;
        // Valuations that were met later tend to lie nearer the end, and settle the earlier ones.
        for (const Valuation valuation : open | std::views::reverse) {
            const auto leadsThere = [&](const FactoredSearch::Offer& offer) {
                return FactoredSearch::anyOutcome(control, offer, valuation, isAmong);
            };
            if (std::any_of(control.offers.begin(), control.offers.end(), leadsThere)) {
                states[from].add(valuation);
                hasGrown = true;
            }
        }
        if (hasGrown) {
            queueSources(from);
        }
    }
}

void FactoredJudge::findReachableGoals() {
    const Landmarks& landmarks = graph_.landmarks();
    for (const FactoredSearch::ControlState& control : search_.controls()) {
        const bool isWon = control.ending != none && landmarks.isWin(landmarks.ending(control.ending));
        wins_.push_back(isWon ? control.met : control.rests);
    }
    addAllThatLeadTo(wins_);
    ends_ = wins_;
    for (ControlId control = 0; control < ends_.size(); ++control) {
        if (search_.controls()[control].ending != none) {
            ends_[control] = search_.controls()[control].met;
        }
    }
    addAllThatLeadTo(ends_);
    hopes_ = wins_;
    const bool isFinished = search_.searched() == search_.visits().size();
    for (std::size_t visit = search_.searched(); visit < search_.visits().size(); ++visit) {
        hopes_[search_.visits()[visit].control].add(search_.visits()[visit].valuation);
    }
    if (!isFinished) {
        addAllThatLeadTo(hopes_);
    }
    reachableGoals_ = (wins_.front().has(0) ? goal::win | goal::mayWin : 0) |
                      (ends_.front().has(0) ? goal::end | goal::mayEnd : 0) | (isFinished ? 0 : goal::unknown);
}

bool FactoredJudge::isAnyStuck() const {
    for (ControlId control = 0; control < ends_.size(); ++control) {
        for (const Valuation valuation : search_.controls()[control].met.without(ends_[control])) {
            if (!hopes_[control].has(valuation)) {
                return true;
            }
        }
    }
    return false;
}

void FactoredJudge::findLosses() {
    struct Found {
        std::uint32_t visit = 0;
        std::uint32_t label = 0;
        ControlId control = 0;
        Valuation valuation = 0;
        bool isStuck = false;
    };
    const MoveTables& tables = search_.tables();
    const std::vector<std::uint32_t> causes = causesOf(*graph_.abstraction().program, tables.labels());
    std::vector<std::optional<Found>> byCause(causes.size());
    // A move is settled once nothing worse can be found of it.
    std::vector<bool> isSettled(tables.moveCount());
    const bool mayGetStuck = isAnyStuck();
    for (std::uint32_t number = 0; number < search_.searched(); ++number) {
        if (number % 4096 == 0) {
            budget_.check();
        }
        const FactoredSearch::Visit& visit = search_.visits()[number];
        const FactoredSearch::ControlState& control = search_.controls()[visit.control];
        if (!wins_[visit.control].has(visit.valuation)) {
            continue;
        }
        for (const FactoredSearch::Offer& offer : control.offers) {
            const auto settles = [&](MoveTables::OutcomeId outcome, ControlId to, Valuation valuation) {
                if (hopes_[to].has(valuation) || search_.controls()[to].ending != none) {
                    return false;
                }
                const bool isStuck = !ends_[to].has(valuation);
                std::optional<Found>& found = byCause[causes[tables.labelOf(outcome)]];
                if (!found || (isStuck && !found->isStuck)) {
                    found = Found{number, tables.labelOf(outcome), to, valuation, isStuck};
                }
                return isStuck || !mayGetStuck;
            };
            if (!isSettled[offer.move] && FactoredSearch::anyOutcome(control, offer, visit.valuation, settles)) {
                isSettled[offer.move] = true;
            }
        }
    }
    for (const std::optional<Found>& found : byCause) {
        if (found) {
            Path path = pathToVisit(found->visit);
            path.push_back(stepTo(path.empty() ? 0 : path.back().edge.to, found->control, found->valuation,
                                  &tables.labels()[found->label]));
            losses_.push_back({std::move(path), found->isStuck});
        }
    }
}

Step FactoredJudge::stepTo(NodeId from, ControlId control, Valuation valuation, const Label* label) {
    const std::string key = search_.wholeKey(control, valuation);
    for (const Edge edge : graph_.edges(from)) {
        if (graph_.key(edge.to) == key && (!label || graph_.labels()[edge.label] == *label)) {
            return {from, edge};
        }
    }
    throw ReplayMismatch();
}

Path FactoredJudge::pathToVisit(std::uint32_t visit) {
    std::vector<FactoredSearch::Visit> ahead;
    for (; visit != 0; visit = search_.visits()[visit].before) {
        ahead.push_back(search_.visits()[visit]);
    }
    Path path;
    for (NodeId node = 0;; ahead.pop_back()) {
        graph_.expand(std::span(&node, 1), budget_);
        if (!graph_.isExpanded(node)) {
            throw OutOfBudget();
        }
        if (ahead.empty()) {
            return path;
        }
        node = path.emplace_back(stepTo(node, ahead.back().control, ahead.back().valuation)).edge.to;
    }
}

} // namespace wend::prover
