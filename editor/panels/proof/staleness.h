#pragma once

#include "runtime/model/game.h"

namespace wend {

/// Whether two versions of a game differ in nothing but what serves the editor alone, such as tags and positions.
bool playsAlike(const model::Game& one, const model::Game& other);

} // namespace wend
