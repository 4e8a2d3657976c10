#include "editor/manuscript/translation/exchange.h"

#include "editor/project/delimited.h"
#include "player/support/files/files.h"
#include "runtime/base/limits.h"
#include "runtime/translation/long_language.h"

#include <QCoreApplication>
#include <QHash>
#include <QRegularExpression>

#include <algorithm>

namespace wend::translation {
namespace {

struct Exchanging {
    Q_DECLARE_TR_FUNCTIONS(Translation)
};

bool isSpreadsheet(const QString& path) {
    return path.endsWith(".csv", Qt::CaseInsensitive);
}

bool needsReview(const Match& match) {
    return match.status == Match::Status::Stale || match.status == Match::Status::Fuzzy;
}

QString contextOf(const Row& row) {
    return row.advice.isEmpty() ? row.place() : row.place() + '\n' + row.advice;
}

std::string asCatalogue(const Worksheet& sheet, const model::Header& game) {
    Catalogue file{sheet.language, game.title, game.ifid, {}};
    for (const Row& row : sheet.rows) {
        if (row.isListed()) {
            file.entries.push_back({row.source.key, row.source.words, row.match.text, needsReview(row.match), false,
                                    row.match.remarks, toStd(contextOf(row)),
                                    row.match.source == row.source.words ? "" : row.match.source});
        }
    }
    return writeCatalogue(file);
}

std::string asSpreadsheet(const Worksheet& sheet) {
    Grid grid{{"key", "source", "translation (" + toQt(sheet.language) + ')', "status", "context"}};
    for (const Row& row : sheet.rows) {
        if (row.isListed()) {
            grid.append({toQt(row.source.key), toQt(row.source.words), toQt(row.match.text),
                         needsReview(row.match) ? "stale" : "", contextOf(row)});
        }
    }
    // Without the byte order mark Excel takes it for the system's own encoding.
    return "\xEF\xBB\xBF" + toStd(writeGrid(grid, ','));
}

/// -1 if there is none. A heading may have more words after this one.
qsizetype columnHeaded(const QStringList& headings, const QString& word) {
    return headings.indexOf(QRegularExpression(R"(\s*)" + word + R"(\b.*)", QRegularExpression::CaseInsensitiveOption));
}

int countHeadings(const QStringList& row) {
    const QStringList wanted{"key", "source", "translation"};
    return static_cast<int>(
        std::ranges::count_if(wanted, [&](const QString& word) { return columnHeaded(row, word) >= 0; }));
}

Catalogue readSpreadsheet(const QString& path) {
    const Grid grid = readCsvFile(path, countHeadings);
    qsizetype top = 0;
    while (top < std::min(grid.size(), headingSearchRows) && countHeadings(grid[top]) < 3) {
        ++top;
    }
    if (top == std::min(grid.size(), headingSearchRows)) {
        files::fail(path, Exchanging::tr("no row has the headings key, source and translation"));
    }
    const qsizetype key = columnHeaded(grid[top], "key");
    const qsizetype source = columnHeaded(grid[top], "source");
    const qsizetype text = columnHeaded(grid[top], "translation");
    const qsizetype status = columnHeaded(grid[top], "status");
    Catalogue catalogue;
    // The headings may have been put in capitals, and the tag will name a file.
    QStringList subtags = grid[top][text].section('(', 1).section(')', 0, 0).trimmed().split('-');
    subtags.front() = subtags.front().toLower();
    catalogue.language = toStd(subtags.join('-'));
    QHash<QString, qsizetype> rowOfKey;
    for (qsizetype row = top + 1; row < grid.size(); ++row) {
        const auto cell = [&](qsizetype column) {
            return std::string(withoutOuterBreaks(toStd(grid[row].value(column))));
        };
        const QString ownKey = grid[row].value(key).trimmed();
        const auto refuse = [&](const QString& cause) {
            files::fail(path, Exchanging::tr("row %1: %2").arg(row + 1).arg(cause));
        };
        if (ownKey.isEmpty() && cell(text).empty()) {
            continue;
        }
        if (!ownKey.isEmpty() && rowOfKey.contains(ownKey)) {
            refuse(Exchanging::tr("its key is in row %1 too; remove one").arg(rowOfKey[ownKey] + 1));
        }
        if (std::max({cell(key).size(), cell(source).size(), cell(text).size()}) > limits::textBytes) {
            refuse(Exchanging::tr("a text may be at most %1 bytes long").arg(limits::textBytes));
        }
        rowOfKey[ownKey] = row;
        Entry& entry = catalogue.entries.emplace_back(Entry{toStd(ownKey), cell(source), cell(text)});
        entry.isFuzzy = grid[row].value(status).trimmed().compare("stale", Qt::CaseInsensitive) == 0;
        entry.line = static_cast<int>(row + 1);
    }
    return catalogue;
}

/// Why what came back for a text is not taken; nothing if it is, and empty if it is no news.
std::optional<QString> objectionTo(Match& returned, const Row& row, bool isOfSpreadsheet) {
    const bool isSame = returned.text == row.match.text;
    if (returned.status == Match::Status::Missing || (isSame && returned.status == Match::Status::Fuzzy)) {
        return QString();
    }
    if (returned.status == Match::Status::Fuzzy && !isOfSpreadsheet) {
        return Exchanging::tr("It is marked fuzzy.");
    }
    returned.status = returned.source == row.source.words ? Match::Status::Current : Match::Status::Stale;
    if (returned.status == Match::Status::Stale && row.match.status == Match::Status::Current) {
        return isSame ? QString()
                      : Exchanging::tr("Its source has changed since, and the game has a translation of the new one.");
    }
    if (isOfSpreadsheet) {
        returned.remarks = row.match.remarks;
    }
    const bool isNoNews = isSame && returned.status == row.match.status && returned.remarks == row.match.remarks;
    return isNoNews ? std::optional(QString()) : std::nullopt;
}

/// Takes back each change that has an error.
void refuseFaults(Review& review, const std::vector<Match>& earlier, const std::shared_ptr<const Program>& program) {
    findProblems(review.sheet, program);
    std::vector<Review::Change> sound;
    for (const Review::Change& change : review.changes) {
        Row& row = review.sheet.rows[change.row];
        const bool isFaulty = std::ranges::count(row.problems, Severity::Error, &Problem::severity) > 0;
        for (const Problem& problem : row.problems) {
            (isFaulty ? review.refusals : review.warnings)
                .push_back({row.match.line, row.source.key, toQt(problem.message)});
        }
        if (isFaulty) {
            row.match = earlier[change.row];
            row.problems.clear();
        } else {
            sound.push_back(change);
        }
    }
    review.changes = std::move(sound);
}

} // namespace

void writeForTranslator(const Worksheet& sheet, const model::Header& game, const QString& path) {
    files::write(path, isSpreadsheet(path) ? asSpreadsheet(sheet) : asCatalogue(sheet, game));
}

ReturnedFile readReturnedFile(const QString& path, const model::Header& game) {
    if (isSpreadsheet(path)) {
        return {readSpreadsheet(path), true};
    }
    std::string bytes = files::read(path);
    ReturnedFile returned;
    try {
        returned.catalogue = readCatalogue(std::move(bytes));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
    const QString ifid = toQt(returned.catalogue.ifid);
    if (!ifid.isEmpty() && !game.ifid.empty() && ifid.compare(toQt(game.ifid), Qt::CaseInsensitive) != 0) {
        files::fail(path,
                    Exchanging::tr("this file was sent from another game, “%1”").arg(toQt(returned.catalogue.title)));
    }
    return returned;
}

QString objectionToLanguage(const model::Header& game, const std::string& tag) {
    if (!isLanguageTag(tag)) {
        return Exchanging::tr("“%1” is no language tag. Write one such as de or pt-BR.").arg(toQt(tag));
    }
    if (foldedTag(tag) == foldedTag(game.language.empty() ? "en" : game.language)) {
        return Exchanging::tr("The game is written in “%1” already.").arg(toQt(tag));
    }
    if (foldedTag(tag) == foldedTag(longLanguage)) {
        return Exchanging::tr("“%1” is the made-up long language, which Wend writes itself.").arg(toQt(tag));
    }
    return {};
}

Review review(Worksheet sheet, ReturnedFile returned, const std::shared_ptr<const Program>& program) {
    Review review{std::move(sheet), {}, {}, {}};
    std::vector<Entry>& entries = returned.catalogue.entries;
    std::erase_if(entries, [](const Entry& entry) { return entry.isObsolete; });
    std::vector<SourceText> sources;
    std::vector<Match> earlier;
    for (const Row& row : review.sheet.rows) {
        sources.push_back(row.source);
        earlier.push_back(row.match);
    }
    Matching matching = match(sources, entries);
    for (std::size_t i = 0; i < sources.size(); ++i) {
        Row& row = review.sheet.rows[i];
        const std::optional<QString> objection = objectionTo(matching.matches[i], row, returned.isSpreadsheet);
        if (!objection) {
            review.changes.push_back({i, row.match.text});
            row.match = std::move(matching.matches[i]);
        } else if (!objection->isEmpty()) {
            review.refusals.push_back({matching.matches[i].line, row.source.key, *objection});
        }
    }
    for (const std::size_t unused : matching.unused) {
        review.refusals.push_back(
            {entries[unused].line, entries[unused].key, Exchanging::tr("The game has no text with this key.")});
    }
    refuseFaults(review, earlier, program);
    std::ranges::stable_sort(review.refusals, {}, &Review::Remark::line);
    return review;
}

} // namespace wend::translation
