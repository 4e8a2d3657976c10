#include "editor/cli/commands.h"

#include "editor/analysis/lint/check.h"
#include "editor/cli/subcommands.h"
#include "editor/manuscript/translation/worksheet.h"
#include "editor/project/templates.h"
#include "player/support/files/files.h"
#include "player/terminal/console.h"
#include "player/terminal/play_command.h"
#include "runtime/base/strings.h"
#include "runtime/format/project_format.h"

#include <QCommandLineParser>

#include <iostream>

namespace wend {
namespace {

int newCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions({{"template", "Start from this template, not from a blank game.", "NAME", "blank"},
                       {"list", "List the templates."}});
    const bool lists = arguments.contains("--list");
    const auto given =
        parseArguments(parser, arguments, "wend new FOLDER [--template NAME] | --list", lists ? 0 : 1, 1);
    if (given && lists) {
        for (const Template& entry : templates()) {
            say(entry.name.leftJustified(8) + "  " + entry.summary);
        }
    } else if (given) {
        say("Made " + createProject(given->front(), instantiateTemplate(parser.value("template"))));
    }
    return ExitFine;
}

int checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"json", "Print the problems as JSON."});
    const auto given = parseArguments(parser, arguments, "wend check GAME [--json]", 1, 1);
    if (!given) {
        return ExitFine;
    }
    const OpenGame game(given->front());
    std::vector<Problem> problems = checkProject(*game.program, game.folder);
    const std::vector<Problem> ofTranslations = translation::problemsOfTranslations(game.program);
    problems.insert(problems.end(), ofTranslations.begin(), ofTranslations.end());
    if (parser.isSet("json")) {
        std::cout << compactJson(Json::Object{{"problems", problemsJson(problems)}}) << '\n';
    } else {
        printProblems(game.file, problems);
        const auto errors = std::count_if(problems.begin(), problems.end(),
                                          [](const Problem& problem) { return problem.severity == Severity::Error; });
        say(game.file + ": " +
            (problems.empty() ? "no problems"
                              : counted(errors, "error") + ", " + counted(std::ssize(problems) - errors, "warning")));
    }
    return game.program->hasErrors() ? ExitGameIsFaulty : ExitFine;
}

int formatCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    if (const auto given = parseArguments(parser, arguments, "wend format GAME", 1, 1)) {
        const QString file = files::findProject(given->front());
        if (const std::string formatted = format::writeProject(files::readProject(file));
            formatted != files::read(file)) {
            files::write(file, formatted);
        }
    }
    return ExitFine;
}

struct Subcommand {
    std::string_view name;
    std::string_view summary;
    int (*run)(const QStringList&);
};

constexpr auto subcommands = std::to_array<Subcommand>({
    {"new", "Make a project from a template", newCommand},
    {"play", "Play in the terminal, or through the line protocol",
     [](const QStringList& arguments) { return playCommand("wend play", arguments); }},
    {"check", "List a game's problems", checkCommand},
    {"format", "Open and save a project, as the editor would", formatCommand},
    {"test", "Replay walkthroughs", testCommand},
    {"prove", "Explore every way to play", proveCommand},
    {"import", "Make a project from Twine, Trizbort or Yarn files", importCommand},
    {"export", "Write a bundle that plays with nothing installed", exportCommand},
    {"manuscript", "Send the text to a proofreader, and take the corrections back", manuscriptCommand},
    {"translate", "Send the text to a translator, and take the translation back", translateCommand},
    {"merge", "Merge two versions of a project by ids, for git", mergeCommand},
});

std::string overview() {
    std::string text = "Usage: wend COMMAND [ARGUMENTS]\n\n";
    for (const Subcommand& command : subcommands) {
        text += "  " + std::string(command.name) + std::string(12 - command.name.size(), ' ') +
                std::string(command.summary) + '\n';
    }
    return text + "\nGAME is a project file, or a folder that holds one. \"wend COMMAND --help\" says more.";
}

} // namespace

Json problemsJson(const std::vector<Problem>& problems) {
    Json::Array list;
    for (const Problem& problem : problems) {
        Json::Object entry{{"severity", problem.severity == Severity::Error ? "error" : "warning"},
                           {"place", problem.place},
                           {"message", problem.message},
                           {"code", problem.code}};
        if (problem.column) {
            entry.emplace_back("column", static_cast<double>(*problem.column));
        }
        list.emplace_back(std::move(entry));
    }
    return list;
}

int runCommandLine(const QStringList& arguments) {
    return runReportingErrors([&]() -> int {
        const std::string name = toStd(arguments.value(0));
        if (name == "--help" || name == "-h" || name == "help") {
            say(toQt(overview()));
            return ExitFine;
        }
        if (name == "--version") {
            say("wend " + QCoreApplication::applicationVersion());
            return ExitFine;
        }
        NearestWord nearest(name);
        for (const Subcommand& command : subcommands) {
            if (command.name == name) {
                return command.run(arguments.mid(1));
            }
            nearest.consider(command.name);
        }
        throw InputError((name.empty() ? "" : "There is no command " + inQuotes(name) + "." + nearest.hint() + "\n") +
                         overview());
    });
}

} // namespace wend
