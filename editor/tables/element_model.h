#pragma once

#include "editor/document/workspace.h"

#include <QAbstractTableModel>

namespace wend {

struct Column {
    /// A field of the rows' table; empty for the record that owns the row.
    std::string_view key;
    /// By default, the field's label.
    QString heading = {};
    int width = 110;
};

/// Elements of one table as rows, and some of its fields as columns.
class ElementModel : public QAbstractTableModel {
    Q_OBJECT

public:
    using RowFinder = std::function<std::vector<Address>(const Project&)>;

    ElementModel(Workspace& workspace, const model::Table& table, std::vector<Column> columns, RowFinder findRows,
                 QObject* parent);

    /// Catches up with the project. A hidden table is not refreshed, so it adds nothing to the cost of an edit.
    void refresh();
    const std::vector<Address>& rows() const { return rows_; }
    const std::vector<Column>& columns() const { return columns_; }
    const model::Field* fieldOf(int column) const { return table_.find(columns_[column].key); }
    /// Whether its cells are edited with a picker, or in the inspector; the rest are typed in or ticked.
    static bool isPicked(const model::Field& field);
    static bool needsInspector(const model::Field& field);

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

private:
    QString words(const Address& row, const model::Element& element, const model::Field& field,
                  const Json& value) const;

    Workspace& workspace_;
    const model::Table& table_;
    std::vector<Column> columns_;
    RowFinder findRows_;
    std::vector<Address> rows_;
};

} // namespace wend
