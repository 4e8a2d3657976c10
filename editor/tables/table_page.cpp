#include "editor/tables/table_page.h"

#include "editor/document/authoring.h"
#include "editor/forms/field_text.h"
#include "editor/forms/picks.h"
#include "editor/forms/sentence.h"
#include "player/style/widgets.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QLineEdit>
#include <QScopedValueRollback>
#include <QSortFilterProxyModel>
#include <QTableView>
#include <QVBoxLayout>

namespace wend {
namespace {

using model::Collection;

constexpr std::array actionOwners{Collection::Locations, Collection::Entities, Collection::Kinds};

Address protagonistAddress() {
    return Address(headerKey).child("protagonist", 0);
}

std::vector<Address> allActions(const Project& project) {
    std::vector<Address> rows;
    const auto addActionsOf = [&](const Address& owner) {
        const model::Element& element = *project.element(owner);
        const std::size_t count = element.table().find("actions")->count(element);
        for (std::size_t i = 0; i < count; ++i) {
            rows.push_back(owner.child("actions", i));
        }
    };
    addActionsOf(protagonistAddress());
    for (const Collection collection : actionOwners) {
        for (const RecordKey key : project.keys(collection)) {
            addActionsOf(key);
        }
    }
    return rows;
}

} // namespace

TablePage* TablePage::ofCollection(Workspace& workspace, Collection collection, std::vector<Column> columns,
                                   Wording wording) {
    const auto rows = [collection](const Project& project) {
        return std::vector<Address>(project.keys(collection).begin(), project.keys(collection).end());
    };
    auto* page = new TablePage(workspace, model::tableOf(collection), std::move(columns), rows, std::move(wording));
    page->add_ = [page, collection] { page->addRow([collection](Edit& edit) { return addRecord(edit, collection); }); };
    return page;
}

TablePage* TablePage::entities(Workspace& workspace) {
    return ofCollection(workspace, Collection::Entities,
                        {{"name", {}, 150},
                         {"kind", {}, 80},
                         {"in", {}, 130},
                         {"portable", tr("Portable"), 76},
                         {"visible", {}, 68},
                         {"dialogue"},
                         {"slot", {}, 80},
                         {"bonus", {}, 90},
                         {"values", {}, 130},
                         {"actions", {}, 140}},
                        {tr("Entities"), tr("+ Entity"),
                         tr("Entities are the things and people in your game. Add the first with “+ Entity”."),
                         tr("Double-click a cell to change it. Grey values are inherited from the kind.")});
}

TablePage* TablePage::variables(Workspace& workspace) {
    return ofCollection(
        workspace, Collection::Variables, {{"name", {}, 180}, {"value", {}, 130}, {"min"}, {"max"}, {"show", {}, 150}},
        {tr("Variables"), tr("+ Variable"),
         tr("Variables remember things: gold, a name, whether the alarm rang. Add the first with “+ Variable”."),
         tr("A variable starts as a number, true or false, or a text, and stays that type.")});
}

TablePage* TablePage::actions(Workspace& workspace) {
    auto* page = new TablePage(
        workspace, model::Action().table(),
        {{"", tr("Owner"), 130},
         {"label", {}, 160},
         {"on", {}, 140},
         {"if", {}, 160},
         {"with", {}, 100},
         {"once", tr("Once"), 56},
         {"effects", {}, 200}},
        allActions,
        {tr("Actions"), tr("+ Action"),
         tr("An action is a move of your own, or what happens on an event. Add the first with “+ Action”."),
         tr("Double-click a cell to change it.")});
    page->add_ = [page, &workspace] {
        const auto pickOf = [page](const Address& owner, const QString& name, const QString& noun, Tone tone) {
            return Pick{name, noun, tone,
                        [page, owner] { page->addRow([&](Edit& edit) { return addChild(edit, owner, "actions"); }); }};
        };
        const Project& project = workspace.project();
        Picks picks;
        picks.prompt = tr("Whose action is it?");
        for (const Collection collection : actionOwners) {
            for (const RecordKey key : project.keys(collection)) {
                picks.fixed.push_back(pickOf(key, titleOf(project, key), fieldWords(model::tableOf(collection).noun),
                                             toneOf(project, key)));
            }
        }
        picks.fixed.push_back(pickOf(protagonistAddress(), tr("Protagonist"), tr("offered everywhere"), Tone::Accent));
        Picker::open(page->addButton_, std::move(picks));
    };
    return page;
}

TablePage::TablePage(Workspace& workspace, const model::Table& table, std::vector<Column> columns,
                     ElementModel::RowFinder findRows, Wording wording)
    : workspace_(workspace), wording_(std::move(wording)),
      model_(new ElementModel(workspace, table, std::move(columns), std::move(findRows), this)),
      sorted_(new QSortFilterProxyModel(this)), view_(new QTableView), filter_(new QLineEdit),
      addButton_(linkButton(wording_.add, [this] { add_(); })), footnote_(plainLabel({}, Tone::Muted)) {
    sorted_->setSourceModel(model_);
    sorted_->setFilterKeyColumn(-1);
    sorted_->setFilterCaseSensitivity(Qt::CaseInsensitive);
    sorted_->setSortLocaleAware(true);
    setUpView();
    filter_->setPlaceholderText(tr("Filter"));
    filter_->setAccessibleName(filter_->placeholderText());
    filter_->setProperty("compact", true);
    filter_->setClearButtonEnabled(true);
    filter_->setMaximumWidth(190);
    auto* bar = new QHBoxLayout;
    bar->setContentsMargins(10, 4, 10, 4);
    bar->addWidget(addButton_);
    bar->addStretch();
    bar->addWidget(filter_);
    footnote_->setContentsMargins(14, 7, 14, 7);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 0, 0, 0);
    column->setSpacing(0);
    column->addLayout(bar);
    column->addWidget(rule());
    column->addWidget(view_, 1);
    column->addWidget(footnote_);
    setFocusProxy(view_);

