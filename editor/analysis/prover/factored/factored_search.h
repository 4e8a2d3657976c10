#pragma once

#include "editor/analysis/prover/graph/graph.h"
#include "editor/analysis/prover/moves/move_tables.h"

namespace wend::prover {

class ValuationSet {
public:
    bool has(Valuation valuation) const {
        return valuation / 64U < words_.size() && (words_[valuation / 64U] >> (valuation % 64U) & 1U) != 0;
    }
    bool isEmpty() const { return words_.empty(); }
    /// Gives the bytes by which it grew.
    std::size_t add(Valuation valuation) {
        const std::size_t before = words_.capacity();
        if (valuation / 64U >= words_.size()) {
            words_.resize(valuation / 64U + 1);
        }
        words_[valuation / 64U] |= std::uint64_t{1} << (valuation % 64U);
        return (words_.capacity() - before) * sizeof(std::uint64_t);
    }
    std::vector<Valuation> without(const ValuationSet& other) const;

private:
    std::vector<std::uint64_t> words_;
};

/// A breadth-first search that merges the states that differ only in their factored values. It keeps each control state
/// once, with the set of valuations that it is met with. So a whole fight is one control state, whose rounds are looked
/// up in tables.
class FactoredSearch {
public:
    using ControlId = std::uint32_t;
    static constexpr std::uint32_t absent = KeyTable::absent;

    /// A state, and the number of the visit that first led to it.
    struct Visit {
        ControlId control = 0;
        std::uint32_t before = 0;
        Valuation valuation = 0;
    };
    struct Link {
        const MoveTables::Table* table = nullptr;
        /// By column, where known.
        std::vector<ControlId> targets;
    };
    struct Offer {
        std::uint32_t move = 0;
        /// How many tables the move had when `links` was last brought up to date.
        std::uint32_t tablesSeen = 0;
        /// In a control state that varies: where it is on offer.
        ValuationSet gate;
        std::vector<Link> links;
    };
    struct ControlState {
        ValuationSet met;
        /// Where the player is at rest, in a game with no endings.
        ValuationSet rests;
        Index ending = none;
        bool isLookedAt = false;
        /// What is on offer depends on the valuation.
        bool varies = false;
        bool alwaysRests = false;
        std::vector<Offer> offers;
        std::vector<Visit> waiting;
    };

    /// The abstraction must have no monotone facts.
    FactoredSearch(const Abstraction& abstraction, const Landmarks& landmarks, const Budget& budget);

    /// Goes on until it has finished or can do no more. `count` is kept up with the number of states.
    void run(std::atomic<std::size_t>& count);

    /// Nearest first. Those from `searched()` on have not had all their moves made.
    const std::deque<Visit>& visits() const { return visits_; }
    std::size_t searched() const { return searched_; }
    const std::deque<ControlState>& controls() const { return controls_; }
    MoveTables& tables() { return tables_; }
    std::string wholeKey(ControlId control, Valuation valuation) {
        return tables_.wholeKey(controlKeys_[control], valuation);
    }
    /// By label, the visit from which it was first seen.
    const std::vector<std::uint32_t>& sightings() const { return sightings_; }

    /// Calls `each` with the outcome, the control state and the valuation that a move can lead to, until it gives true.
    /// Gives whether it did.
    template <class Each>
    static bool anyOutcome(const ControlState& control, const Offer& offer, Valuation valuation, const Each& each) {
        if (control.varies && !offer.gate.has(valuation)) {
            return false;
        }
        for (const Link& link : offer.links) {
            for (const MoveTables::Entry entry : link.table->row(valuation)) {
                const ControlId to = entry.column < link.targets.size() ? link.targets[entry.column] : absent;
                if (to != absent && each(link.table->columns[entry.column], to, entry.valuation)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    ControlId add(std::string_view key);
    void meet(ControlId to, Valuation valuation, std::uint32_t before);
    void admitWaiting();
    void sight(std::uint32_t label, std::uint32_t visit);
    void look(ControlState& control, Valuation valuation, std::uint32_t visit);
    Link& linkFor(Offer& offer, Valuation valuation);
    void expand(std::uint32_t visit);
    std::size_t bytes() const;

    const Landmarks& landmarks_;
    Budget budget_;
    MoveTables tables_;
    KeyTable controlKeys_;
    std::deque<ControlState> controls_;
    std::deque<Visit> visits_;
    std::size_t searched_ = 0;
    /// The control states with visits in waiting, which make up the next depth.
    std::vector<ControlId> awaited_;
    std::vector<std::uint32_t> sightings_;
    std::size_t states_ = 0;
    std::size_t setBytes_ = 0;
    std::size_t linkBytes_ = 0;
};

} // namespace wend::prover
