#pragma once

#include "editor/analysis/prover/moves/footprint.h"
#include "editor/analysis/prover/moves/key_table.h"
#include "editor/analysis/prover/moves/successors.h"

namespace wend::proof {

/// The number of one set of values for all the gauges of a plan. A state is a *scene*, which is all the rest of it, and
/// its *figures*.
using Figures = std::uint16_t;

/// Remembers how moves came out, so that each is played once for some figures, and not again in every scene.
///
/// While a move is played with every roll, the world lists the parts that it touches. The outcomes then hold in each
/// scene that agrees on those parts. Nothing here knows a rule: a round of a fight is a row of outcomes like any other.
class MoveTables {
public:
    /// A label, and a change to the scene.
    using OutcomeId = std::uint32_t;

    struct Entry {
        std::uint16_t column = 0;
        Figures figures = 0;
    };
    /// The outcomes of one move in the scenes that agree on what it touches.
    struct Table {
        std::vector<OutcomeId> columns;
        /// By figures: where the row begins in `entries`, and its length, which is 0 until it has been played.
        std::vector<std::pair<std::uint32_t, std::uint32_t>> rows;
        std::vector<Entry> entries;

        std::span<const Entry> row(Figures figures) const {
            return figures < rows.size() ? std::span(entries).subspan(rows[figures].first, rows[figures].second)
                                         : std::span<const Entry>();
        }
    };
    struct View {
        std::vector<std::uint32_t> moves;
        std::vector<std::uint32_t> sights;
        /// It may be otherwise with other figures.
        bool dependsOnFigures = false;
    };

    /// The plan must have no latches. Figures 0 are those before the game opens.
    MoveTables(const Plan& plan, const Landmarks& landmarks, const Budget& budget);

    /// Chooses the scene that the next four are about. Its key must last as long.
    void turnTo(std::string_view scene);
    /// This and `play` throw OutOfBudget also where they cannot cover every case.
    View look(Figures figures);
    const Table& play(std::uint32_t move, Figures figures);
    /// Those that hold in this scene.
    std::vector<const Table*> tablesFor(std::uint32_t move);
    /// Good until the next call.
    std::string_view sceneAfter(OutcomeId outcome);

    std::size_t moveCount() const { return moves_.size(); }
    /// How many tables a move has, in all scenes.
    std::uint32_t countFor(std::uint32_t move) const { return moves_[move].tables; }
    std::uint32_t labelOf(OutcomeId outcome) const { return outcomes_[outcome].label; }
    const std::vector<Label>& labels() const { return labels_; }
    /// The key of the whole state, as the plan packs it.
    std::string wholeKey(std::string_view scene, Figures figures);
    std::size_t bytes() const;

private:
    struct KnownMove {
        Mover::Candidate candidate;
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
    World& load(Figures figures);
    Figures figuresOf(const State& state);
    std::uint32_t numberOf(const Label& label);
    std::uint32_t numberOf(const Mover::Candidate& candidate);
    OutcomeId outcomeOf(const Label& label, const State& after);
    std::string_view premiseOf(std::uint32_t move, std::uint32_t footprint);
    Table& tableOfFootprint(std::uint32_t move);

    const Plan& plan_;
    const Plan scenePlan_;
    Budget budget_;
    Packer wholePacker_;
    Packer scenePacker_;
    Mover mover_;
    std::vector<bool> isGauge_;

    std::string_view scene_;
    /// Null until the scene is needed, which it often is not.
    World* world_ = nullptr;
    State before_;
    State after_;
    std::vector<World::Part> touches_;
    Footprint footprint_;
    std::string bytes_;

    KeyTable figures_;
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

} // namespace wend::proof
