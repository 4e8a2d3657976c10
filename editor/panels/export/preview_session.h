#pragma once

#include "runtime/play/session.h"

#include <memory>

namespace wend {

/// The opening of a game, or that of a sample where the game is null or cannot be played yet.
Session previewSessionOf(const std::shared_ptr<const Program>& game);

} // namespace wend