    connect(filter_, &QLineEdit::textChanged, this, [this](const QString& text) {
        const QScopedValueRollback syncing(isSyncing_, true);
        sorted_->setFilterFixedString(text);
    });
    // Later, since an edit made in a cell may reorder the rows while that cell's editor is still closing.
    stale_.setSingleShot(true);
    connect(&stale_, &QTimer::timeout, this, &TablePage::refresh);
    connect(&workspace.document, &Document::changed, this, [this] { stale_.start(0); });
    connect(&workspace.document, &Document::replaced, this, &TablePage::refresh);
    connect(&workspace.selection(), &Selection::changed, this, &TablePage::showSelection);
}

void TablePage::setUpView() {
    view_->setAccessibleName(wording_.name);
    view_->setModel(sorted_);
    view_->setFrameShape(QFrame::NoFrame);
    view_->setShowGrid(false);
    view_->setWordWrap(false);
    view_->setStyleSheet("QTableView::item { padding: 0 6px; border-bottom: 1px solid palette(window); }"
                         "QTableView::item:selected { background: palette(highlight); }");
    view_->setSelectionBehavior(QAbstractItemView::SelectRows);
    view_->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    view_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed |
                           QAbstractItemView::AnyKeyPressed);
    view_->setTabKeyNavigation(false);
    view_->verticalHeader()->hide();
    view_->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 17);
    QHeaderView* header = view_->horizontalHeader();
    header->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    header->setHighlightSections(false);
    header->setStretchLastSection(true);
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    view_->setSortingEnabled(true);
    for (int column = 0; column < model_->columnCount(); ++column) {
        view_->setColumnWidth(column, model_->columns()[column].width);
    }
    view_->installEventFilter(this);
    connect(view_, &QTableView::doubleClicked, this, &TablePage::openCell);
    connect(view_->selectionModel(), &QItemSelectionModel::selectionChanged, this, &TablePage::publishSelection);
}

void TablePage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void TablePage::refresh() {
    stale_.stop();
    if (!isVisible()) {
        return;
    }
    const int column = view_->currentIndex().column();
    {
        const QScopedValueRollback syncing(isSyncing_, true);
        model_->refresh();
    }
    showSelection();
    if (const QModelIndex current = view_->currentIndex(); column > 0 && current.isValid()) {
        view_->selectionModel()->setCurrentIndex(current.siblingAtColumn(column), QItemSelectionModel::NoUpdate);
    }
    footnote_->setText(model_->rows().empty() ? wording_.whenEmpty : wording_.footnote);
}

void TablePage::showSelection() {
    if (!isVisible() || isSyncing_) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    const std::vector<Address>& rows = model_->rows();
    QItemSelection selected;
    for (const Address& address : workspace_.selection().all()) {
        const auto row = static_cast<int>(std::find(rows.begin(), rows.end(), address) - rows.begin());
        if (const QModelIndex index = sorted_->mapFromSource(model_->index(row, 0)); index.isValid()) {
            selected.select(index, index);
        }
    }
    view_->selectionModel()->select(selected, QItemSelectionModel::ClearAndSelect | QItemSelectionModel::Rows);
    if (!selected.isEmpty() && !view_->selectionModel()->isSelected(view_->currentIndex())) {
        view_->selectionModel()->setCurrentIndex(selected.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
}

void TablePage::publishSelection() {
    if (isSyncing_) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    std::vector<Address> addresses;
    for (const QModelIndex& index : view_->selectionModel()->selectedRows()) {
        addresses.push_back(model_->rows()[sorted_->mapToSource(index).row()]);
    }
    workspace_.selection().set(std::move(addresses));
}

bool TablePage::openCell(const QModelIndex& index) {
    const model::Field* field = index.isValid() ? model_->fieldOf(index.column()) : nullptr;
    if (!field) {
        return false;
    }
    const Address row = model_->rows()[sorted_->mapToSource(index).row()];
    if (ElementModel::isPicked(*field)) {
        Picker::open(view_->viewport(), fieldPicks(workspace_, row, *field), view_->visualRect(index));
    } else if (ElementModel::needsInspector(*field)) {
        workspace_.selection().reveal({row, field->key});
    }
    return ElementModel::isPicked(*field) || ElementModel::needsInspector(*field);
}

bool TablePage::eventFilter(QObject* /*watched*/, QEvent* event) {
    const int key = event->type() == QEvent::KeyPress && view_->hasFocus() ? static_cast<QKeyEvent*>(event)->key() : 0;
    if (key != Qt::Key_Return && key != Qt::Key_Enter && key != Qt::Key_F2) {
        return false;
    }
    if (const QModelIndex current = view_->currentIndex();
        !openCell(current) && current.flags().testFlag(Qt::ItemIsEditable)) {
        view_->edit(current);
    }
    return true;
}

void TablePage::addRow(const std::function<Address(Edit&)>& add) {
    filter_->clear();
    workspace_.document.editAndSelect(tr("Add a row"), [&](Edit& edit) { return std::vector{add(edit)}; });
    refresh();
    const QModelIndex name = view_->currentIndex().siblingAtColumn(model_->fieldOf(0) ? 0 : 1);
    view_->setFocus();
    view_->setCurrentIndex(name);
    view_->edit(name);
}

} // namespace wend
