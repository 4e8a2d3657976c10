#pragma once

#include "editor/export/bundle.h"

namespace wend {

inline const QString webPageName = QStringLiteral("index.html");

/// One page that holds the player, the game and its files. Throws InputError.
Bundle webBundle(const model::Game& game, const QString& projectFolder, const Advance& advance);

/// Whether these first bytes of a file are those of a page that an export wrote.
bool startsLikeWebBundle(const QByteArray& start);

} // namespace wend
