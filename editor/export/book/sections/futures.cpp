#include "editor/export/book/sections/futures.h"

#include "editor/export/book/sections/real_dice.h"

#include <algorithm>
#include <numeric>
#include <set>

namespace wend::book {
namespace {

void addAsSource(const Graph& graph, const Sequel& sequel, Index source, std::vector<std::vector<Index>>& sources) {
    if (sequel.chance != none) {
        for (const Sequel& result : graph.chances[sequel.chance].results) {
            addAsSource(graph, result, source, sources);
        }
        return;
    }
    std::vector<Index>& known = sources[graph.standIns[sequel.state]];
    if (known.empty() || known.back() != source) {
        known.push_back(source);
    }
}

/// By position: those that have a move to it.
std::vector<std::vector<Index>> sourcesIn(const Graph& graph) {
    std::vector<std::vector<Index>> sources(graph.positions.size());
    for (Index position = 0; position < std::ssize(graph.positions); ++position) {
        for (const Sequel& sequel : graph.positions[position].sequels) {
            addAsSource(graph, sequel, position, sources);
        }
    }
    return sources;
}

/// By their future so far, and then by what they show and where they lead.
using Groups = std::map<Index, std::map<std::vector<Index>, std::vector<Index>>>;

Groups groupsOf(const std::vector<Index>& doubted, const Graph& graph, const std::vector<Index>& futures,
                Budget& budget) {
    Stops stops(graph, futures, budget);
    Groups groups;
    for (const Index number : doubted) {
        const Position& position = graph.positions[number];
        std::vector<Index> signature{position.here == none ? none : position.labels};
        for (const Sequel& sequel : position.sequels) {
            signature.push_back(stops.numberOf(sequel));
        }
        groups[futures[number]][signature].push_back(number);
    }
    return groups;
}

} // namespace

/// All start with one future. Those that prove to differ get a new one, which puts in doubt what leads to them.
std::vector<Index> futuresOf(const Graph& graph, Budget& budget) {
    const std::vector<std::vector<Index>> sources = sourcesIn(graph);
    std::vector<Index> futures(graph.positions.size(), 0);
    std::vector<std::size_t> sizes{futures.size()};
    std::vector<Index> doubted(futures.size());
    std::iota(doubted.begin(), doubted.end(), 0);
    while (!doubted.empty()) {
        std::set<Index> next;
        for (const auto& [future, bySignature] : groupsOf(doubted, graph, futures, budget)) {
            std::vector<const std::vector<Index>*> groups;
            groups.reserve(bySignature.size());
            for (const auto& [signature, members] : bySignature) {
                groups.push_back(&members);
            }
            // If every member is in doubt, the largest group is left with the number.
            std::ranges::stable_sort(groups, {}, [](const std::vector<Index>* members) { return members->size(); });
            for (const std::vector<Index>* members : groups) {
                if (members->size() == sizes[future]) {
                    break;
                }
                sizes[future] -= members->size();
                for (const Index member : *members) {
                    futures[member] = static_cast<Index>(sizes.size());
                    next.insert(sources[member].begin(), sources[member].end());
                }
                sizes.push_back(members->size());
            }
        }
        doubted.assign(next.begin(), next.end());
    }
    return futures;
}

Index Stops::numberOf(const Sequel& sequel) {
    budget_.spend(40);
    if (sequel.chance == none) {
        return add({sequel.prose, futures_[graph_.standIns[sequel.state]]}, {});
    }
    const Chance& chance = graph_.chances[sequel.chance];
    Stop stop{none, none, chance.dice};
    for (const Sequel& result : chance.results) {
        stop.results.push_back(numberOf(result));
    }
    if (std::ranges::count(stop.results, stop.results.front()) == std::ssize(stop.results)) {
        return stop.results.front();
    }
    return add(simplest(std::move(stop)), chance.place);
}

Index Stops::add(Stop stop, compiled::Place place) {
    const auto [number, isNew] = stops_.add(std::move(stop));
    if (isNew) {
        places_.push_back(place);
    }
    return number;
}

Stop Stops::simplest(Stop stop) const {
    if (!isOfRealDice(stop.dice)) {
        return stop;
    }
    std::set<Throw> tried;
    for (const Index result : stop.results) {
        const Throw& second = stops_[result].dice;
        if (!isOfRealDice(second) || second.high != stop.dice.high || !tried.insert(second).second) {
            continue;
        }
        if (std::optional<Stop> sum = combined(stop, second, false)) {
            return *sum;
        }
        if (second.count == stop.dice.count) {
            if (std::optional<Stop> difference = combined(stop, second, true)) {
                return *difference;
            }
        }
    }
    return stop;
}

std::optional<Stop> Stops::combined(const Stop& first, const Throw& second, bool isDifference) const {
    const std::size_t seconds = static_cast<std::size_t>(second.count) * (second.high - 1) + 1;
    budget_.spend(first.results.size() * seconds);
    Stop both{none, none, first.dice, std::vector<Index>(first.results.size() + seconds - 1, none)};
    both.dice.isDifference = isDifference;
    both.dice.count += isDifference ? 0 : second.count;
    for (std::size_t i = 0; i < first.results.size(); ++i) {
        const Stop& next = stops_[first.results[i]];
        for (std::size_t j = 0; j < seconds; ++j) {
            const Index result = next.dice == second ? next.results[j] : first.results[i];
            Index& known = both.results[i + (isDifference ? seconds - 1 - j : j)];
            if (known != none && known != result) {
                return std::nullopt;
            }
            known = result;
        }
    }
    return both;
}

} // namespace wend::book
