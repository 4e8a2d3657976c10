#pragma once

#include <QWidget>

namespace wend {

/// The widgets in a pane that Tab stops at, as they are laid out. Qt's own order is that of their making, which in a
/// form that is rebuilt piece by piece is no order at all.
QWidgetList tabStopsIn(QWidget& pane);

/// Each gives the keyboard to the next or the previous: the first to a stop, and the second to a pane.
void stepToStop(const QWidgetList& panes, bool forwards);
void stepToPane(const QWidgetList& panes, bool forwards);

} // namespace wend
