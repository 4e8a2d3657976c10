#pragma once

#include "editor/analysis/prover/moves/budget.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/play/session.h"

#include <memory>
#include <string>
#include <vector>

namespace wend {

/// What a reader could have done of a walkthrough: its steps without those that were undone, as far as they play, and
/// up to the first of a play-tester's shortcuts.
struct ReadersPlay {
    QString walkthrough;
    Opening opening;
    std::vector<std::string> history;
};

/// The game must have no errors.
std::vector<ReadersPlay> readersPlaysOf(const std::shared_ptr<const Program>& program,
                                        const Walkthroughs& walkthroughs);

/// For the searches that go with a release.
prover::Budget budgetOfSeconds(int seconds, const std::atomic<bool>* cancelled);
/// For one of several searches that are left. Most need far less than their share, so each may take several shares.
prover::Budget shareOf(const prover::Budget& budget, std::size_t searchesLeft);

} // namespace wend
