#include "editor/panels/export/publish_page.h"

#include "editor/panels/export/export_panel.h"
#include "editor/panels/export/front_preview.h"
#include "editor/widgets/forms/form.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QScrollArea>

#include <algorithm>

namespace wend {

PublishPage::PublishPage(Workspace& workspace)
    : workspace_(workspace), fields_(new QScrollArea), preview_(new FrontPreview(workspace)) {
    fields_->setAccessibleName(tr("What readers are told"));
    fields_->setFrameShape(QFrame::NoFrame);
    fields_->setWidgetResizable(true);
    fields_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields_->setWidget(new QWidget);
    (new QVBoxLayout(fields_->widget()))->setContentsMargins(0, 0, 6, 0);
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(20, 12, 16, 14);
    row->setSpacing(18);
    const auto addColumn = [row](QWidget* part, int share) {
        // The page must not keep the other pages from being narrow.
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(part, share);
    };
    addColumn(fields_, 4);
    addColumn(preview_, 5);
    addColumn(new ExportPanel(workspace), 5);
    setFocusProxy(fields_);
    connect(&workspace.document, &Document::replaced, this, &PublishPage::makeForm);
    // Queued, so that the window has turned to this page by then.
    connect(&workspace.selection(), &Selection::revealed, this, &PublishPage::focusField, Qt::QueuedConnection);
}

const std::vector<std::string_view>& PublishPage::ownKeys() {
    static const std::vector<std::string_view> keys{"cover", "blurb", "content_warning", "version", "credits"};
    return keys;
}

bool PublishPage::owns(const FieldAddress& field) {
    return field.element == Address(headerKey) && std::ranges::count(ownKeys(), field.key) > 0;
}

void PublishPage::showEvent(QShowEvent* /*event*/) {
    workspace_.diagnostics.checkNow();
    makeForm();
}

void PublishPage::hideEvent(QHideEvent* /*event*/) {
    form_ = nullptr;
    clearLayout(*fields_->widget()->layout());
}

void PublishPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int lettersForThreeColumns = 130;
    preview_->setVisible(width() >= lettersForThreeColumns * fontMetrics().averageCharWidth());
}

void PublishPage::makeForm() {
    if (!isVisible()) {
        return;
    }
    std::vector<std::string_view> keys = ownKeys();
    keys.insert(keys.end(), {"title", "author"});
    auto& column = static_cast<QVBoxLayout&>(*fields_->widget()->layout());
    clearLayout(column);
    form_ = new Form(workspace_, headerKey, true, keys);
    column.addWidget(form_);
    column.addStretch();
    form_->show();
}

void PublishPage::focusField(const FieldAddress& field) {
    if (form_ && owns(field)) {
        if (QWidget* editor = form_->focusField(field)) {
            fields_->ensureWidgetVisible(editor);
        }
    }
}

} // namespace wend
