#pragma once

#include "editor/analysis/prover/abstraction/counter_caps.h"
#include "editor/analysis/prover/moves/key_table.h"
#include "editor/analysis/prover/symbolic/ceilings.h"
#include "editor/analysis/prover/symbolic/state_sets.h"
#include "runtime/state/world.h"

#include <deque>
#include <map>

namespace wend::prover {

/// The number of a *stance*: where the protagonist is, what is in use, and what is open or waiting. A state of the
/// story game is a stance and some digits. Stance 0 is the game before it opens.
using StanceId = std::uint32_t;

struct Stance {
    Index ending = none;
    ThingId here = none;
    ThingId previous = none;
    /// Its timers count from turn 0.
    Agenda agenda;
};

/// Thrown when a value has taken too many values to follow.
struct Overflow : std::exception {
    explicit Overflow(Index which) : value(which) {}
    Index value;
};

/// Numbers the stances, and the parts of a story game's state and their values, as play comes upon them.
class StateLayout {
public:
    static constexpr std::uint32_t absent = KeyTable::absent;

    struct Part {
        enum class Kind : std::uint8_t { Entity, Stored, Vitality, Visits, Turn, Moved, Done };
        Kind kind = Kind::Stored;
        /// The thing, the stored value or the anchor; and whose `once` it is.
        Index index = none;
        ThingId owner = none;
        Cap cap;
        std::optional<Ceiling> ceiling;
        /// By digit, and the digits of the numbers among them.
        std::vector<Value> values;
        std::map<double, Digit> digits;
    };

    /// The game must outlive it.
    explicit StateLayout(const StoryGame& game);

    const StoryGame& game() const { return game_; }
    Level size() const { return static_cast<Level>(parts_.size()); }
    const Part& part(Level level) const { return parts_[level]; }
    /// `absent` for what is not followed, and for the contents of a thing.
    Level levelOf(World::Part touched) const;
    Level levelOfEntity(ThingId entity) const { return levelOfCell_[State::at(entity, Cell::Holder)]; }
    /// For the level of an entity.
    ThingId holderAt(Level level, Digit digit) const;
    /// The kept entities that have been seen in a holder. The list only grows.
    const std::vector<ThingId>& seenIn(ThingId holder) const { return seenIn_[holder]; }
    /// It changes whenever one of those lists grows.
    std::size_t sightings() const { return sightings_; }
    /// Locations that are near each other on the map have near ranks.
    std::uint32_t rankOf(ThingId location) const { return ranks_[location]; }

    /// Each takes a state of the story game or of the real one. The first two give a new number to what is new.
    StanceId addStance(const State& state);
    Digit addDigit(Level level, const State& state) { return addDigit(level, valueIn(parts_[level], state)); }
    Digit addDigit(Level level, const Value& value);
    /// Gives the stance, or `absent`.
    StanceId read(const State& state, Digits& digits) const;
    /// Takes in hand each thing that the real player has dropped and that is as good kept. A player who has it can do
    /// all that one can who has not, so if the state is lost afterwards, it was before.
    void pickUp(const State& state, Digits& digits) const;

    StanceId stanceCount() const { return static_cast<StanceId>(stances_.size()); }
    const Stance& stance(StanceId stance) const { return stances_[stance]; }
    /// The world must be the story game's, in its initial state.
    void load(StanceId stance, const Digits& digits, World& world) const;

private:
    void rankLocations();
    std::uint32_t rankOfThing(ThingId thing, int depth = 0) const;
    void addParts();
    Value valueIn(const Part& part, const State& state) const;
    static Digit digitOf(const Part& part, const Value& value);
    bool canBeInUse(ThingId entity) const;
    Stance stanceIn(const State& state) const;

    const StoryGame& game_;
    const Program& program_;
    std::vector<std::uint32_t> ranks_;
    std::vector<Part> parts_;
    std::vector<Level> levelOfCell_;
    std::vector<Level> levelOfStored_;
    std::map<std::pair<Index, ThingId>, Level> levelOfOnce_;
    std::vector<std::vector<ThingId>> seenIn_;
    std::size_t sightings_ = 0;
    std::size_t digitCount_ = 0;
    bool sortsInUse_ = false;
    KeyTable stanceKeys_;
    std::deque<Stance> stances_;
};

} // namespace wend::prover
