#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/tables/sheets.h"

#include <QAbstractTableModel>

namespace wend {

/// The rows of a sheet that pass a filter, in a chosen order. It sorts and filters by itself, on words that it keeps,
/// because a proxy would describe every cell again for each keystroke.
class ElementModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// Whether the next row is of another group.
    static constexpr int endsGroupRole = Qt::UserRole;

    ElementModel(Workspace& workspace, QObject* parent);

    void show(const Sheet& sheet, std::vector<Column> columns);
    void setFilter(const QString& text);
    void sort(int column, Qt::SortOrder order) override;
    /// Catches up with the project. A hidden table is not refreshed, so it adds nothing to the cost of an edit.
    void refresh();

    const Sheet& sheet() const { return sheet_; }
    const std::vector<Address>& rows() const { return rows_; }
    const std::vector<Column>& columns() const { return columns_; }
    bool isSorted() const { return sortColumn_ >= 0; }

    int rowCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(rows_.size());
    }
    int columnCount(const QModelIndex& parent = {}) const override {
        return parent.isValid() ? 0 : static_cast<int>(columns_.size());
    }
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;

Q_SIGNALS:
    /// A cell was typed in or ticked. The view knows which other rows that is meant for.
    void cellTyped(const QModelIndex& index, const QString& text);

private:
    void arrange();
    void sortRows(std::vector<Address>& rows) const;

    Workspace& workspace_;
    Sheet sheet_;
    std::vector<Column> columns_;
    std::vector<Address> all_;
    /// For each of `all_`, the words of its cells in small letters. Made when a filter first needs them.
    std::vector<QString> words_;
    std::vector<Address> rows_;
    QString filter_;
    int sortColumn_ = -1;
    Qt::SortOrder sortOrder_ = Qt::AscendingOrder;
};

} // namespace wend
