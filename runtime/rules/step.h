#pragma once

#include "runtime/rules/play.h"

#include <functional>

/// Play as a step function. Each of these takes a fresh Play and leaves the world waiting for the next move. After a
/// ScriptError or an InputError the world is half-changed, and the caller must roll it back.
namespace wend {

void openGame(Play& play);
/// The move must be one that `survey` offers. `answer` is the text of an answer.
void makeMove(Play& play, const Move& move, std::string_view answer = {});

/// Makes a change that is no move, and runs all that follows from it, with no turn passing.
void intervene(Play& play, const std::function<void()>& change);
/// Brings a state that was pieced together to a point where it waits for a move, and describes that point.
void resumeGame(Play& play);

} // namespace wend
