#pragma once

#include "editor/panels/tables/element_model.h"
#include "editor/widgets/sentences/picker.h"

#include <QTableView>

namespace wend {

/// The grid of a table, worked like a spreadsheet. A change to one cell goes to every selected cell of its column.
class SheetView : public QTableView {
    Q_OBJECT

public:
    explicit SheetView(Workspace& workspace);

    ElementModel& elements() const { return *model_; }
    /// Runs a change of the model's rows, and keeps the selection on the same elements.
    void rearrange(const std::function<void()>& change);
    /// Starts typing the selected row's name.
    void editName();

Q_SIGNALS:
    /// Why something typed or pasted was left out.
    void refused(const QString& reason);

protected:
    bool event(QEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;
    void keyPressEvent(QKeyEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    std::vector<int> selectedRows() const;
    /// A cell, then the other selected cells in its column.
    QModelIndexList cellsWith(const QModelIndex& index) const;
    /// Those of them that take what is typed in it.
    QModelIndexList cellsTypedWith(const QModelIndex& index) const;
    void showSelection();
    void publishSelection();
    /// Gives false for a cell that is typed in or ticked.
    bool openCell(const QModelIndex& index);
    Picks typePicks(const QModelIndex& index);
    void setCells(const QString& label, const std::vector<std::pair<QModelIndex, QString>>& texts);
    void fillSelection(const QString& label, const QString& text);
    void copyCells() const;
    void pasteCells();
    void moveRow(int from, int to);
    bool isOwnKey(const QKeyEvent& key) const;

    Workspace& workspace_;
    ElementModel* model_;
    bool isSyncing_ = false;
};

} // namespace wend
