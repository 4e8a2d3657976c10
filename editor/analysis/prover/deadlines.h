#pragma once

#include "editor/analysis/prover/abstraction/abstraction.h"
#include "editor/analysis/prover/abstraction/landmarks.h"
#include "editor/analysis/prover/moves/budget.h"
#include "editor/analysis/prover/report.h"

namespace wend::prover {

/// Whether a walkthrough loses only by taking too long: a win is found after it, if its moves take no turns.
/// The abstraction must have no monotone facts.
bool losesOnlyByTime(const Program& program, const Abstraction& abstraction, const Landmarks& landmarks,
                     const Lines& walkthrough, const Budget& budget);

} // namespace wend::prover
