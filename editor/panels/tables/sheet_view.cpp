#include "editor/panels/tables/sheet_view.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/tables/cell_popup.h"
#include "editor/panels/tables/cells.h"
#include "editor/panels/tables/sheet_painting.h"
#include "editor/project/delimited.h"
#include "editor/widgets/forms/drafts.h"
#include "editor/widgets/forms/keyboard.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/font_size.h"
#include "player/support/style/widgets.h"
#include "runtime/base/input_error.h"

#include <QApplication>
#include <QClipboard>
#include <QHeaderView>
#include <QKeyEvent>
#include <QMenu>
#include <QScopedValueRollback>

#include <set>

namespace wend {
namespace {

bool isPickedIn(const Column& column) {
    return column.showsType || (column.field && isPicked(*column.field));
}

} // namespace

SheetView::SheetView(Workspace& workspace) : workspace_(workspace), model_(new ElementModel(workspace, this)) {
    setVerticalHeader(makeHandleHeader());
    setModel(model_);
    const auto changeOf = [this](const QModelIndex& index) -> TypedChange {
        std::vector<Address> rows;
        for (const QModelIndex& cell : cellsTypedWith(index)) {
            rows.push_back(model_->rows()[cell.row()]);
        }
        return [rows, column = model_->columns()[index.column()]](Edit& edit, const QString& text) {
            for (const Address& row : rows) {
                if (edit.project().element(row)) {
                    typeInCell(edit, row, column, text);
                }
            }
        };
    };
    setItemDelegate(makeCellDelegate(workspace.document, changeOf, this));
    setFrameShape(QFrame::NoFrame);
    setShowGrid(false);
    setWordWrap(false);
    setCornerButtonEnabled(false);
    setStyleSheet("QTableCornerButton::section { background: palette(window); border: 0; }");
    setHorizontalScrollMode(ScrollPerPixel);
    setEditTriggers(DoubleClicked | EditKeyPressed | AnyKeyPressed);
    setTabKeyNavigation(false);
    QHeaderView* handles = verticalHeader();
    followFontSize(*this, [this, handles] { handles->setDefaultSectionSize(fontMetrics().height() + 17); });
    handles->setSectionResizeMode(QHeaderView::Fixed);
    handles->setSectionsClickable(true);
    handles->setSectionsMovable(true);
    handles->setFixedWidth(20);
    handles->setStyleSheet("QHeaderView { background: palette(base); }");
    QHeaderView* headings = horizontalHeader();
    headings->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    headings->setHighlightSections(false);
    headings->setStretchLastSection(true);
    headings->setSortIndicator(-1, Qt::AscendingOrder);
    headings->setSortIndicatorClearable(true);
    headings->setSortIndicatorShown(true);
    // A click on a heading sorts, and should not select ten thousand cells as well.
    disconnect(headings, &QHeaderView::sectionPressed, this, nullptr);
    disconnect(headings, &QHeaderView::sectionEntered, this, nullptr);
    connect(headings, &QHeaderView::sortIndicatorChanged, this,
            [this](int column, Qt::SortOrder order) { rearrange([&] { model_->sort(column, order); }); });
    connect(
        handles, &QHeaderView::sectionMoved, this,
        [this, handles](int row, int from, int to) {
            // The header only tells of the wish. The rows follow once the project has changed.
            if (row == from) {
                handles->moveSection(to, from);
                moveRow(from, to);
            }
        },
        Qt::QueuedConnection);
    connect(model_, &ElementModel::cellTyped, this, [this](const QModelIndex& index, const QString& text) {
        const Column& column = model_->columns()[index.column()];
        std::vector<std::pair<QModelIndex, QString>> texts;
        for (const QModelIndex& cell : cellsTypedWith(index)) {
            texts.emplace_back(cell, text);
        }
        setCells(tr("Change %1").arg(column.heading().toLower()), texts);
    });
    // A row also shows as selected while one of its actions is, and then a click changes nothing in the view.
    connect(this, &QTableView::pressed, this, &SheetView::publishSelection);
    connect(this, &QTableView::doubleClicked, this, &SheetView::openCell);
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &SheetView::publishSelection);
    connect(&workspace.selection(), &Selection::changed, this, &SheetView::showSelection);
    connect(
        &workspace.selection(), &Selection::revealed, this, [this] { scrollTo(currentIndex()); }, Qt::QueuedConnection);
}

