#include "editor/export/book/sections/search.h"

#include <algorithm>
#include <bit>
#include <set>

namespace wend::book {

Search::Search(const Program& program, Budget& budget) : budget_(budget), player_(program, graph_, budget) {}

void Search::run() {
    graph_.opening = player_.open([this](Snapshot snapshot, Dependence dependence) {
        return arrive(none, std::move(snapshot), std::move(dependence));
    });
    while (!waiting_.empty()) {
        const Index state = waiting_.back();
        waiting_.pop_back();
        Index standIn = findStandIn(state);
        if (standIn == none) {
            standIn = explore(state);
        }
        graph_.standIns[state] = standIn;
        explored_[standIn].standsInFor.push_back(state);
        spreadFrom(state, SlotSet(explored_[standIn].live));
        spread();
    }
}

Index Search::arrive(Index from, Snapshot snapshot, Dependence dependence) {
    const auto [state, isNew] = snapshots_.add(std::move(snapshot));
    if (isNew) {
        budget_.hold(200 + snapshots_[state].entries.capacity() * sizeof(Entry));
        graph_.standIns.push_back(none);
        arrivals_.emplace_back();
        waiting_.push_back(state);
    }
    if (from == none) {
        return state;
    }
    const auto [number, isNewDependence] = dependences_.add(std::move(dependence));
    const Dependence& kept = dependences_[number];
    budget_.hold(isNewDependence ? 150 + kept.reads.bytes() + 100 * kept.sources.size() : 0);
    widen(from, kept.reads);
    if (const Arrival arrival{from, number}; arrivals_[state].empty() || arrivals_[state].back() != arrival) {
        budget_.hold(2 * sizeof(Arrival));
        arrivals_[state].push_back(arrival);
        if (const Index standIn = graph_.standIns[state]; standIn != none) {
            widen(from, kept.behind(explored_[standIn].live));
        }
    }
    return state;
}

Index Search::explore(Index state) {
    if (explored_.size() == budget_.limits.positions) {
        throw TooLarge();
    }
    if (std::has_single_bit(explored_.size())) {
        refuseIfPlainlyTooLarge();
    }
    budget_.hold(500 + snapshots_[state].entries.size() * sizeof(Entry));
    const auto position = static_cast<Index>(explored_.size());
    explored_.push_back({state});
    markMisfiled(position);
    auto [played, reads] = player_.playFrom(snapshots_[state], [&](Snapshot snapshot, Dependence dependence) {
        return arrive(position, std::move(snapshot), std::move(dependence));
    });
    graph_.positions.push_back(std::move(played));
    widen(position, std::move(reads));
    return position;
}

void Search::widen(Index position, SlotSet slots) {
    Explored& explored = explored_[position];
    budget_.spend(10 + slots.bytes() / 16);
    slots.remove(explored.live);
    if (slots.isEmpty()) {
        return;
    }
    if (explored.fresh.isEmpty()) {
        widened_.push_back(position);
    }
    const std::size_t before = explored.live.bytes();
    explored.live.add(slots);
    explored.fresh.add(slots);
    budget_.hold(3 * (explored.live.bytes() - before));
    markMisfiled(position);
}

void Search::spreadFrom(Index state, const SlotSet& slots) {
    for (const Arrival arrival : arrivals_[state]) {
        widen(arrival.from, dependences_[arrival.dependence].behind(slots));
    }
}

void Search::spread() {
    for (; !widened_.empty(); widened_.pop_front()) {
        Explored& explored = explored_[widened_.front()];
        const SlotSet fresh = std::exchange(explored.fresh, {});
        const std::vector<Entry> own = snapshots_[explored.state].entriesIn(fresh);
        for (const Index state : std::exchange(explored.standsInFor, {})) {
            budget_.spend(10 + snapshots_[state].entries.size() / 4);
            if (state == explored.state || snapshots_[state].entriesIn(fresh) == own) {
                explored.standsInFor.push_back(state);
                spreadFrom(state, fresh);
            } else {
                graph_.standIns[state] = none;
                waiting_.push_back(state);
            }
        }
    }
}

void Search::markMisfiled(Index position) {
    if (!std::exchange(explored_[position].isMisfiled, true)) {
        const Snapshot& snapshot = snapshotOf(position);
        shelves_[{snapshot.here, snapshot.agenda}].misfiled.push_back(position);
    }
}

void Search::refile(Shelf& shelf, Index position) {
    Explored& explored = explored_[position];
    const Snapshot& snapshot = snapshotOf(position);
    budget_.spend(100 + 2 * snapshot.entries.size());
    if (explored.filedAs) {
        const auto drawer = shelf.positions.find(*explored.filedAs);
        drawer->second.erase(snapshot.entriesIn(*explored.filedAs));
        if (drawer->second.empty()) {
            shelf.positions.erase(drawer);
        }
    }
    // It is left out if its twin is there already.
    const bool isFiled = shelf.positions[explored.live].try_emplace(snapshot.entriesIn(explored.live), position).second;
    explored.filedAs = isFiled ? std::optional(explored.live) : std::nullopt;
    explored.isMisfiled = false;
}

Index Search::findStandIn(Index state) {
    const Snapshot& snapshot = snapshots_[state];
    Shelf& shelf = shelves_[{snapshot.here, snapshot.agenda}];
    for (const Index position : std::exchange(shelf.misfiled, {})) {
        refile(shelf, position);
    }
    for (const auto& [live, positions] : shelf.positions) {
        budget_.spend(30 + snapshot.entries.size());
        if (const auto found = positions.find(snapshot.entriesIn(live)); found != positions.end()) {
            return found->second;
        }
    }
    return none;
}

/// Different words or different choices need different sections, whatever follows them.
void Search::refuseIfPlainlyTooLarge() const {
    std::set<std::pair<Index, Index>> looks;
    const auto isShown = [](const Label& label) { return label.listing != Label::Listing::Never; };
    const auto count = [&](const Sequel& sequel) {
        if (sequel.state == none || graph_.standIns[sequel.state] == none) {
            return;
        }
        // One with a single way on may yet be joined to the next.
        const Index labels = graph_.positions[graph_.standIns[sequel.state]].labels;
        if (std::ranges::count_if(graph_.labels[labels], isShown) != 1) {
            looks.emplace(sequel.prose, labels);
        }
    };
    for (const Position& position : graph_.positions) {
        std::ranges::for_each(position.sequels, count);
    }
    for (const Chance& chance : graph_.chances) {
        std::ranges::for_each(chance.results, count);
    }
    if (looks.size() > budget_.limits.sections) {
        throw TooLarge(true);
    }
}

} // namespace wend::book
