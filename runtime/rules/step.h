#pragma once

#include "runtime/rules/play.h"

/// Play as a step function. Each of these takes a fresh Play and leaves the world waiting for the next move. After a
/// ScriptError or an InputError the world is half-changed, and the caller must roll it back.
namespace wend {

void openGame(Play& play);
/// The move must be one that `survey` offers. `answer` is the text of an answer.
void makeMove(Play& play, const Move& move, std::string_view answer = {});

/// For play-testing: goes to a location, or sets a value, with no turn passing.
void jumpTo(Play& play, ThingId location);
void overwrite(Play& play, const compiled::Expr& target, const compiled::Expr& value);
/// Brings a state that was pieced together to a point where it waits for a move, and describes that point.
void resumeGame(Play& play);

} // namespace wend
