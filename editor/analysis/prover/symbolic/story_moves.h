#pragma once

#include "editor/analysis/prover/symbolic/state_layout.h"
#include "runtime/rules/play.h"

#include <vector>

/// The moves of a story game, one at a time. `survey` lists them all at once and so reads everything at hand, which
/// would make each move seem to depend on all of that.
namespace wend::prover {

struct StoryMove {
    enum class Kind : std::uint8_t {
        Move,
        Opening,
        /// No move at all: it is on offer where the question's condition holds.
        Goal,
    };

    Kind kind = Kind::Move;
    Move move;

    auto tied() const { return std::tuple(kind, move.verb, move.subject, move.index, move.other); }
    bool operator==(const StoryMove&) const = default;
    bool operator<(const StoryMove& other) const { return tied() < other.tied(); }
};

/// Every move that can change something and might be on offer in a stance, given where things have been seen.
std::vector<StoryMove> candidatesAt(const StateLayout& layout, StanceId stance);
/// For a candidate of the stance that the world is in. It rolls the play's dice, and can throw ScriptError.
bool isOffered(const StoryGame& game, Play& play, const Move& move);
/// Whether `survey` offers a move that can change something and is no candidate, as a new rule of play might.
bool missesAMove(const StoryGame& game, World& world, const std::vector<StoryMove>& candidates);

bool isStandIn(const StoryGame& game, const StoryMove& move);
/// The exit, action or choice behind a move that is made in a stance, or null.
const compiled::Option* optionOf(const Program& program, const Stance& stance, const Move& move);

} // namespace wend::prover
