#pragma once

#include "editor/analysis/prover/story/story_game.h"

#include <optional>
#include <set>

namespace wend::prover {

/// Merges the large values of a whole number that goes both up and down, as a purse with a steady income does.
///
/// The number is only compared with constants up to `threshold`. A move from `top` or more that stays above the
/// threshold therefore goes the same way from each such value, and shifts each alike. So `top` can stand for them all,
/// if a move that takes it down to some value may also leave it anywhere from there up to `top`.
struct Ceiling {
    double threshold = 0;
    double top = 0;
    /// Where the effects that overwrite it are written.
    std::set<std::uint32_t> overwriters;
};

/// Nothing if the value is not such a number.
std::optional<Ceiling> ceilingOf(const StoryGame& game, Index stored);

} // namespace wend::prover
