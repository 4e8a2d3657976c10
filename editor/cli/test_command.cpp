#include "editor/cli/subcommands.h"
#include "editor/projects/walkthrough_files.h"
#include "runtime/protocol/walkthrough.h"

namespace wend {
namespace {

Walkthrough readWalkthrough(const QString& path) {
    std::string bytes = files::read(path);
    try {
        return Walkthrough::parse(std::move(bytes));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
}

} // namespace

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

} // namespace wend
