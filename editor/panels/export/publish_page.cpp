#include "editor/panels/export/publish_page.h"

#include "editor/panels/export/export_panel.h"
#include "editor/panels/export/front_preview.h"
#include "editor/widgets/forms/form.h"
#include "player/support/style/widgets.h"

#include <QBoxLayout>
#include <QScrollArea>
#include <QSignalBlocker>
#include <QTabBar>

#include <algorithm>
#include <utility>

namespace wend {

PublishPage::PublishPage(Workspace& workspace)
    : workspace_(workspace), fields_(new QScrollArea), preview_(new FrontPreview(workspace)),
      release_(new ExportPanel(workspace)), tabs_(new QTabBar) {
    fields_->setAccessibleName(tr("What readers are told"));
    fields_->setFrameShape(QFrame::NoFrame);
    fields_->setWidgetResizable(true);
    fields_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    fields_->setWidget(new QWidget);
    (new QVBoxLayout(fields_->widget()))->setContentsMargins(0, 0, 6, 0);
    tabs_->setAccessibleName(tr("Parts of the Publish page"));
    tabs_->setExpanding(false);
    tabs_->setDrawBase(false);
    for (const QString& name : {tr("Details"), tr("Preview"), tr("Release")}) {
        tabs_->addTab(name);
    }
    auto* row = new QHBoxLayout;
    auto* page = new QVBoxLayout(this);
    page->setContentsMargins(20, 12, 16, 14);
    page->setSpacing(8);
    page->addWidget(tabs_);
    page->addLayout(row, 1);
    tabs_->hide();
    row->setSpacing(18);
    const auto addColumn = [row](QWidget* part) {
        // The page must not keep the other pages from being narrow.
        part->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        row->addWidget(part, 1);
    };
    addColumn(fields_);
    addColumn(preview_);
    addColumn(release_);
    setFocusProxy(fields_);
    connect(tabs_, &QTabBar::currentChanged, this, &PublishPage::arrange);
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
    makeForm();
}

void PublishPage::hideEvent(QHideEvent* /*event*/) {
    form_ = nullptr;
    clearLayout(*fields_->widget()->layout());
}

void PublishPage::resizeEvent(QResizeEvent* /*event*/) {
    const int columns = columnsThatFit();
    if (std::exchange(columns_, columns) == columns) {
        return;
    }
    // The release is never the part that gives way, since the author came for it, and it may be at work.
    const QSignalBlocker quiet(tabs_);
    tabs_->setTabVisible(Release, columns == 1);
    tabs_->setCurrentIndex(columns == 1 ? Release : Details);
    arrange();
}

int PublishPage::columnsThatFit() const {
    constexpr int lettersInColumn = 48;
    return std::clamp(width() / (lettersInColumn * fontMetrics().averageCharWidth()), 1, 3);
}

void PublishPage::arrange() {
    const int chosen = tabs_->currentIndex();
    tabs_->setVisible(columns_ < 3);
    fields_->setVisible(columns_ == 3 || chosen == Details);
    preview_->setVisible(columns_ == 3 || chosen == Preview);
    release_->setVisible(columns_ > 1 || chosen == Release);
    setFocusProxy(columns_ < 3 ? static_cast<QWidget*>(tabs_) : fields_);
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
        tabs_->setCurrentIndex(Details);
        if (QWidget* editor = form_->focusField(field)) {
            fields_->ensureWidgetVisible(editor);
        }
    }
}

} // namespace wend
