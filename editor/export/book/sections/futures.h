#pragma once

#include "editor/export/book/sections/graph.h"
#include "editor/export/book/sections/limits.h"

namespace wend::book {

/// By position: the number of its future. Positions have the same one if they offer the same choices, which lead by
/// the same dice to the same words and to the same future again. Throws TooLarge.
std::vector<Index> futuresOf(const Graph& graph, Budget& budget);

/// Where a choice leads: to words and a future, or to dice and then to other stops.
struct Stop {
    Index prose = none;
    Index future = none;
    Throw dice;
    /// From the lowest result up. They are not all the same.
    std::vector<Index> results;

    auto operator<=>(const Stop&) const = default;
};

/// Numbers sequels so that those which read alike get one number. It leaves out dice that decide nothing, and makes
/// one throw of two where only their sum or their difference counts.
class Stops {
public:
    Stops(const Graph& graph, const std::vector<Index>& futures, Budget& budget)
        : graph_(graph), futures_(futures), budget_(budget) {}

    Index numberOf(const Sequel& sequel);
    const Stop& operator[](Index number) const { return stops_[number]; }
    /// Of some dice that gave this stop.
    compiled::Place placeOf(Index number) const { return places_[number]; }

private:
    std::optional<Stop> combined(const Stop& first, const Throw& second, bool isDifference) const;
    Stop simplest(Stop stop) const;
    Index add(Stop stop, compiled::Place place);

    const Graph& graph_;
    const std::vector<Index>& futures_;
    Budget& budget_;
    Pool<Stop> stops_;
    std::vector<compiled::Place> places_;
};

} // namespace wend::book
