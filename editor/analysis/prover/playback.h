#pragma once

#include "editor/analysis/prover/report.h"
#include "runtime/program/program.h"
#include "runtime/rules/observer.h"
#include "runtime/state/state.h"

namespace wend::prover {

/// What came of playing some lines in a real session, as `wend test` would.
struct Playback {
    /// The message of the line that failed, and whether that was the last one or the opening.
    std::optional<std::string> failure;
    bool failedAtTheEnd = false;
    /// Around the last move, and that move's label. With no move, both are the state after the opening.
    State before;
    State after;
    std::string chosen;
};

Playback playBack(const std::shared_ptr<const Program>& program, const Lines& lines, Observer* observer = nullptr);

} // namespace wend::prover
