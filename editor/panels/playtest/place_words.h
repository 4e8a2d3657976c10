#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/route.h"
#include "editor/document/workspace.h"

namespace wend::playtest {

/// Brings what was written at a place into sight, if it is still there.
void reveal(Workspace& workspace, const GamePlace& place);

/// The way to what was written at a place, as far as things have names: "mill door › Unlock".
QString wordsForPlace(const Project& project, const GamePlace& place);
/// For an effect, what it does, without the effects inside it. For anything else, the same as wordsForPlace.
QString wordsForEffect(const Project& project, const GamePlace& place);
/// What the player saw on a move, or else what its line names.
QString wordsForStep(const Program& program, const Route::Step& step);

} // namespace wend::playtest
