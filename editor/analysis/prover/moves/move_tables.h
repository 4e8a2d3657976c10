#pragma once

#include "editor/analysis/prover/moves/footprint.h"
#include "editor/analysis/prover/moves/key_table.h"
#include "editor/analysis/prover/moves/successors.h"

namespace wend::prover {

/// The number of one assignment to all the factored values. A state is a *valuation* and a *control state*, which is
/// all the rest of it.
using Valuation = std::uint16_t;

/// Remembers how moves came out, so that each is played once for a valuation, and not again in every control state.
///
/// While a move is played with every roll, the world lists the parts that it touches. The outcomes then hold in each
/// control state that agrees on those parts. Nothing here knows a rule: a round of a fight is a row of outcomes like
/// any other.
class MoveTables {
public:
    /// A label, and a change to the control state.
    using OutcomeId = std::uint32_t;

    struct Entry {
        std::uint16_t column = 0;
        Valuation valuation = 0;
    };
    /// The outcomes of one move in the control states that agree on what it touches.
    struct Table {
        std::vector<OutcomeId> columns;
        /// By valuation: where the row begins in `entries`, and its length, which is 0 until it has been played.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> rows;
        std::vector<Entry> entries;

        std::span<const Entry> row(Valuation valuation) const {
            return valuation < rows.size() ? std::span(entries).subspan(rows[valuation].first, rows[valuation].second)
                                           : std::span<const Entry>();
        }
    };
    struct View {
        std::vector<std::uint32_t> moves;
        std::vector<std::uint32_t> sights;
        /// It may be otherwise with another valuation.
        bool dependsOnValuation = false;
    };

    /// The abstraction must have no monotone facts. Valuation 0 is that before the game opens.
    MoveTables(const Abstraction& abstraction, const Landmarks& landmarks, const Budget& budget);

    /// Chooses the control state that the next four are about. Its key must last as long.
    void turnTo(std::string_view control);
    /// This and `play` throw OutOfBudget also where they cannot cover every case.
    View look(Valuation valuation);
    const Table& play(std::uint32_t move, Valuation valuation);
    /// Those that hold in this control state.
    std::vector<const Table*> tablesFor(std::uint32_t move);
    /// Good until the next call.
    std::string_view controlAfter(OutcomeId outcome);

    std::size_t moveCount() const { return moves_.size(); }
    /// How many tables a move has, in all control states.
    std::uint32_t countFor(std::uint32_t move) const { return moves_[move].tables; }
    std::uint32_t labelOf(OutcomeId outcome) const { return outcomes_[outcome].label; }
    const std::vector<Label>& labels() const { return labels_; }
    /// The key of the whole state, as the abstraction packs it.
    std::string wholeKey(std::string_view control, Valuation valuation);
    std::size_t bytes() const;

private:
    struct KnownMove {
        SuccessorGenerator::Candidate candidate;
        /// Numbers in `footprints_`.
        std::vector<std::uint32_t> footprints;
        std::uint32_t tables = 0;
    };
    struct KnownOutcome {
        std::uint32_t label = 0;
        /// Where the change begins in its key.
        std::size_t change = 0;
    };

    World& load();
    World& load(Valuation valuation);
    Valuation valuationOf(const State& state);
    std::uint32_t numberOf(const Label& label);
    std::uint32_t numberOf(const SuccessorGenerator::Candidate& candidate);
    OutcomeId outcomeOf(const Label& label, const State& after);
    std::string_view premiseOf(std::uint32_t move, std::uint32_t footprint);
    Table& tableOfFootprint(std::uint32_t move);

    const Abstraction& abstraction_;
    const Abstraction controlAbstraction_;
    Budget budget_;
    Packer wholePacker_;
    Packer controlPacker_;
    SuccessorGenerator successors_;
    std::vector<bool> isFactored_;

    std::string_view control_;
    /// Null until the control state is needed, which it often is not.
    World* world_ = nullptr;
    State before_;
    State after_;
    std::vector<World::Part> touches_;
    Footprint footprint_;
    std::string bytes_;

    KeyTable valuations_;
    KeyTable labelKeys_;
    std::vector<Label> labels_;
    KeyTable moveKeys_;
    std::vector<KnownMove> moves_;
    KeyTable outcomeKeys_;
    std::vector<KnownOutcome> outcomes_;
    KeyTable footprints_;
    /// A move, a footprint and what that holds; by its number, the table.
    KeyTable premises_;
    std::deque<Table> tables_;
    std::size_t tableBytes_ = 0;
};

} // namespace wend::prover
