#include "editor/panels/tables/csv.h"

#include "editor/document/authoring/authoring.h"
#include "editor/panels/tables/cells.h"
#include "editor/widgets/sentences/sentence.h"
#include "player/support/files/qt_strings.h"
#include "runtime/script/expression.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>
#include <QSet>

namespace wend {
namespace {

std::optional<Column> columnUnder(const Sheet& sheet, const QString& heading) {
    return sheet.column((heading.isUpper() ? heading.toLower() : heading).trimmed());
}

/// How many of a sheet's columns a row names; 0 unless one of them tells the rows apart.
int headingScore(const Sheet& sheet, const QStringList& row) {
    QSet<QString> keys;
    for (const QString& cell : row) {
        if (const std::optional<Column> column = columnUnder(sheet, cell)) {
            keys << column->key();
        }
    }
    const bool identifiesRows = keys.contains("id") || keys.contains(toQt(namingKey(*sheet.table().blank)));
    return identifiesRows ? static_cast<int>(keys.size()) : 0;
}

class GridImport {
    Q_DECLARE_TR_FUNCTIONS(GridImport)

public:
    GridImport(Edit& edit, const Sheet& sheet, const Grid& grid)
        : edit_(edit), project_(edit.project()), sheet_(sheet), grid_(grid) {}

    std::vector<CellChange> run() {
        if (!findHeadings()) {
            refuse(0, {}, tr("A row near the top must name the columns, with “id” or “name” among them."));
            return std::move(changes_);
        }
        readHeadings();
        static const QRegularExpression decimalComma(R"(^\s*-?\d+,\d+\s*$)");
        hasDecimalCommas_ = std::any_of(grid_.begin() + headingRow_, grid_.end(),
                                        [](const QStringList& row) { return row.indexOf(decimalComma) >= 0; });
        for (const Address& row : sheet_.rows(project_)) {
            byName_.insert(nameKey(row.isRecord() ? Address() : row.parent(), titleOf(project_, row)), row);
        }
        // All rows first, so that one can name another that stands further down.
        std::vector<std::pair<int, Address>> rows;
        for (int line = headingRow_ + 1; line < grid_.size(); ++line) {
            if (const Address row = isBlank(line) ? Address() : findOrAdd(line); row.record != noRecord) {
                rows.emplace_back(line, row);
            }
        }
        for (const auto& [line, row] : rows) {
            fill(line, row);
        }
        std::stable_sort(changes_.begin(), changes_.end(),
                         [](const CellChange& a, const CellChange& b) { return a.row < b.row; });
        return std::move(changes_);
    }

private:
    bool isBlank(int line) const { return grid_[line].join("").trimmed().isEmpty(); }
    QString cell(int line, const QString& key) const { return grid_[line].value(positions_.value(key, -1)).trimmed(); }
    static QString nameKey(const Address& owner, const QString& name) {
        return QString::number(owner.record) + ' ' + name.toLower();
    }

    void refuse(int line, const QString& column, const QString& reason) {
        changes_.push_back({line + 1, {}, column, {}, {}, reason});
    }

    bool findHeadings() {
        int best = 0;
        qsizetype searched = 0;
        for (int line = 0; line < grid_.size() && searched < headingSearchRows; ++line) {
            searched += isBlank(line) ? 0 : 1;
            if (const int score = headingScore(sheet_, grid_[line]); score > best) {
                best = score;
                headingRow_ = line;
            }
        }
        return best > 0;
    }

    void readHeadings() {
        for (int line = 0; line < headingRow_; ++line) {
            if (!isBlank(line)) {
                refuse(line, {}, tr("“%1” stands above the headings.").arg(grid_[line].join(' ').simplified()));
            }
        }
        for (const QString& heading : grid_[headingRow_]) {
            const std::optional<Column> column = columnUnder(sheet_, heading);
            if (column) {
                positions_.insert(column->key(), std::ssize(columns_));
            } else if (!heading.trimmed().isEmpty()) {
                refuse(headingRow_, heading, tr("There is no such column. A value’s is called values.NAME."));
            }
            columns_.push_back(column);
        }
    }

    Address ownerNamed(const QString& words) const {
        using namespace model::target;
        return words.compare("protagonist", Qt::CaseInsensitive) == 0
                   ? Address(headerKey).child("protagonist", 0)
                   : findNamed(project_, words, location | entity | kind);
    }

    Address withId(const Address& owner, const std::string& id) const {
        if (sheet_.collection) {
            return project_.find(id, *sheet_.collection);
        }
        for (std::size_t i = 0; project_.element(owner.child("actions", i)); ++i) {
            if (project_.element(owner.child("actions", i))->id == id) {
                return owner.child("actions", i);
            }
        }
        return {};
    }

    /// The id that the file gives, if it will do; otherwise one made from that or from the name.
    std::string idForNewRow(const Address& owner, const QString& id, const QString& name) const {
        const std::string given = toStd(id);
        const QString words = id.isEmpty() ? name : id;
        const std::string_view noun = sheet_.table().noun;
        if (!sheet_.collection) {
            return script::isId(given) ? given : freeId(project_, owner, "actions", words, noun);
        }
        const bool isFree = script::isId(given) && !script::isReserved(given) && project_.find(given) == noRecord;
        return isFree ? given : freeId(project_, words, noun);
    }

