#pragma once

#include "player/controller/status.h"
#include "player/support/style/theme.h"

namespace wend {

/// A name and a value, over a meter if it has one.
QWidget* readoutView(const controller::Readout& readout, const QWidget& shownIn, Tone tone = Tone::Accent);

/// Names, portraits and health, side by side.
QWidget* portraitsView(const std::vector<controller::Portrait>& portraits, const QString& assetFolder,
                       const QWidget& shownIn);

} // namespace wend
