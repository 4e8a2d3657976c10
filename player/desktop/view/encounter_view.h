#pragma once

#include "player/controller/status.h"

#include <QWidget>

#include <functional>
#include <vector>

namespace wend {

/// Both sides of an encounter, with a card for each fighter. A click on a foe's card calls `choose` with its command.
QWidget* encounterView(const std::vector<controller::Side>& sides, const QString& targetWords,
                       const QString& assetFolder, const QWidget& shownIn,
                       const std::function<void(const QString& command)>& choose);

} // namespace wend