void SheetView::rearrange(const std::function<void()>& change) {
    const int column = currentIndex().column();
    {
        const QScopedValueRollback syncing(isSyncing_, true);
        change();
    }
    verticalHeader()->setSectionsMovable(!model_->isSorted());
    if (!currentIndex().isValid() && column > 0) {
        selectionModel()->setCurrentIndex(model_->index(0, column), QItemSelectionModel::NoUpdate);
    }
    showSelection();
}

std::vector<int> SheetView::selectedRows() const {
    std::set<int> rows;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row) {
            rows.insert(row);
        }
    }
    return {rows.begin(), rows.end()};
}

QModelIndexList SheetView::cellsWith(const QModelIndex& index) const {
    QModelIndexList cells{index};
    if (!selectionModel()->isSelected(index)) {
        return cells;
    }
    for (const int row : selectedRows()) {
        if (row != index.row() && selectionModel()->isSelected(index.siblingAtRow(row))) {
            cells << index.siblingAtRow(row);
        }
    }
    return cells;
}

QModelIndexList SheetView::cellsTypedWith(const QModelIndex& index) const {
    const bool mustBeUnique = model_->columns()[index.column()].key() == "id";
    return mustBeUnique ? QModelIndexList{index} : cellsWith(index);
}

void SheetView::showSelection() {
    if (!isVisible() || isSyncing_) {
        return;
    }
    std::unordered_multimap<RecordKey, const Address*> wanted;
    for (const Address& address : workspace_.selection().all()) {
        wanted.emplace(address.record, &address);
    }
    std::vector<int> rows;
    for (int row = 0; row < model_->rowCount() && !wanted.empty(); ++row) {
        const Address& address = model_->rows()[row];
        const auto [first, last] = wanted.equal_range(address.record);
        if (std::any_of(first, last, [&](const auto& entry) { return address.contains(*entry.second); })) {
            rows.push_back(row);
        }
    }
    if (rows == selectedRows()) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    const int column = std::max(0, currentIndex().column());
    QItemSelection cells;
    for (const int row : rows) {
        const bool adjoins = !cells.isEmpty() && cells.back().bottom() == row - 1;
        cells.select(adjoins ? QModelIndex(cells.takeLast().topLeft()) : model_->index(row, column),
                     model_->index(row, column));
    }
    selectionModel()->select(cells, QItemSelectionModel::ClearAndSelect);
    if (!cells.isEmpty()) {
        selectionModel()->setCurrentIndex(cells.front().topLeft(), QItemSelectionModel::NoUpdate);
    }
    viewport()->update();
}

void SheetView::publishSelection() {
    viewport()->update();
    if (isSyncing_) {
        return;
    }
    const QScopedValueRollback syncing(isSyncing_, true);
    std::vector<Address> addresses;
    for (const int row : selectedRows()) {
        addresses.push_back(model_->rows()[row]);
    }
    workspace_.selection().set(std::move(addresses));
}

void SheetView::editName() {
    for (int column = 0; column < model_->columnCount(); ++column) {
        if (const QModelIndex name = currentIndex().siblingAtColumn(column);
            name.flags().testFlag(Qt::ItemIsEditable)) {
            setFocus();
            setCurrentIndex(name);
            edit(name);
            return;
        }
    }
}

