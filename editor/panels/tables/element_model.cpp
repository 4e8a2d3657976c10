#include "editor/panels/tables/element_model.h"

#include "editor/panels/tables/cells.h"
#include "editor/widgets/picks/field_picks.h"
#include "editor/widgets/sentences/field_text.h"
#include "player/support/style/widgets.h"

#include <QCollator>

namespace wend {

using model::FieldType;

ElementModel::ElementModel(Workspace& workspace, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace) {}

void ElementModel::show(const Sheet& sheet, std::vector<Column> columns) {
    beginResetModel();
    sheet_ = sheet;
    columns_ = std::move(columns);
    sortColumn_ = -1;
    rows_.clear();
    endResetModel();
    refresh();
}

void ElementModel::setFilter(const QString& text) {
    filter_ = text.toLower();
    arrange();
}

void ElementModel::sort(int column, Qt::SortOrder order) {
    sortColumn_ = column < columnCount() ? column : -1;
    sortOrder_ = order;
    arrange();
}

void ElementModel::refresh() {
    all_ = sheet_.rows(workspace_.project());
    words_.clear();
    arrange();
}

void ElementModel::sortRows(std::vector<Address>& rows) const {
    struct Keyed {
        double number;
        QString words;
        Address row;
    };
    std::vector<Keyed> keyed;
    keyed.reserve(rows.size());
    for (Address& row : rows) {
        const Json value = cellValue(workspace_.project(), row, columns_[sortColumn_]).value;
        // A tick sorts as 1, and words before all numbers.
        double number = std::numeric_limits<double>::lowest();
        if (columns_[sortColumn_].showsType) {
            number = 0;
        } else if (value.number()) {
            number = *value.number();
        } else if (value == Json(true)) {
            number = 1;
        }
        keyed.push_back(
            {number, cellWords(workspace_.project(), row, columns_[sortColumn_]).toLower(), std::move(row)});
    }
    QCollator collator(QLocale().language() == QLocale::C ? QLocale(QLocale::English) : QLocale());
    collator.setNumericMode(true);
    const auto precedes = [&](const Keyed& a, const Keyed& b) {
        return a.number != b.number ? a.number < b.number : collator.compare(a.words, b.words) < 0;
    };
    std::stable_sort(keyed.begin(), keyed.end(), [&](const Keyed& a, const Keyed& b) {
        return sortOrder_ == Qt::AscendingOrder ? precedes(a, b) : precedes(b, a);
    });
    std::transform(keyed.begin(), keyed.end(), rows.begin(), [](Keyed& each) { return std::move(each.row); });
}

void ElementModel::arrange() {
    const QStringList terms = filter_.split(' ', Qt::SkipEmptyParts);
    for (std::size_t i = words_.size(); !terms.isEmpty() && i < all_.size(); ++i) {
        QString words;
        for (const Column& column : columns_) {
            words += cellWords(workspace_.project(), all_[i], column) + '\n';
        }
        words_.push_back(std::move(words).toLower());
    }
    std::vector<Address> rows;
    for (std::size_t i = 0; i < all_.size(); ++i) {
        if (std::all_of(terms.begin(), terms.end(), [&](const QString& term) { return words_[i].contains(term); })) {
            rows.push_back(all_[i]);
        }
    }
    if (isSorted()) {
        sortRows(rows);
    }
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation != Qt::Horizontal || section >= columnCount()) {
        return {};
    }
    const Column& column = columns_[section];
    if (role == Qt::DisplayRole) {
        return column.heading();
    }
    return role == Qt::ToolTipRole && column.field ? fieldWords(column.field->help) : QVariant();
}

QVariant ElementModel::data(const QModelIndex& index, int role) const {
    const Project& project = workspace_.project();
    const Address& row = rows_[index.row()];
    const Column& column = columns_[index.column()];
    if (const model::Element* element = project.element(row); !element || &element->table() != &sheet_.table()) {
        return {};
    }
    switch (role) {
    case Qt::DisplayRole: return cellWords(project, row, column);
    case Qt::EditRole: return cellText(project, row, column);
    case Qt::ToolTipRole: {
        const QString words = cellWords(project, row, column);
        return words.size() > 20 ? plainToolTip(words.left(600)) : QVariant();
    }
    case Qt::ForegroundRole: {
        const model::EffectiveValue value = cellValue(project, row, column);
        return value.isOwn && !value.value.isNull() ? QVariant() : mix(theme().card, theme().muted, 0.8);
    }
    case endsGroupRole:
        return !isSorted() && index.row() + 1 < rowCount() &&
               groupOf(project, row) != groupOf(project, rows_[index.row() + 1]);
    case Qt::CheckStateRole:
        if (column.field && column.field->type == FieldType::Flag) {
            return cellValue(project, row, column).value == Json(true) ? Qt::Checked : Qt::Unchecked;
        }
        return {};
    default: return {};
    }
}

bool ElementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (workspace_.project().element(rows_[index.row()]) && value != data(index, role)) {
        const QVariant typed = role == Qt::CheckStateRole ? QVariant(value.toInt() == Qt::Checked) : value;
        Q_EMIT cellTyped(index, typed.toString());
    }
    return true;
}

Qt::ItemFlags ElementModel::flags(const QModelIndex& index) const {
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    const Column column = index.isValid() ? columns_[index.column()] : Column();
    if (!column.field || column.showsType || isPicked(*column.field)) {
        return flags;
    }
    using enum FieldType;
    switch (column.member.empty() ? column.field->type : Literal) {
    case Flag: return flags | Qt::ItemIsUserCheckable;
    case Id:
    case Line:
    case Label:
    case Amount:
    case Words:
    case Number:
    case Literal: return flags | Qt::ItemIsEditable;
    default: return flags;
    }
}

} // namespace wend
