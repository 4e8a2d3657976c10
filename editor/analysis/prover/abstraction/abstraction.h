#pragma once

#include "editor/analysis/prover/abstraction/answers.h"
#include "editor/analysis/prover/abstraction/counter_caps.h"
#include "editor/analysis/prover/abstraction/derived_game.h"

#include <map>
#include <memory>
#include <set>
#include <unordered_map>
#include <vector>

namespace wend::prover {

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

/// The monotone facts that a move needs, and those that take it away.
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

struct AbstractionOptions {
    bool reduces = true;
    Drops drops = Drops::ForAReason;
    /// Things that turned out to be worth dropping.
    std::set<ThingId> alsoDropped;
    bool usesMonotoneFacts = true;
    /// Facts that turned out not to be monotone, or not to pay.
    std::set<Fact> rejected;
    /// A search may start from a state that this game cannot come to, so what no move changes is kept too. It must
    /// use no monotone facts.
    bool startsAnywhere = false;

    AbstractionOptions withoutMonotoneFacts() const {
        AbstractionOptions options = *this;
        options.usesMonotoneFacts = false;
        return options;
    }
};

/// What a search keeps of a game's state, and how it plays it. Two states that it does not tell apart offer the same
/// moves, which lead to states that it does not tell apart.
///
/// A *monotone fact* changes once, for good, and does nothing but put moves on offer: a key that is picked up, a door
/// that is unlocked. Such facts stay out of the states. Each move says instead which it needs and which it grants, and
/// so a house with forty keys has as many states as it has rooms.
struct Abstraction {
    /// The derived game, in which no condition asks for a monotone fact, and several dice are one draw of their sum.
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
    std::vector<KeptValue> factoredValues;

    std::vector<Fact> monotoneFacts;
    std::map<Fact, Index> monotoneNumbers;
    std::unordered_map<const compiled::Option*, Guard> guards;
    /// The monotone facts that make things present; and the keys that offer more, or are first seen, when in hand.
    std::vector<Index> presenceFacts;
    std::vector<ThingId> keysWithMoves;

    std::vector<DerivedGame::Sum> sums;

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

    Index monotoneNumberOf(Fact fact) const;
    /// The real dice that give a draw's outcome.
    void appendDice(int outcome, std::vector<int>& dice) const;
};

/// The game must have no errors.
Abstraction abstractionOf(const model::Game& game, const AbstractionOptions& options);
/// The same abstraction, for states that leave the factored values out.
Abstraction withoutFactoredValues(Abstraction abstraction);

} // namespace wend::prover
