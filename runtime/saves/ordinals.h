#pragma once

#include "runtime/state/world.h"

namespace wend {

/// A format 1 save names waiting effects and variations by counting them, which holds only while the game is unchanged.
/// For a game that has changed, this corrects each such name from what the save's moves lead to now, and makes one that
/// cannot be confirmed name nothing. `replayed` is null if the moves no longer play. The state must be undamaged.
Json withOrdinalsConfirmed(Json state, const Program& program, const State* replayed);

} // namespace wend
