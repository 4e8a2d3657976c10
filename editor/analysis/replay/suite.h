#pragma once

#include "editor/analysis/replay/coverage.h"

#include <QString>

#include <map>

namespace wend::playtest {

/// Opens the last line of a walkthrough that was saved to show a dead end.
constexpr std::string_view deadEndMark = "# This is the dead end";

struct WalkthroughResult {
    QString name;
    /// In the runtime's words, with ids and formulas. Empty if it passed.
    std::string failure;
    /// The line that failed, counted from 1, and the id of the location where it did.
    int line = 0;
    std::string location;
    /// It showed a dead end, and its moves can no longer be made. That is no fault of the game.
    bool isMended = false;
    /// The words on the move that could not be chosen, if that is why it failed.
    QString refusedMove{};
    /// A sentence for the author on the expectation that did not hold, if that is why.
    QString unmetExpectation{};
};

struct SuiteResults {
    std::vector<WalkthroughResult> results;
    Places reached;

    std::size_t passed() const;
};

/// Runs each walkthrough, given by name, on a game that has no errors. `afterMove` is told what share of them is done.
SuiteResults runSuite(const std::shared_ptr<const Program>& program, const std::map<QString, std::string>& walkthroughs,
                      const std::function<void(double)>& afterMove = {});

} // namespace wend::playtest
