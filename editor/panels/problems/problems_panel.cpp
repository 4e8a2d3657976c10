#include "editor/panels/problems/problems_panel.h"

#include "editor/panels/problems/conflict_dialog.h"
#include "editor/panels/problems/fixes.h"
#include "editor/widgets/forms/place_list.h"
#include "editor/widgets/forms/reveal_words.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/picker.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QEvent>
#include <QHeaderView>
#include <QLabel>
#include <QShortcut>
#include <QStyledItemDelegate>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int mostProblemsListed = 300;

enum ProblemColumn : std::uint8_t { Where, What, Replaying, Mending, ProblemColumns };

/// Gives each cell the height that its words need in its column, so that none is cut short.
class WrappingDelegate : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* list) : QStyledItemDelegate(list), list_(*list) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const QString words = index.data().toString();
        if (words.isEmpty()) {
            return {0, 0};
        }
        const int padding = 16 + (index.column() == Where ? option.decorationSize.width() + 6 : 0);
        const int onOneLine = option.fontMetrics.horizontalAdvance(words) + padding;
        const int room = list_.columnWidth(index.column());
        const int height =
            onOneLine <= room
                ? option.fontMetrics.height()
                : option.fontMetrics.boundingRect({0, 0, room - padding, 0}, Qt::TextWordWrap, words).height();
        return {onOneLine, height + 8};
    }

private:
    const QTreeWidget& list_;
};

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : workspace_(workspace), allClear_(plainLabel(tr("Nothing is wrong. Press F5 to play."), Tone::Muted)),
      list_(makePlaceList(tr("Problems"), ProblemColumns)) {
    list_->header()->setStretchLastSection(false);
    list_->header()->setMinimumSectionSize(0);
    list_->header()->setSectionResizeMode(What, QHeaderView::Stretch);
    list_->setUniformRowHeights(false);
    list_->setWordWrap(true);
    list_->setItemDelegate(new WrappingDelegate(list_));
    list_->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
    allClear_->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 6, 6, 2);
    column->addWidget(allClear_, 1);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    const auto goTo = [this](QTreeWidgetItem* item, int at) {
        const int row = list_->indexOfTopLevelItem(item);
        if (at == Mending && !item->text(Mending).isEmpty()) {
            mend(row);
        } else if (at == Replaying && !item->text(Replaying).isEmpty()) {
            replay(row);
        } else {
            showProblem(workspace_.diagnostics.problems()[row].problem);
        }
    };
    connect(list_, &QTreeWidget::itemClicked, this, goTo);
    connect(list_, &QTreeWidget::itemActivated, this, [goTo](QTreeWidgetItem* item) { goTo(item, Where); });
    new QShortcut(tr("Alt+Return"), list_, this, [this] { mend(list_->currentIndex().row()); }, Qt::WidgetShortcut);
    connect(&workspace.requests, &Requests::showProblem, this, &ProblemsPanel::showProblem);
    new QShortcut(tr("Shift+Return"), list_, this, [this] { replay(list_->currentIndex().row()); }, Qt::WidgetShortcut);
    connect(list_->header(), &QHeaderView::sectionResized, list_, &QTreeView::doItemsLayout, Qt::QueuedConnection);
    connect(&workspace.diagnostics, &Diagnostics::checked, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        refresh();
    }
}

void ProblemsPanel::showProblem(const Problem& problem) {
    // By its place, since edits since the check may have moved it.
    const WordsInField words = wordsOfProblem(workspace_.project(), problem);
    const bool isConflict = problem.code == "merge-conflict";
    revealWords(workspace_, words, *this);
    // A double-click comes here twice.
    if (isConflict && workspace_.project().element(words.field.element) && !QApplication::activeModalWidget()) {
        (new ConflictDialog(workspace_.document, words.field.element, window()))->open();
    }
}

void ProblemsPanel::resizeEvent(QResizeEvent* /*event*/) {
    fitColumns();
}

void ProblemsPanel::mend(int row) {
    if (const auto fix =
            row < 0 ? std::nullopt : fixFor(workspace_.project(), workspace_.diagnostics.problems()[row].problem)) {
        workspace_.document.edit(fix->label, fix->apply);
        list_->topLevelItem(row)->setHidden(true);
    }
}

void ProblemsPanel::replay(int row) {
    if (const auto lines = row < 0 ? std::nullopt : workspace_.diagnostics.problems()[row].replay) {
        Q_EMIT workspace_.requests.replay(*lines);
    }
}

void ProblemsPanel::refresh() {
    const std::vector<PlacedProblem>& problems = workspace_.diagnostics.problems();
    setWindowTitle(tr("Problems  %1").arg(problems.size()));
    allClear_->setVisible(problems.empty());
    list_->setVisible(!problems.empty());
    list_->clear();
    for (std::size_t i = 0; i < problems.size() && i < mostProblemsListed; ++i) {
        const auto& [problem, field, lines] = problems[i];
        const Tone tone = problem.severity == Severity::Error ? Tone::Error : Tone::Warning;
        const std::optional<Fix> fix = fixFor(workspace_.project(), problem);
        auto* item = new QTreeWidgetItem(list_, {whereabouts(workspace_.project(), field), problemWords(problem),
                                                 lines ? tr("Replay") : QString(), fix ? fix->label : QString()});
        item->setIcon(Where, toneIcon(tone));
        item->setForeground(Where, theme().ink(tone));
        item->setForeground(Replaying, theme().accent);
        item->setForeground(Mending, theme().accent);
        item->setData(Where, Qt::AccessibleDescriptionRole, tone == Tone::Error ? tr("Error") : tr("Warning"));
        item->setToolTip(Where, plainToolTip(toQt(problem.place)));
        item->setToolTip(What, plainToolTip(tr("F1 explains this under “%1”.").arg(toQt(problem.code))));
        item->setToolTip(Replaying, lines ? tr("Click, or press Shift+Return") : QString());
        item->setToolTip(Mending, fix ? tr("Click, or press Alt+Return") : QString());
    }
    fitColumns();
}

void ProblemsPanel::fitColumns() {
    for (const int column : {Where, Replaying, Mending}) {
        list_->resizeColumnToContents(column);
        list_->setColumnWidth(column, std::min(list_->columnWidth(column), width() / 4));
    }
}

} // namespace wend
