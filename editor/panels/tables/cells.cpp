#include "editor/panels/tables/cells.h"

#include "editor/document/authoring/authoring.h"
#include "editor/document/authoring/naming.h"
#include "editor/widgets/sentences/field_text.h"
#include "editor/widgets/sentences/option_words.h"
#include "editor/widgets/sentences/sentence.h"
#include "editor/widgets/sentences/typed_values.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QCoreApplication>

namespace wend {
namespace {

using model::FieldType;

struct Cells {
    Q_DECLARE_TR_FUNCTIONS(Cells)
};

QString listWords(const Project& project, const Address& row, const model::Field& field) {
    const model::Element& element = *project.element(row);
    if (field.key == "effects") {
        return oneLine(
            describeEffects(project, *static_cast<const std::vector<model::Effect>*>(field.address(element))));
    }
    QStringList parts;
    if (field.type == FieldType::Group) {
        const model::Element& group = field.child(element, 0);
        for (const model::Field& inner : group.table().fields) {
            if (!inner.children && !model::isDefault(group, inner)) {
                parts << fieldWords(inner.label).toLower() + ' ' + fieldText(inner.get(group), inner.type);
            }
        }
        return parts.join(", ");
    }
    std::vector<Address> actions = project.inheritedActions(element);
    for (std::size_t i = 0; i < field.count(element); ++i) {
        actions.push_back(row.child(field.key, i));
    }
    for (const Address& address : actions) {
        const auto& action = *project.get<model::Action>(address);
        parts << (action.label.empty() && action.on != "choice" ? toQt(action.on) : titleOf(project, address));
    }
    return parts.join(", ");
}

std::optional<Json> parseFlag(const QString& text) {
    // Spreadsheets write their own words for these, in the user's language.
    static const QStringList yes{"true", "yes", "y", "1", "x", "✓", "wahr", "vrai", "verdadero", "vero"};
    static const QStringList no{"false", "no", "n", "0", "falsch", "faux", "falso"};
    const bool isYes = yes.contains(text, Qt::CaseInsensitive);
    return isYes || no.contains(text, Qt::CaseInsensitive) ? std::optional<Json>(isYes) : std::nullopt;
}

/// "attack +1, defence -2"
std::optional<Json> parseBonuses(const QString& text) {
    Json::Object bonuses;
    for (const QString& part : text.split(',', Qt::SkipEmptyParts)) {
        const QStringList words = part.simplified().remove('+').split(' ');
        const std::optional<double> amount = words.size() == 2 ? parseNumber(toStd(words[1])) : std::nullopt;
        if (!amount) {
            return std::nullopt;
        }
        bonuses.emplace_back(toStd(words[0]), *amount);
    }
    return bonuses;
}

std::optional<Json> parseCell(const Project& project, const model::Field& field, const QString& text) {
    const QString word = text.trimmed();
    if (word.isEmpty()) {
        return Json();
    }
    switch (field.type) {
    case FieldType::Flag: return parseFlag(word);
    case FieldType::Bonuses: return parseBonuses(word);
    case FieldType::Option:
        for (const std::string_view option : field.options) {
            if (QStringList{toQt(option), optionWords(field, std::string(option))}.contains(word,
                                                                                            Qt::CaseInsensitive)) {
                return option;
            }
        }
        return std::nullopt;
    case FieldType::Reference: {
        // A name that is unknown is kept: it may be in a row further down, and if not it shows as a problem.
        const RecordKey key = findNamed(project, word, field.targets);
        const bool isOffstage = QStringList{"inventory", "nowhere"}.contains(word, Qt::CaseInsensitive);
        if (key != noRecord) {
            return project.element(key)->id;
        }
        return toStd(isOffstage ? word.toLower() : word);
    }
    default: return parseFieldText(text, field.type);
    }
}

Json parseValue(const QString& text) {
    const QString word = text.trimmed();
    // A spreadsheet writes TRUE, and may write 1,5.
    if (const QString lower = word.toLower(); lower == "true" || lower == "false") {
        return lower == "true";
    }
    return word.isEmpty() ? Json()
                          : parseFieldText(word, FieldType::Number).value_or(*parseFieldText(text, FieldType::Literal));
}

/// Keeps as much of the starting value as the new type can hold.
QString setType(Edit& edit, const Address& row, const model::Field& field, const QString& words) {
    const Json now = field.get(*edit.project().element(row));
    for (const ValueType& each : valueTypes()) {
        if (!QStringList{each.words, fieldWords(each.words)}.contains(words.trimmed(), Qt::CaseInsensitive)) {
            continue;
        }
        Json start = each.start;
        if (each.type == type::number && now.string()) {
            start = parseNumber(*now.string()).value_or(0);
        } else if (each.type == type::text && now.number() && *now.number() != 0) {
            start = compactJson(now);
        }
        edit.set(row, field, each.type == valueTypeOf(now).type ? now : start);
        return {};
    }
    return Cells::tr("“%1” is no type. A variable is a number, yes or no, a text or a list.").arg(words.left(40));
}

} // namespace

RecordKey findNamed(const Project& project, const QString& words, model::Targets targets) {
    const RecordKey byId = project.find(toStd(words));
    if (const auto collection = project.collectionOf(byId);
        collection && (model::targetOf(*collection) & targets) != 0) {
        return byId;
    }
    for (const model::Collection collection : model::allCollections) {
        if ((model::targetOf(collection) & targets) == 0) {
            continue;
        }
        for (const RecordKey key : project.keys(collection)) {
            if (toQt(model::displayName(*project.element(key))).compare(words, Qt::CaseInsensitive) == 0) {
                return key;
            }
        }
    }
    return noRecord;
}

model::EffectiveValue cellValue(const Project& project, const Address& row, const Column& column) {
    const model::Element& element = *project.element(row);
    const model::Field* field = column.field;
    if (!field || field->children) {
        return {true, !field || field->count(element) > 0};
    }
    if (field->type != FieldType::Values && field->type != FieldType::Bonuses) {
        return project.lineage(element).value(*field);
    }
    const Json own = field->get(element);
    const Json all = project.lineage(element).members(*field);
    if (column.member.empty()) {
        return {all, !own.isNull()};
    }
    return {all.find(column.member) ? *all.find(column.member) : Json(), own.find(column.member) != nullptr};
}

QString cellText(const Project& project, const Address& row, const Column& column) {
    if (!column.field) {
        return row.record == headerKey ? "protagonist" : toQt(project.element(row.record)->id);
    }
    if (column.field->children) {
        return listWords(project, row, *column.field);
    }
    const Json value = cellValue(project, row, column).value;
    if (column.showsType) {
        return fieldWords(valueTypeOf(value).words);
    }
    const FieldType type = column.member.empty() ? column.field->type : FieldType::Literal;
    return value.isNull() ? QString() : fieldText(value, type);
}

QString cellWords(const Project& project, const Address& row, const Column& column) {
    if (!column.field) {
        return row.record == headerKey ? Cells::tr("Protagonist") : titleOf(project, row.record);
    }
    const model::Field& field = *column.field;
    const QString text = field.type == FieldType::Flag ? QString() : cellText(project, row, column);
    if (text.isEmpty()) {
        return field.key == "name" || field.key == "label" ? toQt(project.element(row)->id) : QString();
    }
    switch (field.type) {
    case FieldType::Reference: return wordFor(project, toStd(text)).text;
    case FieldType::Option: return optionWords(field, toStd(text));
    case FieldType::Condition: return oneLine(describeCondition(project, toStd(text)));
    default: return text.simplified();
    }
}

QString setCellText(Edit& edit, const Address& row, const Column& column, const QString& text) {
    const Project& project = edit.project();
    if (!project.element(row) || text == cellText(project, row, column)) {
        return {};
    }
    const model::Field* field = column.field;
    if (!field || field->children || (field->type == FieldType::Values && column.member.empty())) {
        return Cells::tr("“%1” cannot be typed in; double-click it in the table.").arg(column.heading());
    }
    if (column.showsType) {
        return setType(edit, row, *field, text);
    }
    if (field->type == FieldType::Literal && text.trimmed().isEmpty()) {
        edit.set(row, *field, valueTypeOf(field->get(*project.element(row))).start);
        return {};
    }
    if (!column.member.empty()) {
        const Json::Object inherited = project.lineage(*project.element(row)).inheritedMembers(*field);
        const Json value = parseValue(text);
        const bool isInherited = findMember(inherited, column.member) && *findMember(inherited, column.member) == value;
        edit.set(row, *field,
                 withMember(field->get(*project.element(row)), column.member, isInherited ? Json() : value));
        return {};
    }
    if (field->type == FieldType::Id) {
        // Any words will do, as they do for a name.
        const std::string typed = toStd(text.trimmed());
        const std::string id = script::isId(typed) ? typed : idFrom(text, {});
        const QString error = idError(project, row, id);
        if (error.isEmpty()) {
            renameId(edit, row, id);
        }
        return error;
    }
    const std::optional<Json> value =
        field->type == FieldType::Literal ? parseValue(text) : parseCell(project, *field, text);
    if (!value) {
        return Cells::tr("“%1” does not fit under “%2”.").arg(text.left(40), column.heading());
    }
    commitField(edit, row, *field, *value);
    return {};
}

QString typeInCell(Edit& edit, const Address& row, const Column& column, const QString& text) {
    const model::Element* element = edit.project().element(row);
    const bool isName = element && column.field && column.field->key == namingKey(*element);
    const Json former = isName ? column.field->get(*element) : Json();
    QString refusal = setCellText(edit, row, column, text);
    if (isName) {
        followName(edit, row, former);
    }
    return refusal;
}

void copyField(Edit& edit, const Address& from, const Address& to, const model::Field& field) {
    const model::Element& source = *edit.project().element(from);
    if (!field.children) {
        edit.set(to, field, field.get(source));
    } else if (field.type == FieldType::Group) {
        for (const model::Field& inner : field.children->table().fields) {
            copyField(edit, from.child(field.key, 0), to.child(field.key, 0), inner);
        }
    } else {
        edit.change(to, [&](model::Element& target) {
            while (field.count(target) > 0) {
                field.children->erase(target, field.count(target) - 1);
            }
            for (std::size_t i = 0; i < field.count(source); ++i) {
                field.children->insert(target, i, &field.child(source, i));
            }
        });
    }
}

} // namespace wend
