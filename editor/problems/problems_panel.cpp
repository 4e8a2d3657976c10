#include "editor/problems/problems_panel.h"

#include "editor/forms/field_text.h"
#include "editor/forms/picker.h"
#include "editor/forms/sentence.h"
#include "player/files/qt_strings.h"
#include "player/style/widgets.h"

#include <QHeaderView>
#include <QTreeWidget>
#include <QVBoxLayout>

namespace wend {
namespace {

constexpr int mostProblemsListed = 500;

/// "Mill Yard › Into the mill › Only if"
QString whereabouts(const Project& project, const FieldAddress& field) {
    QStringList steps;
    const model::Element* element = project.element(field.element);
    if (const model::Field* row = element ? element->table().find(field.key) : nullptr;
        row && !project.get<model::Effect>(field.element)) {
        steps << fieldWords(row->label);
    }
    for (Address address = field.element; element; address = address.parent()) {
        steps.prepend(titleOf(project, address).left(32));
        if (address.isRecord()) {
            break;
        }
    }
    return steps.join(" › ");
}

} // namespace

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : workspace_(workspace), heading_(captionLabel({})),
      allClear_(plainLabel(tr("Nothing is wrong. Press F5 to play."), Tone::Muted)), list_(new QTreeWidget) {
    list_->setAccessibleName(tr("Problems"));
    list_->setColumnCount(2);
    list_->setHeaderHidden(true);
    list_->setRootIsDecorated(false);
    list_->setUniformRowHeights(true);
    list_->setFrameShape(QFrame::NoFrame);
    list_->setStyleSheet("QTreeView { background: transparent; } QTreeView::item { padding: 3px 8px 3px 0; border: 0; }"
                         "QTreeView::item:selected, QTreeView::item:hover { background: palette(highlight); }");
    list_->viewport()->setCursor(Qt::PointingHandCursor);
    allClear_->setAlignment(Qt::AlignTop);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(16, 10, 6, 4);
    column->addWidget(heading_);
    column->addWidget(allClear_, 1);
    column->addWidget(list_, 1);
    setFocusProxy(list_);

    const auto goTo = [this](QTreeWidgetItem* item) {
        // By its place, since edits since the check may have moved it.
        const Problem& problem = workspace_.marks.problems()[list_->indexOfTopLevelItem(item)].problem;
        workspace_.selection().reveal(workspace_.project().resolve(problem.place));
    };
    connect(list_, &QTreeWidget::itemClicked, this, goTo);
    connect(list_, &QTreeWidget::itemActivated, this, goTo);
    connect(&workspace.marks, &Marks::checked, this, &ProblemsPanel::refresh);
    refresh();
}

void ProblemsPanel::refresh() {
    const std::vector<PlacedProblem>& problems = workspace_.marks.problems();
    heading_->setText(tr("Problems  %1").arg(problems.size()));
    allClear_->setVisible(problems.empty());
    list_->setVisible(!problems.empty());
    list_->clear();
    for (std::size_t i = 0; i < problems.size() && i < mostProblemsListed; ++i) {
        const auto& [problem, field] = problems[i];
        const Tone tone = problem.severity == Severity::Error ? Tone::Error : Tone::Warning;
        auto* item = new QTreeWidgetItem(list_, {whereabouts(workspace_.project(), field), toQt(problem.message)});
        item->setIcon(0, toneIcon(tone));
        item->setForeground(0, theme().ink(tone));
        item->setData(0, Qt::AccessibleDescriptionRole, tone == Tone::Error ? tr("Error") : tr("Warning"));
        item->setToolTip(0, plainToolTip(toQt(problem.place)));
        item->setToolTip(1, plainToolTip(toQt(problem.message)));
    }
    list_->resizeColumnToContents(0);
    list_->setColumnWidth(0, std::min(list_->columnWidth(0), width() * 2 / 5));
}

} // namespace wend
