#pragma once

#include "editor/export/releases/release.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/program/program.h"

#include <atomic>
#include <memory>

namespace wend {

/// A record has a save after each move, unless that would pass these. Then its saves are evenly spread.
constexpr std::size_t mostReleasedSaves = 300;
constexpr std::size_t mostReleasedSaveBytes = 250'000;

/// Plays the walkthroughs of a game that has no errors, and saves along the way. Where a walkthrough does not win, it
/// searches for up to three seconds in all to learn whether its players could.
Release releaseOf(const std::shared_ptr<const Program>& program, const Walkthroughs& walkthroughs,
                  const QString& target, const std::atomic<bool>* cancelled = nullptr);

} // namespace wend
