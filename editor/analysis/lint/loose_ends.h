#pragma once

#include "editor/analysis/index/game_index.h"

namespace wend {

/// A variable with this tag is meant to keep its starting value.
constexpr std::string_view constantTag = "constant";

/// Warnings for what an author has made but not joined up: a location or a line that nothing leads to, a variable that
/// is never set or never read, a hidden thing that is never revealed. Conditions are taken to be able to hold; whether
/// they can is the prover's question. A game with errors gets none, since what failed to compile might be the link.
std::vector<Problem> findLooseEnds(const GameIndex& index);

} // namespace wend
