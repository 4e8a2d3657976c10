#pragma once

#include "editor/analysis/prover/abstraction/answers.h"

namespace wend::proof {

/// Folds the values of a counter that no condition can tell apart, now or later, into a few.
struct Cap {
    /// 1 for a counter that only grows, -1 for one that only shrinks, 0 for no cap.
    int direction = 0;
    /// The largest constant that it is compared with, times the direction.
    double top = -1;
    int period = 1;

    double fold(double value) const;
};

/// A part of the state that the search keeps.
struct KeptCell {
    std::uint32_t cell = 0;
    std::int32_t mask = -1;
    Cap cap;
    /// The entity, if the cell is its holder.
    ThingId placed = none;
};

struct KeptValue {
    Index stored = none;
    Cap cap;
    /// The foe whose end leaves nothing to read it.
    ThingId lapsesWith = none;

    bool hasLapsed(const State& state) const {
        return lapsesWith != none &&
               (state.cells[State::at(lapsesWith, Cell::Flags)] & static_cast<int>(Flag::Destroyed)) != 0;
    }
};

/// The latches that a move needs, and those that take it away.
struct Guard {
    std::vector<Index> needs;
    std::vector<Index> bars;
};

/// What a search lets the player drop.
enum class Drops : std::uint8_t {
    /// What the game seems to give a reason to. This may be less than the real player can gain by.
    ForAReason,
    /// Also all that is not known to be as good kept. Dropping anything else only passes a turn, and there is no load
    /// limit. So this player reaches all that the real one can, and perhaps more.
    WhereItMayHelp,
    /// As the real player.
    Anywhere,
};

struct PlanOptions {
    bool reduces = true;
    Drops drops = Drops::ForAReason;
    /// Things that turned out to be worth dropping.
    std::set<ThingId> alsoDropped;
    bool usesLatches = true;
    /// Facts that turned out to be no latches.
    std::set<Fact> demoted;

    PlanOptions withoutLatches() const {
        PlanOptions options = *this;
        options.usesLatches = false;
        return options;
    }
};

/// What a search keeps of a game's state, and how it plays it.
///
/// A *latch* is a fact that changes once, for good, and does nothing but put moves on offer: a key that is picked up,
/// a door that is unlocked. Latches stay out of the states. Each move says instead which it needs and which it grants,
/// and so a house with forty keys has as many states as it has rooms.
struct Plan {
    /// A copy of the game in which no condition asks for a latch, and several dice are one draw of their sum.
    std::shared_ptr<const Program> program;

    std::vector<KeptCell> cells;
    std::vector<KeptValue> values;
    /// By anchor: a `once` or a timer that changes nothing that is kept.
    std::vector<bool> isIdle;
    /// By location: whether anything there can ask where the protagonist came from.
    std::vector<bool> recallsPrevious;
    /// Whether the order in which things of different slots came into use makes no difference.
    bool sortsInUse = false;
    /// Whether nothing asks if the protagonist has just defended.
    bool forgetsBracing = false;
    /// The kept numbers that fights and the passing of turns wear down, and that multiply the states most.
    std::vector<KeptValue> gauges;

    std::vector<Fact> latches;
    std::map<Fact, Index> latchNumbers;
    std::unordered_map<const compiled::Option*, Guard> guards;
    /// The latches that make things present; and the things that offer more, or are first seen, when in hand.
    std::vector<Index> unveilers;
    std::vector<ThingId> handy;

    struct Sum {
        int dice = 0;
        int sides = 0;
        /// What is added to the sum in its draw, by which the draw is known.
        int offset = 0;
    };
    std::vector<Sum> sums;

    /// By thing.
    std::vector<bool> mayDrop;
    /// The real player might get somewhere by a drop that is not tried, so what a search rules out is only suspected.
    bool omitsUsefulDrops = false;
    /// Whether inspecting it can change anything.
    std::vector<bool> isWorthInspecting;
    std::map<Index, Answers> answers;
    /// A screen can fail and so undo its move, so the search has to make every screen.
    bool makesScreens = false;
    bool isUnpredictable = false;
    /// Something that is kept changes merely because a turn passes.
    bool hasClock = false;

    Index latchOf(Fact fact) const;
    /// The real dice that give a draw's outcome.
    void appendDice(int outcome, std::vector<int>& dice) const;
};

Plan planFor(const model::Game& game, const PlanOptions& options);
/// The same plan, for states that leave the gauges out.
Plan withoutGauges(Plan plan);

} // namespace wend::proof
