#pragma once

#include "editor/document/edits/project.h"

#include <QString>

namespace wend {

/// One column of a table: a field of its rows, one of their values, or their owner.
struct Column {
    /// Null for the record that owns the row.
    const model::Field* field = nullptr;
    /// With the field `values`, the one value that it shows.
    std::string member;
    /// With a variable's `value`, its type instead.
    bool showsType = false;

    /// As a CSV file names it: `name`, `values.health` or `owner`.
    QString key() const;
    QString heading() const;
    int usualWidth() const;
    bool operator==(const Column&) const = default;
};

/// One of the editor's tables: which elements are its rows, and what it says of them.
struct Sheet {
    /// Nothing for the actions, which lie inside other records.
    std::optional<model::Collection> collection;
    QString name;
    QString add;
    QString whenEmpty;
    QString footnote;
    QStringList usualColumns;

    static Sheet of(model::Collection collection);
    static Sheet ofActions();
    /// The sheets on each of the window's three pages of tables. The first gives the page its name.
    static std::vector<Sheet> ofEntitiesPage();
    static std::vector<Sheet> ofActionsPage();
    static std::vector<Sheet> ofVariablesPage();

    const model::Table& table() const;
    /// In the order of the file, but with the rows of a group together.
    std::vector<Address> rows(const Project& project) const;
    /// By key or by heading, in capitals or not.
    std::optional<Column> column(const QString& words) const;
    /// One for each field, and one for each value that a row has.
    std::vector<Column> allColumns(const Project& project) const;
};

/// Empty for a row that is in none.
std::string groupOf(const Project& project, const Address& row);

/// Whatever can have actions; the protagonist is last.
std::vector<Address> actionOwners(const Project& project);

} // namespace wend
