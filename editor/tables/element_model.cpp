#include "editor/tables/element_model.h"

#include "editor/document/authoring.h"
#include "editor/forms/field_text.h"
#include "editor/forms/picks.h"
#include "editor/forms/sentence.h"
#include "player/files/qt_strings.h"

namespace wend {

using model::FieldType;

ElementModel::ElementModel(Workspace& workspace, const model::Table& table, std::vector<Column> columns,
                           RowFinder findRows, QObject* parent)
    : QAbstractTableModel(parent), workspace_(workspace), table_(table), columns_(std::move(columns)),
      findRows_(std::move(findRows)) {}

void ElementModel::refresh() {
    std::vector<Address> rows = findRows_(workspace_.project());
    if (rows != rows_) {
        beginResetModel();
        rows_ = std::move(rows);
        endResetModel();
    } else if (!rows_.empty()) {
        Q_EMIT dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

bool ElementModel::isPicked(const model::Field& field) {
    return field.type == FieldType::Reference || field.type == FieldType::Option;
}

bool ElementModel::needsInspector(const model::Field& field) {
    return field.children || field.type == FieldType::Values || field.type == FieldType::Bonuses;
}

QVariant ElementModel::headerData(int section, Qt::Orientation orientation, int role) const {
    const model::Field* field = orientation == Qt::Horizontal ? fieldOf(section) : nullptr;
    if (orientation == Qt::Horizontal && role == Qt::DisplayRole) {
        return columns_[section].heading.isEmpty() && field ? fieldWords(field->label) : columns_[section].heading;
    }
    return role == Qt::ToolTipRole && field ? fieldWords(field->help) : QVariant();
}

QString ElementModel::words(const Address& row, const model::Element& element, const model::Field& field,
                            const Json& value) const {
    const Project& project = workspace_.project();
    const std::string text = toStd(fieldText(value, field.type));
    if (field.key == "effects") {
        return oneLine(describeEffects(project, static_cast<const model::Action&>(element).effects));
    }
    if (field.children) {
        QStringList titles;
        for (std::size_t i = 0; i < field.count(element); ++i) {
            const auto& action = static_cast<const model::Action&>(field.child(element, i));
            titles << (action.label.empty() && action.on != "choice" ? toQt(action.on)
                                                                     : titleOf(project, row.child(field.key, i)));
        }
        return titles.join(", ");
    }
    if (text.empty()) {
        return field.key == namingKey(element) ? toQt(element.id) : QString();
    }
    switch (field.type) {
    case FieldType::Flag: return {};
    case FieldType::Reference: return wordFor(project, text).text;
    case FieldType::Option: return optionWords(field, text);
    case FieldType::Condition: return oneLine(describeCondition(project, text));
    default: return toQt(text).simplified();
    }
}

QVariant ElementModel::data(const QModelIndex& index, int role) const {
    const Project& project = workspace_.project();
    const Address& row = rows_[index.row()];
    const model::Element* element = project.element(row);
    const model::Field* field = fieldOf(index.column());
    if (!element || &element->table() != &table_) {
        return {};
    }
    if (!field) {
        return role == Qt::DisplayRole ? (row.record == headerKey ? tr("Protagonist") : titleOf(project, row.record))
                                       : QVariant();
    }
    if (role != Qt::DisplayRole && role != Qt::EditRole && role != Qt::CheckStateRole && role != Qt::ForegroundRole) {
        return {};
    }
    const EffectiveValue effective = field->children ? EffectiveValue{true} : effectiveValue(project, *element, *field);
    switch (role) {
    case Qt::DisplayRole: return words(row, *element, *field, effective.value);
    case Qt::EditRole: return fieldText(effective.value, field->type);
    case Qt::ForegroundRole:
        return effective.isOwn && !effective.value.isNull() ? QVariant() : mix(theme().card, theme().muted, 0.8);
    default:
        return field->type == FieldType::Flag ? QVariant(effective.value == Json(true) ? Qt::Checked : Qt::Unchecked)
                                              : QVariant();
    }
}

bool ElementModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const model::Field& field = *fieldOf(index.column());
    const std::optional<Json> parsed =
        role == Qt::CheckStateRole ? Json(value.toInt() == Qt::Checked) : parseFieldText(value.toString(), field.type);
    if (parsed && value != data(index, role)) {
        const Address row = rows_[index.row()];
        workspace_.document.edit(tr("Change %1").arg(fieldWords(field.label).toLower()),
                                 [&](Edit& edit) { commitField(edit, row, field.key, *parsed); });
    }
    return parsed.has_value();
}

Qt::ItemFlags ElementModel::flags(const QModelIndex& index) const {
    const model::Field* field = index.isValid() ? fieldOf(index.column()) : nullptr;
    const Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (!field || isPicked(*field) || needsInspector(*field)) {
        return flags;
    }
    return flags | (field->type == FieldType::Flag ? Qt::ItemIsUserCheckable : Qt::ItemIsEditable);
}

} // namespace wend
