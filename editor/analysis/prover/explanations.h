#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"
#include "editor/analysis/prover/moves/budget.h"

namespace wend::prover {

/// Says in the author's words why a position that is known to be lost is so. `before` is the position a move earlier.
/// `mentioned`, if given, marks the stored values that are worth naming.
std::string whyLost(const Program& program, const Landmarks& landmarks, const State& before, const State& after,
                    const Budget& budget, const std::vector<bool>* mentioned = nullptr);
/// The first condition that is in the way, for a position with no move to blame. Empty if none can be named.
std::string whatBarsTheWin(const Program& program, const Landmarks& landmarks, const State& position,
                           const Budget& budget);
/// As whyLost, where any move would have been one too many.
std::string whyTooLate(const Program& program, const State& before, const State& after,
                       const std::vector<bool>* mentioned = nullptr);

} // namespace wend::prover
