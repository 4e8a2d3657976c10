#pragma once

#include "editor/export/releases/release.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/program/program.h"

#include <QStringList>

#include <atomic>
#include <cstdint>
#include <memory>
#include <vector>

namespace wend {

/// One thing that a new version would do to the players of earlier ones.
struct SaveFinding {
    /// The worst first.
    enum class Harm : std::uint8_t {
        /// Their saves do not load at all.
        Lost,
        /// They could win, and no longer can.
        Stuck,
        SetBack,
        /// They could win, and the time ran out before it was known whether they still can.
        Unsure,
    };

    Harm harm = Harm::SetBack;
    /// Who they are and what becomes of them, in the author's words.
    QString words;
};

struct SaveCheck {
    /// Empty if the project has no record of a release.
    QString summary;
    std::vector<SaveFinding> findings;
    /// The records that could not be read, each with the reason.
    QStringList faults;

    /// Someone would be stuck, or lose their saves.
    bool strandsPlayers() const { return !findings.empty() && findings.front().harm <= SaveFinding::Harm::Stuck; }
};

constexpr int secondsForSaveCheck = 10;

/// Loads the saves of every release in a game that has no errors. The walkthroughs are the game's own, and show ways to
/// win that a search might not find. The time is for searching, which most saves do not need.
SaveCheck checkSaves(const std::shared_ptr<const Program>& program, const Releases& releases,
                     const Walkthroughs& walkthroughs, const std::atomic<bool>* cancelled = nullptr,
                     int seconds = secondsForSaveCheck);

} // namespace wend
