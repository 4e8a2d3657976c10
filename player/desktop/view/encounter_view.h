#pragma once

#include "player/controller/status.h"

#include <QWidget>

#include <functional>

namespace wend {

/// Whoever the choices are about: portraits, or both sides of an encounter with a card for each fighter. Null if there
/// is nobody. A click on a foe's card calls `choose` with its command.
QWidget* partiesView(const Session& session, const QString& assetFolder, const QWidget& shownIn,
                     const std::function<void(const QString& command)>& choose);
/// All that `partiesView` is made from. While this stays the same, so does the view.
std::vector<std::string> wordsOfParties(const Session& session, const QString& assetFolder, const QWidget& shownIn);

} // namespace wend
