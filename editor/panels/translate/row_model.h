#pragma once

#include "editor/manuscript/translation/worksheet.h"

#include <QAbstractTableModel>

#include <cstdint>
#include <functional>
#include <vector>

namespace wend {

/// The rows of a worksheet that pass a filter. A row that is mended stays until the next `list`, so that nothing jumps.
class TranslationRows : public QAbstractTableModel {
    Q_OBJECT

public:
    enum class Filter : std::uint8_t { All, ToDo, Stale, Faulty };
    enum Column : std::uint8_t { Place, Source, Translation, State, ColumnCount };

    /// The worksheet must outlive it.
    TranslationRows(const translation::Worksheet& sheet, QObject* parent)
        : QAbstractTableModel(parent), sheet_(sheet) {}

    /// Calls `replace`, which may change the worksheet in any way, and lists its rows anew.
    void list(Filter filter, const std::function<void()>& replace = {});
    /// The rows say something else now, but are the same ones.
    void refresh();

    const translation::Row& at(int row) const { return sheet_.rows[shown_[row]]; }
    /// -1 if it is not listed.
    int rowOf(std::string_view key) const;

    int rowCount(const QModelIndex& parent) const override {
        return parent.isValid() ? 0 : static_cast<int>(shown_.size());
    }
    int columnCount(const QModelIndex& parent) const override { return parent.isValid() ? 0 : ColumnCount; }
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    static QString stateOf(const translation::Row& row);

    const translation::Worksheet& sheet_;
    std::vector<std::size_t> shown_;
};

} // namespace wend
