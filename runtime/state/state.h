#pragma once

#include "runtime/program/value.h"

#include <array>

namespace wend {

/// Who `self` and `other` are while a script runs.
struct Scope {
    ThingId self = none;
    ThingId other = none;

    bool operator==(const Scope&) const = default;
};

/// An effect that has begun and will finish later: a timer, a question, or the `then` of a talk or fight.
struct Waiting {
    Index anchor = none;
    Scope scope;

    bool operator==(const Waiting&) const = default;
};

struct Timer {
    std::int32_t dueTurn = 0;
    Waiting effect;

    bool operator==(const Timer&) const = default;
};

/// A dialogue or a combat.
struct Encounter {
    enum class Stage : std::uint8_t {
        // A dialogue is about to reach `node`, is at it, or is over but for its `then`.
        Arriving,
        Offering,
        Closing,
        // A combat waits for a move, or the foe has yet to answer one: an ordinary move, one that leaves the
        // protagonist open to a blow even under an opposed roll, or a defend.
        Facing,
        Moved,
        Exposed,
        Guarded,
    };

    Stage stage = Stage::Arriving;
    bool braced = false;
    ThingId partner = none;
    Index dialogue = none;
    Index node = none;
    Waiting then;

    bool isFight() const { return stage >= Stage::Facing; }
    bool operator==(const Encounter&) const = default;
};

/// The short queues of the state. Most moves leave them alone.
struct Agenda {
    /// What the protagonist has in use, longest first.
    std::vector<ThingId> inUse;
    std::vector<Timer> timers;
    std::vector<Waiting> questions;
    std::vector<Encounter> queued;
    std::optional<Encounter> open;
    std::vector<std::int32_t> forcedDice;

    bool operator==(const Agenda&) const = default;
};

/// A count for an anchor and an owner.
struct Tally {
    Index anchor = none;
    ThingId owner = none;
    std::int32_t count = 0;

    bool operator==(const Tally&) const = default;
};

enum class Global : std::uint8_t { Here, Previous, Turn, Ending, Moved, Seed, Rolls, ProseRolls, Count };

enum class Cell : std::uint8_t {
    Holder,
    Flags,
    /// A location's visits, or the next stop of a patrol.
    Counter,
    /// What each thing holds, in the file's order, so that no move has to search all entities. Derived from Holder.
    FirstHeld,
    NextHeld,
    Count,
};

enum class Flag : std::uint8_t { Visible = 1, Destroyed = 2, InUse = 4 };

enum class Tallies : std::uint8_t {
    /// What ran and may run only once.
    Done,
    /// How often a variation was shown. This never affects play.
    Prose,
};

/// Everything that changes in play, dice included, as one plain value. Change it through a World.
struct State {
    std::vector<std::int32_t> cells;
    std::vector<Value> stored;
    /// Sorted, with no count of 0, so that equal states are equal values.
    std::array<std::vector<Tally>, 2> tallies;
    Agenda agenda;

    static constexpr std::size_t at(Global global) { return static_cast<std::size_t>(global); }
    static constexpr std::size_t at(ThingId thing, Cell cell) {
        return at(Global::Count) + static_cast<std::size_t>(thing) * static_cast<std::size_t>(Cell::Count) +
               static_cast<std::size_t>(cell);
    }

    bool operator==(const State&) const = default;
};

} // namespace wend
