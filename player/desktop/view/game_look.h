#pragma once

#include "player/controller/appearance.h"
#include "player/support/style/theme.h"
#include "runtime/model/elements.h"

#include <QPixmap>

#include <functional>

class QLabel;

namespace wend {

/// The theme that a game asks for. It loads the game's font file, if it has one.
Theme gameTheme(const model::Header& game, const QString& assetFolder, bool highContrast = false,
                controller::Shade shade = controller::Shade::Own);
Qt::LayoutDirection directionOf(const model::Header& game);

/// One of the game's pictures, shrunk to fit the room if need be. Null if it is missing or cannot be shown.
QPixmap gamePicture(const QString& assetFolder, std::string_view path, QSize room, const QWidget& shownIn);
/// Has `still`, which gamePicture gave, move if it is animated. It replaces the widget's earlier animation.
void animateGamePicture(const QString& assetFolder, std::string_view path, const QPixmap& still, QWidget& shownIn,
                        std::function<void(const QPixmap& frame)> show);
/// Puts it in a label, moving if it is animated.
void showGamePicture(const QString& assetFolder, std::string_view path, const QPixmap& still, QLabel& label);

} // namespace wend
