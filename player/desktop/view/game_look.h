#pragma once

#include "player/controller/appearance.h"
#include "player/support/style/theme.h"
#include "runtime/model/elements.h"

#include <QPixmap>

namespace wend {

/// The theme that a game asks for. It loads the game's font file, if it has one.
Theme gameTheme(const model::Header& game, const QString& assetFolder, bool highContrast = false,
                controller::Shade shade = controller::Shade::Own);
Qt::LayoutDirection directionOf(const model::Header& game);

/// One of the game's pictures, shrunk to fit the room if need be. Null if it is missing or cannot be shown.
QPixmap gamePicture(const QString& assetFolder, std::string_view path, QSize room, const QWidget& shownIn);

} // namespace wend
