#pragma once

#include "player/controller/status.h"
#include "player/support/style/theme.h"

namespace wend {

/// A name and a value, over a meter if it has one.
QWidget* gaugeView(const reading::Gauge& gauge, const QWidget& shownIn, Tone tone = Tone::Accent);

/// Names, portraits and health, side by side.
QWidget* figuresView(const std::vector<reading::Figure>& figures, const QString& assetFolder, const QWidget& shownIn);

} // namespace wend