    Address findOrAdd(int line) {
        const QString id = cell(line, "id");
        const QString name = cell(line, toQt(namingKey(*sheet_.table().blank)));
        const Address owner = sheet_.collection ? Address() : ownerNamed(cell(line, "owner"));
        if (!sheet_.collection && owner.record == noRecord) {
            changes_.push_back(
                {line + 1, name, tr("Owner"), {}, cell(line, "owner"), tr("Nothing has that id or name.")});
            return {};
        }
        if (Address known = id.isEmpty() ? byName_.value(nameKey(owner, name)) : withId(owner, toStd(id));
            known.record != noRecord) {
            return known;
        }
        changes_.push_back({line + 1, name.isEmpty() ? id : name, tr("New row")});
        const auto identify = [&](model::Element& element) { element.id = idForNewRow(owner, id, name); };
        if (!sheet_.collection) {
            return addChild(edit_, owner, "actions", identify);
        }
        return addRecord(edit_, *sheet_.collection, sheet_.table().find("name") ? name : QString(), identify);
    }

    /// Why a figure as a spreadsheet displays it cannot be taken for a number; empty if it can, or is no figure.
    QString numberError(const Column& column, const QString& text) const {
        static const QRegularExpression groupedByCommas(R"(^-?[1-9]\d{0,2}(,\d{3})+(\.\d+)?$)");
        static const QRegularExpression groupedByPoints(R"(^-?[1-9]\d{0,2}(\.\d{3})+(,\d+)?$)");
        static const QRegularExpression withSign(R"(^(-?\p{Sc}\s*-?\d[\d.,]*|-?\d[\d.,]*\s*[\p{Sc}%])$)",
                                                 QRegularExpression::UseUnicodePropertiesOption);
        const model::FieldType type = column.field->type;
        if (type != model::FieldType::Number && type != model::FieldType::Literal && column.member.empty()) {
            return {};
        }
        if (text.contains(groupedByCommas) || (hasDecimalCommas_ && text.contains(groupedByPoints))) {
            return tr("The mark in “%1” may part thousands or decimals. Write thousands with no mark, and decimals "
                      "with a digit more or less.")
                .arg(text);
        }
        return text.contains(withSign) ? tr("Write “%1” as a plain number, or in quotes if it is a text.").arg(text)
                                       : QString();
    }

    void fill(int line, const Address& row) {
        // Compared before any is set: a new kind changes what is inherited, which is no change in the file.
        std::vector<std::pair<Column, QString>> differing;
        for (int i = 0; i < std::ssize(columns_) && i < grid_[line].size(); ++i) {
            const std::optional<Column>& column = columns_[i];
            if (column && column->field && column->key() != "id" &&
                grid_[line][i] != cellText(project_, row, *column)) {
                differing.emplace_back(*column, grid_[line][i].trimmed());
            }
        }
        for (const auto& [column, text] : differing) {
            const QString before = cellText(project_, row, column);
            const QString doubt = numberError(column, text);
            const QString refusal = doubt.isEmpty() ? setCellText(edit_, row, column, text) : doubt;
            if (const QString after = cellText(project_, row, column); after != before || !refusal.isEmpty()) {
                changes_.push_back({line + 1, titleOf(project_, row), column.heading(), before, after, refusal});
            }
        }
    }

    Edit& edit_;
    const Project& project_;
    const Sheet& sheet_;
    const Grid& grid_;
    int headingRow_ = 0;
    bool hasDecimalCommas_ = false;
    std::vector<std::optional<Column>> columns_;
    QHash<QString, qsizetype> positions_;
    QHash<QString, Address> byName_;
    std::vector<CellChange> changes_;
};

} // namespace

Grid gridOf(const Project& project, const Sheet& sheet, const std::vector<Address>& rows,
            const std::vector<Column>& columns) {
    std::vector<Column> written(sheet.collection ? 0 : 1);
    written.push_back({sheet.table().find("id")});
    const auto add = [&](const Column& column) {
        if (std::find(written.begin(), written.end(), column) == written.end()) {
            written.push_back(column);
        }
    };
    for (const Column& column : columns) {
        if (column.key() != "values") {
            add(column);
            continue;
        }
        for (const Column& each : sheet.allColumns(project)) {
            if (!each.member.empty()) {
                add(each);
            }
        }
    }
    Grid grid(std::ssize(rows) + 1);
    for (const Column& column : written) {
        grid[0] << column.key();
        for (qsizetype i = 0; i < std::ssize(rows); ++i) {
            grid[i + 1] << cellText(project, rows[i], column);
        }
    }
    return grid;
}

Grid readSheetFile(const QString& path, const Sheet& sheet) {
    return readCsvFile(path, [&](const QStringList& row) { return headingScore(sheet, row); });
}

std::vector<CellChange> importGrid(Edit& edit, const Sheet& sheet, const Grid& grid) {
    return GridImport(edit, sheet, grid).run();
}

} // namespace wend