bool SheetView::openCell(const QModelIndex& index) {
    if (!index.isValid() || (index.flags() & (Qt::ItemIsEditable | Qt::ItemIsUserCheckable))) {
        return false;
    }
    const Column& column = model_->columns()[index.column()];
    std::vector<Address> rows;
    for (const QModelIndex& cell : cellsWith(index)) {
        rows.push_back(model_->rows()[cell.row()]);
    }
    if (!column.field) {
        workspace_.selection().reveal({rows.front().record, {}});
    } else if (column.showsType) {
        Picker::open(viewport(), typePicks(index), visualRect(index));
    } else if (isPicked(*column.field)) {
        Picker::open(viewport(), fieldPicks(workspace_, rows, *column.field), visualRect(index));
    } else if (column.field->key == "actions") {
        workspace_.selection().reveal({rows.front(), column.field->key});
    } else {
        openCellPopup(window(), workspace_, rows, column, viewport()->mapToGlobal(visualRect(index).bottomLeft()));
    }
    return true;
}

Picks SheetView::typePicks(const QModelIndex& index) {
    Picks picks;
    for (const ValueType& type : valueTypes()) {
        const QString words = fieldWords(type.words);
        picks.fixed.push_back({words, {}, Tone::Logic, [this, cell = QPersistentModelIndex(index), words] {
                                   if (cell.isValid()) {
                                       Q_EMIT model_->cellTyped(cell, words);
                                   }
                               }});
    }
    return picks;
}

void SheetView::setCells(const QString& label, const std::vector<std::pair<QModelIndex, QString>>& texts) {
    QString refusal;
    workspace_.document.edit(label, [&](Edit& edit) {
        for (const auto& [index, text] : texts) {
            const QString reason =
                typeInCell(edit, model_->rows()[index.row()], model_->columns()[index.column()], text);
            if (refusal.isEmpty()) {
                refusal = reason;
            }
        }
    });
    Q_EMIT refused(refusal);
}

void SheetView::fillSelection(const QString& label, const QString& text) {
    std::vector<std::pair<QModelIndex, QString>> texts;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        texts.emplace_back(index, text);
    }
    setCells(label, texts);
}

void SheetView::copyCells() const {
    std::set<int> columns;
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column) {
            columns.insert(column);
        }
    }
    Grid grid;
    for (const int row : selectedRows()) {
        QStringList& cells = grid.emplace_back();
        for (const int column : columns) {
            cells << model_->index(row, column).data(Qt::EditRole).toString();
        }
    }
    QApplication::clipboard()->setText(writeGrid(grid, '\t'));
}

void SheetView::pasteCells() {
    Grid grid;
    try {
        grid = readGrid(QApplication::clipboard()->text(), '\t');
    } catch (const InputError& error) {
        Q_EMIT refused(tr("Nothing was pasted: %1").arg(toQt(error.what())));
        return;
    }
    if (grid.size() == 1 && grid[0].size() == 1 && selectionModel()->hasSelection()) {
        fillSelection(tr("Paste"), grid[0][0]);
        return;
    }
    QPoint corner(selectionModel()->hasSelection() ? model_->columnCount() : 0, model_->rowCount());
    for (const QItemSelectionRange& range : selectionModel()->selection()) {
        corner = {std::min(corner.x(), range.left()), std::min(corner.y(), range.top())};
    }
    QString refusal;
    workspace_.document.edit(tr("Paste"), [&](Edit& edit) {
        const auto collection = model_->sheet().collection;
        for (int y = 0; y < grid.size() && (collection || corner.y() + y < model_->rowCount()); ++y) {
            const Address row =
                corner.y() + y < model_->rowCount() ? model_->rows()[corner.y() + y] : addRecord(edit, *collection);
            for (int x = 0; x < grid[y].size() && corner.x() + x < model_->columnCount(); ++x) {
                const QString reason = setCellText(edit, row, model_->columns()[corner.x() + x], grid[y][x]);
                if (refusal.isEmpty()) {
                    refusal = reason;
                }
            }
        }
    });
    Q_EMIT refused(refusal);
}

void SheetView::moveRow(int from, int to) {
    if (from < 0 || to < 0 || to >= model_->rowCount() || model_->isSorted()) {
        return;
    }
    const Address moved = model_->rows()[from];
    const Address target = model_->rows()[to];
    if (!moved.isRecord() && moved.parent() != target.parent()) {
        Q_EMIT refused(tr("An action can be moved only among those of its owner."));
        return;
    }
    workspace_.document.editAndSelect(tr("Reorder"), [&](Edit& edit) {
        if (edit.project().get<model::Variable>(moved)) {
            edit.set(moved, "group", groupOf(edit.project(), target));
        }
        edit.reorder(moved, moved.isRecord() ? edit.project().indexOf(target.record) : target.path.back().index);
        return std::vector{moved.isRecord() ? moved : target};
    });
}

