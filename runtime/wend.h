#pragma once

// All that a program needs to load a Wend game and play it. docs/developer/embedding.md has an example.
#include "runtime/play/session.h"
#include "runtime/program/problem.h"

namespace wend {

/// A game made ready for play. It never changes, so sessions and threads can share it.
using Game = std::shared_ptr<const Program>;

/// Takes the bytes of a project file. Throws InputError if they are no project at all; a game with mistakes loads,
/// and problemsOf lists them.
Game loadGame(std::string bytes);

const std::vector<Problem>& problemsOf(const Game& game);
const std::string& titleOf(const Game& game);

} // namespace wend
