#include "editor/panels/tables/sheets.h"

#include "editor/widgets/sentences/field_text.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QCoreApplication>

#include <algorithm>
#include <map>
#include <set>

namespace wend {
namespace {

using model::Collection;

struct Tables {
    Q_DECLARE_TR_FUNCTIONS(Tables)
};

/// Each group stands where its first row does. Rows in none stay where they are, so a new one is still the last.
void gatherGroups(const Project& project, std::vector<Address>& rows) {
    std::map<std::string, std::size_t> firstOfGroup;
    std::map<RecordKey, std::size_t> ranks;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const std::string group = groupOf(project, rows[i]);
        ranks[rows[i].record] = group.empty() ? i : firstOfGroup.emplace(group, i).first->second;
    }
    std::ranges::stable_sort(rows, {}, [&](const Address& row) { return ranks[row.record]; });
}

void addColumnsOf(const model::Field& field, std::vector<Column>& columns) {
    if (field.type == model::FieldType::Literal) {
        columns.push_back({&field, {}, true});
    }
    columns.push_back({&field});
}

} // namespace

QString Column::key() const {
    if (!field) {
        return "owner";
    }
    if (showsType) {
        return "type";
    }
    return member.empty() ? toQt(field->key) : toQt(field->key) + '.' + toQt(member);
}

QString Column::heading() const {
    if (showsType) {
        return Tables::tr("Type");
    }
    if (!field || !member.empty()) {
        return field ? toQt(member) : Tables::tr("Owner");
    }
    return field->key == "once" ? Tables::tr("Once") : fieldWords(field->label);
}

int Column::usualWidth() const {
    constexpr int forNumber = 56;
    constexpr int forAmount = 84;
    constexpr int forId = 100;
    constexpr int forName = 150;
    constexpr int forProse = 190;
    if (!field) {
        return forName;
    }
    using enum model::FieldType;
    if (showsType || field->type == Amount) {
        return forAmount;
    }
    switch (member.empty() ? field->type : Number) {
    case Flag:
    case Number: return forNumber;
    case Line:
    case Label:
    case Option: return forName;
    case Prose:
    case List:
    case Values:
    case Condition: return forProse;
    default: return forId;
    }
}

Sheet Sheet::of(Collection collection) {
    const QString grey = Tables::tr("Double-click a cell to change it. Grey values are inherited from the kind.");
    switch (collection) {
    case Collection::Entities:
        return {
            collection,
            Tables::tr("Entities"),
            Tables::tr("+ Entity"),
            Tables::tr("Entities are the things and people in your game. Add the first with “+ Entity”."),
            grey,
            {"name", "kind", "in", "portable", "visible", "dialogue", "slot", "bonus", "price", "values", "actions"}};
    case Collection::Kinds:
        return {collection,
                Tables::tr("Kinds"),
                Tables::tr("+ Kind"),
                Tables::tr("A kind, such as food, holds what several entities share. Add the first with “+ Kind”."),
                grey,
                {"id", "kind", "portable", "consumable", "slot", "values", "actions"}};
    case Collection::Slots:
        return {collection,
                Tables::tr("Slots"),
                Tables::tr("+ Slot"),
                Tables::tr("A slot is where a thing is worn or wielded. Add the first with “+ Slot”."),
                Tables::tr("Using a thing fills its slot, and its bonus counts for as long as it does."),
                {"name", "holds"}};
    case Collection::Rules:
        return {collection,
                Tables::tr("Rules"),
                Tables::tr("+ Rule"),
                Tables::tr(
                    "A rule runs at the end of every turn, for hunger or a rising tide. Add the first with “+ Rule”."),
                Tables::tr("Rules run from top to bottom. Drag a row by its handle to move it."),
                {"id", "if", "once", "text", "effects"}};
    case Collection::Routines:
        return {collection,
                Tables::tr("Routines"),
                Tables::tr("+ Routine"),
                Tables::tr(
                    "A routine is a text or some effects that several places share. Add the first with “+ Routine”."),
                Tables::tr("The effect “call” runs a routine, and {its_id} shows its text."),
                {"id", "text", "effects"}};
    case Collection::Endings:
        return {collection,
                Tables::tr("Endings"),
                Tables::tr("+ Ending"),
                Tables::tr("A game needs a way to end. Add the first with “+ Ending”."),
                Tables::tr("The effect “end the game with” leads to an ending."),
                {"name", "outcome", "text"}};
    case Collection::Claims:
        return {collection,
                Tables::tr("Claims"),
                Tables::tr("+ Claim"),
                Tables::tr("A claim says what must never happen, or must always stay possible. Add the first with "
                           "“+ Claim”."),
                Tables::tr("The Proof page proves each claim, or shows a way to break it."),
                {"name", "if", "must"}};
    default:
        return {
            collection,
            Tables::tr("Variables"),
            Tables::tr("+ Variable"),
            Tables::tr(
                "Variables remember things: gold, a name, whether the alarm rang. Add the first with “+ Variable”."),
            Tables::tr("A variable keeps its type in play. Drag a row among those of a group to put it there."),
            {"name", "type", "value", "min", "max", "show", "group"}};
    }
}

