#include "editor/inspector/game_page.h"

#include "editor/forms/form.h"
#include "player/style/widgets.h"

#include <QHBoxLayout>

namespace wend {

GamePage::GamePage(Workspace& workspace) : workspace_(workspace) {
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setWidgetResizable(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWidget(new QWidget);
    (new QHBoxLayout(widget()))->setContentsMargins(24, 16, 24, 24);
    connect(&workspace.document, &Document::replaced, this, &GamePage::rebuild);
    // Queued, so that the window has turned to this page by then.
    connect(
        &workspace.selection(), &Selection::revealed, this,
        [this](const FieldAddress& field) {
            if (QWidget* editor = form_ && field.element.record == headerKey ? form_->focusField(field) : nullptr) {
                ensureWidgetVisible(editor);
            }
        },
        Qt::QueuedConnection);
}

void GamePage::showEvent(QShowEvent* /*event*/) {
    rebuild();
}

void GamePage::hideEvent(QHideEvent* /*event*/) {
    clearLayout(*widget()->layout());
    form_ = nullptr;
}

void GamePage::rebuild() {
    hideEvent(nullptr);
    if (isVisible()) {
        form_ = new Form(workspace_, headerKey);
        form_->setMaximumWidth(620);
        static_cast<QHBoxLayout*>(widget()->layout())->addWidget(form_, 1, Qt::AlignTop);
        form_->show();
    }
}

} // namespace wend
