#pragma once

#include <QString>

class QWidget;

namespace wend {

/// Shows a few words at the foot of a widget for a moment, in place of any that are there.
void showNotice(QWidget& over, const QString& words);

} // namespace wend
