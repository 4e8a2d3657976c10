#include "editor/cli/commands.h"

#include "editor/analysis/check.h"
#include "editor/bundles/linux_bundle.h"
#include "editor/projects/templates.h"
#include "editor/projects/walkthrough_files.h"
#include "player/files/files.h"
#include "player/terminal/console.h"
#include "player/terminal/play_command.h"
#include "runtime/base/strings.h"
#include "runtime/format/project_format.h"
#include "runtime/protocol/walkthrough.h"

#include <QCommandLineParser>
#include <QDir>

#include <iostream>

namespace wend {
namespace {

struct OpenGame {
    explicit OpenGame(const QString& argument)
        : file(files::findProject(argument)), folder(QFileInfo(file).absolutePath()),
          program(Program::compile(files::readProject(file))) {}

    QString file;
    QString folder;
    std::shared_ptr<const Program> program;
};

void say(const QString& line) {
    std::cout << console::printable(toStd(line)) << '\n';
}

QString counted(std::ptrdiff_t count, const char* noun) {
    return QString("%1 %2%3").arg(count).arg(noun, count == 1 ? "" : "s");
}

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
        say("Made " + createProject(given->front(), parser.value("template")));
    }
    return ExitFine;
}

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
    return Json::Object{{"problems", std::move(list)}};
}

int checkCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"json", "Print the problems as JSON."});
    const auto given = parseArguments(parser, arguments, "wend check GAME [--json]", 1, 1);
    if (!given) {
        return ExitFine;
    }
    const OpenGame game(given->front());
    const std::vector<Problem> problems = checkProject(*game.program, game.folder);
    if (parser.isSet("json")) {
        std::cout << compactJson(problemsJson(problems)) << '\n';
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

Walkthrough readWalkthrough(const QString& path) {
    std::string bytes = files::read(path);
    try {
        return Walkthrough::parse(std::move(bytes));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
}

int testCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    const auto given = parseArguments(parser, arguments, "wend test GAME [WALK...]", 1, arguments.size());
    if (!given) {
        return ExitFine;
    }
    const OpenGame game(given->front());
    if (game.program->hasErrors()) {
        printProblems(game.file, game.program->problems);
        return ExitGameIsFaulty;
    }
    const QStringList paths = given->size() > 1 ? given->mid(1) : walkthroughsOf(game.file);
    int failures = 0;
    for (const QString& path : paths) {
        const auto failure = runWalkthrough(game.program, readWalkthrough(path));
        say((failure ? "FAIL  " : "ok    ") + path);
        if (failure) {
            ++failures;
            std::cout.flush();
            std::cerr << console::printable(toStd(path) + ':' + std::to_string(std::max(failure->line, 1)) + ": " +
                                            failure->message)
                      << '\n';
        }
    }
    say(paths.isEmpty()
            ? game.file + ": no walkthroughs"
            : QString("%1 of %2 passed").arg(paths.size() - failures).arg(counted(paths.size(), "walkthrough")));
    return failures == 0 ? ExitFine : ExitGameIsFaulty;
}

int exportCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOptions(
        {{"target", "The system to play on: linux.", "TARGET"}, {{"o", "output"}, "The folder to write.", "FOLDER"}});
    const QString usage = "wend export GAME --target linux -o FOLDER";
    const auto given = parseArguments(parser, arguments, usage, 1, 1);
    if (!given) {
        return ExitFine;
    }
    if (parser.value("target") != "linux" || parser.value("output").isEmpty()) {
        const QString cause =
            parser.value("target") == "linux" ? "Name the folder to write with -o." : "The target must be \"linux\".";
        throw InputError(toStd(cause + "\nUsage: " + usage));
    }
    const OpenGame game(given->front());
    printProblems(game.file, checkProject(*game.program, game.folder));
    if (game.program->hasErrors()) {
        std::cerr << "The game has errors, so it was not exported.\n";
        return ExitGameIsFaulty;
    }
    exportLinuxBundle(*game.program, game.folder, parser.value("output"));
    say("Exported. Start the game with " + QDir(parser.value("output")).filePath("play"));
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
    {"export", "Write a bundle that plays with nothing installed", exportCommand},
});

std::string overview() {
    std::string text = "Usage: wend COMMAND [ARGUMENTS]\n\n";
    for (const Subcommand& command : subcommands) {
        text += "  " + std::string(command.name) + std::string(8 - command.name.size(), ' ') +
                std::string(command.summary) + '\n';
    }
    return text + "\nGAME is a project file, or a folder that holds one. \"wend COMMAND --help\" says more.";
}

} // namespace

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