bool SheetView::isOwnKey(const QKeyEvent& key) const {
    if (key.key() == Qt::Key_Delete || key.key() == Qt::Key_Backspace) {
        // With the first column selected it is the rows that go, through the Edit menu.
        return !selectionModel()->columnIntersectsSelection(0);
    }
    // Records that were cut or copied elsewhere are also the Edit menu's.
    return key.matches(QKeySequence::Copy) || key.key() == Qt::Key_F2 ||
           (key.matches(QKeySequence::Paste) && !QApplication::clipboard()->text().startsWith("{\n")) ||
           (key.modifiers() == Qt::AltModifier && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down));
}

bool SheetView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride && hasFocus() && isOwnKey(static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QTableView::event(event);
}

QModelIndex SheetView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (action != MoveNext && action != MovePrevious) {
        return QTableView::moveCursor(action, modifiers);
    }
    // Tab goes from one cell that is typed in to the next, past those that are picked or ticked.
    const int step = action == MoveNext ? 1 : -1;
    const int columns = model_->columnCount();
    for (int at = currentIndex().row() * columns + currentIndex().column() + step;
         at >= 0 && at < model_->rowCount() * columns; at += step) {
        if (const QModelIndex cell = model_->index(at / columns, at % columns);
            cell.flags().testFlag(Qt::ItemIsEditable)) {
            return cell;
        }
    }
    return {};
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    const QModelIndex current = currentIndex();
    const int key = hasFocus() ? event->key() : 0;
    if (key == Qt::Key_Return || key == Qt::Key_Enter || key == Qt::Key_F2) {
        if (!openCell(current) && current.flags().testFlag(Qt::ItemIsEditable)) {
            edit(current);
        }
    } else if (key != 0 && startsSearch(*event) && current.isValid() &&
               isPickedIn(model_->columns()[current.column()])) {
        openCell(current);
        typeInPicker(event->text());
    } else if (key == 0 || !isOwnKey(*event)) {
        QTableView::keyPressEvent(event);
    } else if (event->matches(QKeySequence::Copy)) {
        copyCells();
    } else if (event->matches(QKeySequence::Paste)) {
        pasteCells();
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        moveRow(current.row(), current.row() + (key == Qt::Key_Up ? -1 : 1));
    } else {
        fillSelection(tr("Reset"), {});
    }
}

void SheetView::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const bool hasCells = selectionModel()->hasSelection();
    menu->addAction(tr("Copy Cells"), this, &SheetView::copyCells)->setEnabled(hasCells);
    menu->addAction(tr("Paste Cells"), this, &SheetView::pasteCells);
    menu->addAction(tr("Reset Cells"), this, [this] { fillSelection(tr("Reset"), {}); })->setEnabled(hasCells);
    menu->addSeparator();
    menu->addAction(tr("Duplicate"), &workspace_.requests, &Requests::duplicate)->setEnabled(hasCells);
    if (model_->sheet().collection == model::Collection::Entities) {
        menu->addAction(tr("Make a Kind from This"), &workspace_.requests, &Requests::makeKind)
            ->setEnabled(selectedRows().size() == 1);
    }
    menu->addAction(tr("Find Usages"), this,
                    [this] { Q_EMIT workspace_.requests.findUsages(workspace_.selection().current().record); })
        ->setEnabled(hasCells);
    menu->addAction(tr("Delete Rows"), this,
                    [this] {
                        workspace_.document.editAndSelect(tr("Delete"), [this](Edit& edit) {
                            removeElements(edit, workspace_.selection().all());
                            return std::vector<Address>();
                        });
                    })
        ->setEnabled(hasCells);
    menu->popup(event->globalPos());
}

} // namespace wend
