#pragma once

#include "runtime/program/code.h"

#include <exception>
#include <set>
#include <string>
#include <utility>

namespace wend::prover {

/// Why the story game lets something go either way. It is one of the two below, or else a *doubt*: something that was
/// left out only in the hope that the answer does not turn on it.
using Reason = Index;

namespace reason {
/// A roll in a fight or a check.
constexpr Reason luck = 0;
/// A condition on health, or on what wears it down.
constexpr Reason hardship = 1;
/// Whether some move that was left out can pass a turn.
constexpr Reason time = 2;

/// A stored value, or one of the two numbers past them that stand for the turn and for visits.
constexpr Reason ofValue(Index value) {
    return 4 + 2 * value;
}
/// Whether a foe that was left out is still there to flee from.
constexpr Reason ofFoe(ThingId foe) {
    return 3 + 2 * foe;
}
constexpr bool isDoubt(Reason reason) {
    return reason >= time;
}
/// `none` for any other reason.
constexpr Index valueOf(Reason reason) {
    return reason >= ofValue(0) && reason % 2 == 0 ? (reason - ofValue(0)) / 2 : none;
}
} // namespace reason

/// How much hardship a story game keeps.
enum class Hardship : std::uint8_t {
    None,
    /// Foes' health, damage and checks, for a player who cannot be hurt.
    Odds,
    All,
};

/// What has been taken back into the story game.
struct Detail {
    Hardship hardship = Hardship::None;
    std::set<Reason> resolved;
    bool resolvesAll = false;
    /// Values that took too many values to follow. They stay in doubt.
    std::set<Index> overflowed;

    bool isResolved(Reason doubt) const {
        return (resolvesAll || resolved.contains(doubt)) && !overflowed.contains(reason::valueOf(doubt));
    }
};

/// What a story proof asks: whether a win can be reached, or else a state in which a condition holds.
struct Question {
    /// It may belong to any program that is compiled from the same game.
    const compiled::Formula* condition = nullptr;
    /// Dead ends that come of dropping things for no reason count as well.
    bool allowsAnyDrop = false;
};

/// Thrown where no story game can be made. `why` is a sentence for the author.
struct NoStoryGame : std::exception {
    explicit NoStoryGame(std::string reason) : why(std::move(reason)) {}
    std::string why;
};

} // namespace wend::prover
