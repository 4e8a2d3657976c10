#pragma once

#include <cstdint>

namespace wend {

/// The parts of the state that play reads and writes. Each is kept for a thing, a stored value or an anchor, or
/// else once for the whole game.
enum class Aspect : std::uint8_t {
    /// For a stored value.
    Stored,
    /// For a thing.
    Holder,
    Visible,
    Destroyed,
    InUse,
    Visits,
    PatrolStep,
    /// For an anchor.
    Done,
    /// For the game.
    Here,
    Previous,
    Turn,
    Moved,
    Ending,
    Dice,
    Agenda,
};

} // namespace wend
