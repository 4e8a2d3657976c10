#pragma once

#include <QProgressBar>

namespace wend {

/// A thin bar with no figure in it.
inline QProgressBar* makeProgressLine() {
    auto* line = new QProgressBar;
    line->setAccessibleName(QProgressBar::tr("Progress"));
    line->setTextVisible(false);
    line->setFixedHeight(4);
    line->setStyleSheet("QProgressBar { border: 0; background: palette(highlight); }"
                        "QProgressBar::chunk { background: palette(link); }");
    return line;
}

} // namespace wend
