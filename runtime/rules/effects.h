#pragma once

#include "runtime/rules/play.h"

namespace wend {

void runEffects(Play& play, const compiled::Block& effects, Scope scope);
/// Runs the `then` of an effect that waited. One with no anchor does nothing.
void resume(Play& play, Waiting waiting);
/// Ends the game and shows the ending. The caller must run nothing more.
void reachEnding(Play& play, Index ending);
/// The same, and then throws GameOver.
[[noreturn]] void endGame(Play& play, Index ending);

} // namespace wend