Sheet Sheet::ofActions() {
    return {std::nullopt,
            Tables::tr("Actions"),
            Tables::tr("+ Action"),
            Tables::tr("An action is a move of your own, or what happens on an event. Add the first with “+ Action”."),
            Tables::tr("Double-click a cell to change it."),
            {"owner", "label", "on", "if", "with", "once", "effects"}};
}

std::vector<Sheet> Sheet::ofEntitiesPage() {
    return {of(Collection::Entities), of(Collection::Kinds)};
}

std::vector<Sheet> Sheet::ofActionsPage() {
    return {ofActions(), of(Collection::Rules), of(Collection::Routines), of(Collection::Endings),
            of(Collection::Claims)};
}

std::vector<Sheet> Sheet::ofVariablesPage() {
    return {of(Collection::Variables), of(Collection::Slots)};
}

const model::Table& Sheet::table() const {
    return collection ? model::tableOf(*collection) : model::Action().table();
}

std::vector<Address> actionOwners(const Project& project) {
    std::vector<Address> owners;
    for (const Collection collection : {Collection::Locations, Collection::Entities, Collection::Kinds}) {
        owners.insert(owners.end(), project.keys(collection).begin(), project.keys(collection).end());
    }
    owners.push_back(Address(headerKey).child("protagonist", 0));
    return owners;
}

std::string groupOf(const Project& project, const Address& row) {
    const auto* variable = project.get<model::Variable>(row);
    return variable ? variable->group : std::string();
}

std::vector<Address> Sheet::rows(const Project& project) const {
    if (collection) {
        std::vector<Address> records(project.keys(*collection).begin(), project.keys(*collection).end());
        if (collection == Collection::Variables) {
            gatherGroups(project, records);
        }
        return records;
    }
    std::vector<Address> actions;
    for (const Address& owner : actionOwners(project)) {
        const model::Element& element = *project.element(owner);
        const std::size_t count = element.table().find("actions")->count(element);
        for (std::size_t i = 0; i < count; ++i) {
            actions.push_back(owner.child("actions", i));
        }
    }
    return actions;
}

std::optional<Column> Sheet::column(const QString& words) const {
    const model::Field* values = table().find("values");
    if (const std::string member = toStd(words.section('.', 1));
        values && words.startsWith("values.") && script::isId(member)) {
        return Column{values, member};
    }
    std::vector<Column> columns(collection ? 0 : 1);
    for (const model::Field& field : table().fields) {
        addColumnsOf(field, columns);
    }
    for (const auto naming : {&Column::key, &Column::heading}) {
        for (const Column& column : columns) {
            if ((column.*naming)().compare(words, Qt::CaseInsensitive) == 0) {
                return column;
            }
        }
    }
    return std::nullopt;
}

std::vector<Column> Sheet::allColumns(const Project& project) const {
    std::vector<Column> columns(collection ? 0 : 1);
    for (const model::Field& field : table().fields) {
        if (!field.is(model::trait::bookkeeping)) {
            addColumnsOf(field, columns);
        }
    }
    if (!table().find("values")) {
        return columns;
    }
    std::set<std::string> members;
    for (const Address& row : rows(project)) {
        const std::vector<std::string> names = project.valueNames(row.record);
        members.insert(names.begin(), names.end());
    }
    members.erase("count");
    for (const std::string& member : members) {
        columns.push_back({table().find("values"), member});
    }
    return columns;
}

} // namespace wend
