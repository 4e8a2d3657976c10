#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"
#include "editor/analysis/prover/symbolic/story_solution.h"

#include <vector>

namespace wend::prover {

/// Plays the real game breadth first, but goes on from only one real state for each state of the story game. Gives the
/// landmarks that it passed. So it sees most of a small story, whatever else multiplies the real states.
std::vector<bool> landmarksOnTour(const Program& real, const Landmarks& landmarks, StorySolution& solution,
                                  const Budget& budget);

} // namespace wend::prover
