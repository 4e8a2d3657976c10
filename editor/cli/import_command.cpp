#include "editor/cli/subcommands.h"
#include "editor/import/source_file.h"
#include "runtime/base/strings.h"

#include <limits>
#include <span>

namespace wend {
namespace {

QString numberedTitles(const QStringList& titles) {
    QString list;
    for (qsizetype i = 0; i < titles.size(); ++i) {
        list += "\n  " + QString::number(i + 1) + "  " + titles[i];
    }
    return list;
}

std::size_t chosenStory(const QString& file, const QStringList& titles, const QString& wanted) {
    if (wanted.isEmpty() && titles.size() > 1) {
        std::cerr << console::printable(toStd(file +
                                              ": importing the first of these stories; --story chooses another." +
                                              numberedTitles(titles)))
                  << '\n';
    }
    const qsizetype index = wanted.isEmpty()          ? 0
                            : titles.contains(wanted) ? titles.indexOf(wanted)
                                                      : wanted.toInt() - 1;
    if (index < 0 || index >= titles.size()) {
        files::fail(file,
                    "there is no story \"" + wanted + "\" in it. Give one's title or number:" + numberedTitles(titles));
    }
    return static_cast<std::size_t>(index);
}

Json importJson(const importing::Imported& imported, const QString& project, const QStringList& titles) {
    Json::Array stories;
    for (const QString& title : titles) {
        stories.emplace_back(toStd(title));
    }
    Json::Object counts;
    for (const importing::Count& count : imported.counts) {
        counts.emplace_back(count.what, static_cast<double>(count.number));
    }
    Json::Array cases;
    for (const importing::Case& found : imported.cases) {
        cases.emplace_back(Json::Object{{"kind", importing::Case::kindNames[static_cast<std::size_t>(found.kind)]},
                                        {"place", found.place},
                                        {"origin", found.origin},
                                        {"message", found.message},
                                        {"source", found.source}});
    }
    Json::Array causes;
    for (const importing::Cause& cause : imported.causes()) {
        Json::Array positions;
        for (const std::size_t position : cause.cases) {
            positions.emplace_back(static_cast<double>(position));
        }
        causes.emplace_back(Json::Object{{"kind", importing::Case::kindNames[static_cast<std::size_t>(cause.kind)]},
                                         {"javascript", cause.kind == importing::Case::Kind::Script},
                                         {"message", cause.message},
                                         {"count", static_cast<double>(cause.cases.size())},
                                         {"cases", std::move(positions)}});
    }
    return Json::Object{{"project", toStd(project)},
                        {"format", imported.format},
                        {"stories", std::move(stories)},
                        {"counts", std::move(counts)},
                        {"cases", std::move(cases)},
                        {"verdict", toStd(imported.verdict())},
                        {"warnings", Json::Array(imported.warnings.begin(), imported.warnings.end())},
                        {"causes", std::move(causes)}};
}

void printCause(const importing::Cause& cause, const std::vector<importing::Case>& cases) {
    constexpr std::size_t mostListed = 3;
    const bool isSingle = cause.cases.size() == 1;
    if (!isSingle) {
        say(counted(std::ssize(cause.cases), "case") + ": " + toQt(cause.message));
    }
    for (const std::size_t position : std::span(cause.cases).first(std::min(cause.cases.size(), mostListed))) {
        const importing::Case& found = cases[position];
        say(toQt((isSingle ? "" : "  ") + (found.place.empty() ? "game" : found.place) + ':' +
                 (isSingle ? ' ' + found.message : "") +
                 (found.source.empty() ? "" : ' ' + inQuotes(squeezed(found.source)))));
    }
    if (cause.cases.size() > mostListed) {
        say(QString("  and %1 more").arg(cause.cases.size() - mostListed));
    }
}

void printImport(const importing::Imported& imported, const QString& project) {
    say(imported.verdict());
    for (const std::string& warning : imported.warnings) {
        say("Warning: " + toQt(warning));
    }
    for (const importing::Cause& cause : imported.causes()) {
        if (std::ranges::count(imported.warnings, cause.message) == 0) {
            printCause(cause, imported.cases);
        }
    }
    QStringList counts;
    for (const importing::Count& count : imported.counts) {
        counts.append(toQt(count.what) + ' ' + QString::number(count.number));
    }
    say("Made " + project + " from " + toQt(imported.format) + ": " + counts.join(", ") + '.');
    say(imported.cases.empty()
            ? "Everything was converted."
            : "Not converted, and kept in the notes: " + counted(std::ssize(imported.cases), "case") + '.');
}

} // namespace

int importCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{{"o", "output"}, "The folder for the new project.", "FOLDER"},
                       {"story", "The story of a Twine archive, by title or number; by default the first.", "STORY"},
                       {"json", "Print the report as JSON."}});
    const QString usage = "wend import FILE_OR_FOLDER... -o FOLDER [--story STORY] [--json]";
    const auto given = parseArguments(parser, arguments, usage, 1, std::numeric_limits<int>::max());
    if (!given) {
        return ExitFine;
    }
    if (parser.value("output").isEmpty()) {
        throw InputError(toStd("Name the folder to write with -o.\nUsage: " + usage));
    }
    const importing::SourceFile source(*given);
    const importing::Imported imported =
        source.convert(chosenStory(given->front(), source.titles(), parser.value("story")));
    const QString project = createProject(parser.value("output"), imported.project);
    if (parser.isSet("json")) {
        std::cout << compactJson(importJson(imported, project, source.titles())) << '\n';
    } else {
        printImport(imported, project);
    }
    return ExitFine;
}

} // namespace wend
