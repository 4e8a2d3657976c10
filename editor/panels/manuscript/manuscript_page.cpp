#include "editor/panels/manuscript/manuscript_page.h"

#include "editor/panels/manuscript/manuscript_view.h"
#include "editor/panels/manuscript/proofreading_commands.h"
#include "player/support/style/flow_layout.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QScopedValueRollback>
#include <QTimer>
#include <QTreeWidget>

#include <algorithm>
#include <utility>

namespace wend {
namespace {

constexpr int contentsWidth = 210;
/// In a narrower page the text needs all the room.
constexpr int leastWidthWithContents = 600;

} // namespace

ManuscriptPage::ManuscriptPage(Workspace& workspace)
    : workspace_(workspace), view_(new ManuscriptView(workspace)), contents_(new QTreeWidget),
      total_(plainLabel({}, Tone::Muted)) {
    const auto* commands = new ProofreadingCommands(workspace, this);
    addActions({commands->sendAction(), commands->takeBackAction()});
    contents_->setAccessibleName(tr("Contents"));
    contents_->setFrameShape(QFrame::NoFrame);
    contents_->setColumnCount(2);
    contents_->setHeaderHidden(true);
    contents_->setUniformRowHeights(true);
    contents_->setIndentation(14);
    contents_->setStyleSheet("QTreeView { padding: 6px 8px 0 0; } QTreeView::item { padding: 2px 0; }"
                             "QTreeView::item:selected { background: palette(highlight); }");
    contents_->header()->setStretchLastSection(false);
    contents_->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    total_->setAccessibleName(tr("Words in all"));
    total_->setWordWrap(false);
    followFontSize(*this, [this] {
        const QFontMetrics metrics = fontMetrics();
        contents_->setFixedWidth(withFont(contentsWidth));
        contents_->header()->resizeSection(1, metrics.horizontalAdvance("000,000") + 12);
        // With a size of its own, a new count lays nothing out again.
        total_->setFixedSize(metrics.horizontalAdvance(tr("%L1 words").arg(88'888'888)), metrics.height() + 8);
    });

    auto* bar = new FlowLayout;
    bar->setContentsMargins(14, 4, 10, 4);
    bar->addWidget(total_);
    bar->addStretch();
    bar->addWidget(actionLink(commands->sendAction()));
    bar->addWidget(actionLink(commands->takeBackAction()));
    auto* row = new QHBoxLayout;
    row->addWidget(contents_);
    row->addWidget(view_, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addLayout(row, 1);
    setFocusProxy(view_);

    connect(view_, &ManuscriptView::laidOut, this, &ManuscriptPage::listContents);
    connect(view_, &ManuscriptView::counted, this, &ManuscriptPage::showCounts);
    connect(view_, &ManuscriptView::arrived, this, &ManuscriptPage::markChapter);
    connect(contents_, &QTreeWidget::currentItemChanged, this, [this](const QTreeWidgetItem* item) {
        if (item && !isMarking_) {
            const QScopedValueRollback marking(isMarking_, true);
            view_->showAtTop(firstRowOf(*item));
        }
    });
    connect(contents_, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { view_->startEditing(firstRowOf(*item)); });
}

bool ManuscriptPage::turnTo(const FieldAddress& field) {
    view_->refresh();
    if (!field.key.empty()) {
        // Queued, so that the inspector does not take the keyboard afterwards.
        QTimer::singleShot(0, this, [this, field] {
            if (const int row = view_->rows().find(field, {}); row >= 0) {
                view_->startEditing(row);
            }
        });
        return view_->rows().find(field, {}) >= 0;
    }
    const Address& element = field.element;
    const int row = view_->rows().firstWithin(element);
    const int caretRow = view_->rowWithCaret();
    // An undo asks for the record that it changed, and the caret is then already at the place.
    if (row >= 0 && (caretRow < 0 || !element.contains(view_->rows()[caretRow].field.element))) {
        view_->showAtTop(row);
    }
    return row >= 0;
}

int ManuscriptPage::firstRowOf(const QTreeWidgetItem& item) const {
    return view_->rows().headings()[item.data(0, Qt::UserRole).toInt()].firstRow;
}

bool ManuscriptPage::hasSameShape() const {
    const std::vector<ManuscriptRows::Heading>& headings = view_->rows().headings();
    return std::equal(headings.begin(), headings.end(), items_.begin(), items_.end(),
                      [this](const ManuscriptRows::Heading& heading, const QTreeWidgetItem* item) {
                          return item->parent() == (heading.parent < 0 ? nullptr : items_[heading.parent]);
                      });
}

void ManuscriptPage::listContents() {
    const QScopedValueRollback marking(isMarking_, true);
    const ManuscriptRows& rows = view_->rows();
    if (!hasSameShape()) {
        contents_->clear();
        items_.clear();
        for (const ManuscriptRows::Heading& heading : rows.headings()) {
            const int chapter = static_cast<int>(items_.size());
            auto* item =
                new QTreeWidgetItem(heading.parent < 0 ? contents_->invisibleRootItem() : items_[heading.parent]);
            item->setData(0, Qt::UserRole, chapter);
            item->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
            item->setForeground(1, theme().muted);
            items_.push_back(item);
        }
        contents_->expandAll();
    }
    for (int chapter = 0; chapter < std::ssize(items_); ++chapter) {
        items_[chapter]->setText(0, rows.section(chapter).title);
        items_[chapter]->setText(1, QString("%L1").arg(rows.headings()[chapter].words));
    }
    showCounts(-1);
}

void ManuscriptPage::showCounts(int chapter) {
    const ManuscriptRows& rows = view_->rows();
    for (; chapter >= 0; chapter = rows.headings()[chapter].parent) {
        items_[chapter]->setText(1, QString("%L1").arg(rows.headings()[chapter].words));
    }
    total_->setText(rows.words() == 1 ? tr("1 word") : tr("%L1 words").arg(rows.words()));
}

void ManuscriptPage::markChapter(int chapter) {
    if (!isMarking_ && contents_->currentItem() != items_[chapter]) {
        const QScopedValueRollback marking(isMarking_, true);
        contents_->setCurrentItem(items_[chapter]);
    }
}

void ManuscriptPage::showEvent(QShowEvent* /*event*/) {
    // It opens at the scene that is being written, or else keeps its place.
    const Address selected = workspace_.selection().current();
    if (std::exchange(openedAt_, selected) != selected) {
        if (const int row = view_->rows().firstWithin(selected); row >= 0) {
            view_->showAtTop(row);
            view_->startEditing(row);
        }
    }
}

void ManuscriptPage::resizeEvent(QResizeEvent* /*event*/) {
    contents_->setVisible(width() >= withFont(leastWidthWithContents));
}

} // namespace wend
