#include "editor/cli/subcommands.h"
#include "editor/import/source_file.h"
#include "runtime/base/strings.h"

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
    return Json::Object{{"project", toStd(project)},
                        {"format", imported.format},
                        {"stories", std::move(stories)},
                        {"counts", std::move(counts)},
                        {"cases", std::move(cases)}};
}

void printImport(const importing::Imported& imported, const QString& project) {
    for (const importing::Case& found : imported.cases) {
        say(toQt((found.place.empty() ? "game" : found.place) + ": " + found.message +
                 (found.source.empty() ? "" : ' ' + inQuotes(squeezed(found.source)))));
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
    const QString usage = "wend import FILE -o FOLDER [--story STORY] [--json]";
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    if (parser.value("output").isEmpty()) {
        throw InputError(toStd("Name the folder to write with -o.\nUsage: " + usage));
    }
    const importing::SourceFile source(given->front());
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
