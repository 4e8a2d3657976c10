#pragma once

#include "editor/analysis/prover/graph.h"

namespace wend::proof {

/// A set of latches, by number.
using Latches = std::vector<bool>;

bool hasAll(const Latches& latches, const std::vector<Index>& wanted);
bool hasAny(const Latches& latches, const std::vector<Index>& wanted);
Latches with(Latches latches, const std::vector<Index>& more);

/// The graph as the holder of some latches sees it.
///
/// A *place* is a set of states between which the player moves freely, with or without latches. An *area* is a set of
/// places between which the player moves freely with the latches in hand, once every latch that can be had there has
/// been fetched. More latches never hurt, so whatever can be done from inside an area can be done with all of them.
class Areas {
public:
    using PlaceId = std::uint32_t;
    using AreaId = std::uint32_t;

    struct Way {
        PlaceId from = 0;
        PlaceId to = 0;
        Step step;
    };
    struct Area {
        std::vector<PlaceId> places;
        Latches held;
        /// The ways inside it that grant a latch, in an order in which they can be taken; and the ways out.
        std::vector<const Way*> pickups;
        std::vector<const Way*> exits;
        Goals goals = 0;
        std::optional<Goals> outlook;
    };

    Areas(const Graph& graph, const Budget& budget);

    /// For a player who takes no way that grants one of `shunned`.
    AreaId areaAt(PlaceId place, const Latches& held, const Latches& shunned);
    const Area& area(AreaId area) const { return areas_[area]; }
    /// All that can be reached from a place.
    Goals outlook(PlaceId place, const Latches& held);
    /// Counts some memory against the budget.
    void charge(std::size_t bytes);

    PlaceId placeOf(NodeId node) const { return placeOf_[node]; }
    PlaceId size() const { return static_cast<PlaceId>(ways_.size()); }
    const std::vector<Way>& waysFrom(PlaceId place) const { return ways_[place]; }
    /// The steps in a place that lead nowhere new and grant nothing.
    const std::vector<Step>& idleSteps(PlaceId place) const { return idleSteps_[place]; }
    const std::vector<Index>& needs(LabelId label) const { return graph_.labels()[label].needs; }
    /// Only those that something needs.
    const std::vector<Index>& grants(LabelId label) const { return grants_[label]; }
    const Latches& nothing() const { return nothing_; }

private:
    /// The places that one place leads to, or is reached from, as more ways open.
    struct Flood {
        std::vector<std::uint32_t> stamps;
        std::vector<const Way*> waiting;
    };

    void findPlaces();
    bool isOpen(const Way& way, const Latches& held, const Latches& shunned) const;
    void spread(bool forwards, const Latches& shunned, Area& area);
    void join(bool forwards, PlaceId place, Area& area);
    bool isInside(PlaceId place) const { return ahead_.stamps[place] == stamp_ && behind_.stamps[place] == stamp_; }
    Area grow(PlaceId start, const Latches& held, const Latches& shunned);

    const Graph& graph_;
    Budget budget_;
    std::size_t bytes_;
    Latches nothing_;
    std::vector<std::vector<Index>> grants_;

    std::vector<PlaceId> placeOf_;
    std::vector<Goals> goals_;
    std::vector<std::vector<Way>> ways_;
    std::vector<std::vector<const Way*>> waysIn_;
    std::vector<std::vector<Step>> idleSteps_;
    /// By place, its component if every way were open. No area reaches beyond that.
    std::vector<std::uint32_t> regions_;

    std::deque<Area> areas_;
    KeyTable asked_;
    std::vector<AreaId> answers_;
    Flood ahead_;
    Flood behind_;
    std::uint32_t stamp_ = 0;
    std::vector<const Way*> granting_;
};

} // namespace wend::proof
