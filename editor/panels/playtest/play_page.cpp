#include "editor/panels/playtest/play_page.h"

#include <QEvent>
#include <QTimer>

namespace wend::playtest {

PlayPage::PlayPage(Workspace& workspace, Playtest& playtest) : workspace_(workspace), playtest_(playtest) {
    connect(&playtest, &Playtest::changed, this, &PlayPage::refresh);
}

void PlayPage::refresh() {
    if (isVisible()) {
        fill();
    }
}

void PlayPage::showEvent(QShowEvent* /*event*/) {
    fill();
}

void PlayPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        QTimer::singleShot(0, this, &PlayPage::refresh);
    }
    QWidget::changeEvent(event);
}

} // namespace wend::playtest
