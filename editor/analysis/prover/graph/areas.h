#pragma once

#include "editor/analysis/prover/graph/graph.h"

namespace wend::prover {

/// A set of monotone facts, by number.
using FactSet = std::vector<bool>;

bool hasAll(const FactSet& monotoneFacts, const std::vector<Index>& wanted);
bool hasAny(const FactSet& monotoneFacts, const std::vector<Index>& wanted);
FactSet with(FactSet monotoneFacts, const std::vector<Index>& more);

/// The graph as the holder of some monotone facts sees it.
///
/// A *component* is a set of states that are strongly connected by moves that need and grant nothing. An *area* is a
/// set of components between which the player moves freely with the monotone facts in hand, once every monotone fact
/// that can be had there has been fetched. More monotone facts never hurt, so whatever can be done from inside an area
/// can be done with all of them.
class Areas {
public:
    using ComponentId = std::uint32_t;
    using AreaId = std::uint32_t;

    struct Arc {
        ComponentId from = 0;
        ComponentId to = 0;
        Step step;
    };
    struct Area {
        std::vector<ComponentId> components;
        FactSet held;
        /// The arcs inside it that grant a monotone fact, in an order in which they can be taken; and the arcs out.
        std::vector<const Arc*> pickups;
        std::vector<const Arc*> exits;
        Goals goals = 0;
        std::optional<Goals> reachableGoals;
    };

    Areas(const Graph& graph, const Budget& budget);

    /// For a player who takes no arc that grants one of `avoided`.
    AreaId areaAt(ComponentId component, const FactSet& held, const FactSet& avoided);
    const Area& area(AreaId area) const { return areas_[area]; }
    /// All that can be reached from a component.
    Goals reachableGoals(ComponentId component, const FactSet& held);
    /// Counts some memory against the budget.
    void charge(std::size_t bytes);

    ComponentId componentOf(NodeId node) const { return componentOf_[node]; }
    ComponentId size() const { return static_cast<ComponentId>(arcs_.size()); }
    const std::vector<Arc>& arcsFrom(ComponentId component) const { return arcs_[component]; }
    /// The steps in a component that lead nowhere new and grant nothing.
    const std::vector<Step>& idleSteps(ComponentId component) const { return idleSteps_[component]; }
    const std::vector<Index>& needs(LabelId label) const { return graph_.labels()[label].needs; }
    /// Only those that something needs.
    const std::vector<Index>& grants(LabelId label) const { return grants_[label]; }
    const FactSet& nothing() const { return nothing_; }

private:
    /// The components that one component leads to, or is reached from, as more arcs open.
    struct Flood {
        std::vector<std::uint32_t> stamps;
        std::vector<const Arc*> waiting;
    };

    void findComponents();
    bool isOpen(const Arc& arc, const FactSet& held, const FactSet& avoided) const;
    void spread(bool forwards, const FactSet& avoided, Area& area);
    void join(bool forwards, ComponentId component, Area& area);
    bool isInside(ComponentId component) const {
        return ahead_.stamps[component] == stamp_ && behind_.stamps[component] == stamp_;
    }
    Area grow(ComponentId start, const FactSet& held, const FactSet& avoided);

    const Graph& graph_;
    Budget budget_;
    std::size_t bytes_;
    FactSet nothing_;
    std::vector<std::vector<Index>> grants_;

    std::vector<ComponentId> componentOf_;
    std::vector<Goals> goals_;
    std::vector<std::vector<Arc>> arcs_;
    std::vector<std::vector<const Arc*>> arcsIn_;
    std::vector<std::vector<Step>> idleSteps_;
    /// By component, its area if every arc were open. No area reaches beyond that.
    std::vector<std::uint32_t> regions_;

    std::deque<Area> areas_;
    KeyTable asked_;
    std::vector<AreaId> answers_;
    Flood ahead_;
    Flood behind_;
    std::uint32_t stamp_ = 0;
    std::vector<const Arc*> granting_;
};

} // namespace wend::prover
