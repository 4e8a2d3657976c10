#pragma once

#include "editor/analysis/proofs/proof.h"

#include <atomic>

namespace wend {

/// The same findings in the words of a later version, which must have no errors and which the proof must hold for.
/// It replays them and searches nothing. A sentence that may quote what has changed is made anew, or else left out.
Proof reworded(Proof proof, const std::shared_ptr<const Program>& program, const std::atomic<bool>& cancelled);

} // namespace wend
