#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/base/unicode.h"
#include "tests/benchmarks/importers/measures.h"
#include "tests/editor/import/trials/trials.h"

#include <QDirIterator>

#include <cstdio>

namespace wend::test {
namespace {

using Row = std::map<QString, QString>;

QString textOf(const QString& path) {
    return toQt(decodeTextFile(files::read(path)));
}

/// By file, a row for each of its stories.
std::map<QString, std::vector<Row>> expectedRows(const QDir& corpus) {
    std::map<QString, std::vector<Row>> rows;
    const QStringList lines = corpus.exists("expected.tsv")
                                  ? textOf(corpus.filePath("expected.tsv")).remove('\r').split('\n', Qt::SkipEmptyParts)
                                  : QStringList();
    for (const QString& line : lines.mid(1)) {
        const QStringList columns = lines.front().split('\t');
        Row& row = rows[line.section('\t', 0, 0)].emplace_back();
        for (int i = 0; i < columns.size(); ++i) {
            row[columns[i]] = line.section('\t', i, i);
        }
    }
    return rows;
}

std::string compareCounts(const importing::Imported& imported, Row row) {
    for (const auto& [column, what] : {std::pair{"passages", "passages"},
                                       {"rooms", "rooms"},
                                       {"connections_room_to_room", "connections"},
                                       {"objects", "objects"},
                                       {"regions", "regions"}}) {
        if (!row[column].isEmpty() && row[column].toULong() != imported.count(what)) {
            return std::to_string(imported.count(what)) + ' ' + what + ", not " + toStd(row[column]);
        }
    }
    // Macros and includes make more exits than there are links.
    const int links = row["links"].toInt() - row["external_links"].toInt() - row["unresolved_links"].toInt();
    return std::cmp_less(imported.count("links"), links) ? "fewer than " + std::to_string(links) + " exits" : "";
}

/// The passages that the report names, for lost logic or for anything.
std::size_t listedPassages(const importing::Imported& imported, bool isLogicOnly) {
    std::set<std::string> origins;
    for (const importing::Case& found : imported.cases) {
        if (!found.place.empty() && (!isLogicOnly || found.losesLogic())) {
            origins.insert(found.origin);
        }
    }
    return imported.count("passages") == 0 ? 0 : origins.size();
}

std::string tryStory(const QString& path, std::size_t story, const Row& expected, const importing::Imported& imported) {
    const QString plan = path.chopped(QFileInfo(path).suffix().size()) + "testplan";
    const bool agrees = imported.count("converted") + listedPassages(imported, true) == imported.count("passages");
    return (agrees ? "" : "the count and the report disagree") + compareCounts(imported, expected) +
           playAtRandom(imported.project.game, 50, 300) + compareSavedForms(textOf(path), story) +
           (QFile::exists(plan) ? followYarnPlan(imported, textOf(plan)) : "");
}

} // namespace

bool measureCorpus(const QString& folder) {
    const QDir corpus(QDir(folder).absolutePath());
    std::map<QString, std::vector<Row>> expected = expectedRows(corpus);
    for (QDirIterator file(corpus.path(), QDir::Files, QDirIterator::Subdirectories); file.hasNext();) {
        if (const QString path = file.next(); importing::SourceFile::suffixes().contains(QFileInfo(path).suffix())) {
            expected.try_emplace(corpus.relativeFilePath(path), 1);
        }
    }
    std::map<std::string, std::array<std::size_t, 4>> totals;
    int failures = 0;
    for (const auto& [name, rows] : expected) {
        for (std::size_t story = 0; story < rows.size(); ++story) {
            std::string failure;
            std::string share;
            try {
                const importing::Imported imported = importing::SourceFile(corpus.filePath(name)).convert(story);
                failure = tryStory(corpus.filePath(name), story, rows[story], imported);
                auto& [all, converted, unlisted, scripted] = totals[imported.format];
                all += imported.count("passages");
                converted += all == 0 ? 0 : imported.count("converted_with_includes");
                scripted += imported.count("need_javascript");
                unlisted += imported.count("passages") - listedPassages(imported, false);
                share = imported.count("passages") == 0
                            ? ""
                            : ", " + std::to_string(imported.count("converted_with_includes")) + " of " +
                                  std::to_string(imported.count("passages"));
            } catch (const InputError& error) {
                failure = error.what();
            }
            failures += failure.empty() ? 0 : 1;
            std::printf("%-60s %s\n", qPrintable(name), (failure.empty() ? "ok" + share : failure).c_str());
        }
    }
    for (const auto& [format, counts] : totals) {
        if (const auto& [all, converted, unlisted, scripted] = counts; all > 0) {
            std::printf(
                "%-10s %zu passages: %zu need JavaScript; %zu of the other %zu lose no logic; %zu have no case\n",
                format.c_str(), all, scripted, converted, all - scripted, unlisted);
        }
    }
    std::printf("%zu files, %d failures\n", expected.size(), failures);
    return failures == 0 && !expected.empty();
}

} // namespace wend::test
