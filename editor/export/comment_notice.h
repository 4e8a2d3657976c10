#pragma once

#include "runtime/model/game.h"

#include <QString>

namespace wend {

/// Tells the author how many comments and to-dos are still in the text, which an export leaves out. Empty if none is.
QString commentNotice(const model::Game& game);

} // namespace wend
