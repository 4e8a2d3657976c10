#pragma once

#include "editor/export/bundle.h"

namespace wend {

/// The player kit that was made when Wend was built, the game, its files, an icon and a desktop entry.
/// Throws InputError.
Bundle linuxBundle(const model::Game& game, const QString& projectFolder);

} // namespace wend
