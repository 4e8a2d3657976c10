#pragma once

#include "editor/tables/element_model.h"

#include <QWidget>

class QLabel;
class QLineEdit;
class QSortFilterProxyModel;
class QTableView;

namespace wend {

/// A table that is edited in place, with a filter and a way to add a row.
class TablePage : public QWidget {
    Q_OBJECT

public:
    static TablePage* entities(Workspace& workspace);
    static TablePage* actions(Workspace& workspace);
    static TablePage* variables(Workspace& workspace);

protected:
    void showEvent(QShowEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    struct Wording {
        QString name;
        QString add;
        QString whenEmpty;
        QString footnote;
    };

    TablePage(Workspace& workspace, const model::Table& table, std::vector<Column> columns,
              ElementModel::RowFinder findRows, Wording wording);
    static TablePage* ofCollection(Workspace& workspace, model::Collection collection, std::vector<Column> columns,
                                   Wording wording);

    void setUpView();
    void refresh();
    void showSelection();
    void publishSelection();
    /// Gives false for a cell that is typed in or ticked.
    bool openCell(const QModelIndex& index);
    /// Adds a row, and starts typing its name.
    void addRow(const std::function<Address(Edit&)>& add);

    Workspace& workspace_;
    Wording wording_;
    ElementModel* model_;
    QSortFilterProxyModel* sorted_;
    QTableView* view_;
    QLineEdit* filter_;
    QWidget* addButton_;
    QLabel* footnote_;
    std::function<void()> add_;
    QTimer stale_;
    bool isSyncing_ = false;
};

} // namespace wend
