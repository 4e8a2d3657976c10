#pragma once

#include "editor/analysis/prover/report.h"
#include "editor/analysis/prover/symbolic/story_solution.h"

#include <vector>

namespace wend::prover {

/// The moves of a story game that look as if they cannot be undone. One is cleared if a solution, which may be null,
/// shows that it leads only to safe states from any that is not lost.
std::vector<IrreversibleMove> irreversibleMovesOf(const Program& real, const Program& story, StorySolution* solution);

} // namespace wend::prover
