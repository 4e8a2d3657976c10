#include "editor/analysis/replay/coverage.h"
#include "editor/cli/subcommands.h"
#include "editor/project/walkthrough_files.h"
#include "runtime/protocol/walkthrough.h"

namespace wend {
namespace {

using playtest::Coverage;

Walkthrough readWalkthrough(const QString& path) {
    std::string bytes = files::read(files::matchPath(path));
    try {
        return Walkthrough::parse(std::move(bytes));
    } catch (const InputError& error) {
        files::fail(path, toQt(error.what()));
    }
}

void printCoverage(const Coverage& coverage, bool inFull) {
    QStringList shares;
    for (std::size_t i = 0; i < coverage.parts.size(); ++i) {
        const Coverage::Share& share = coverage.parts[i];
        if (share.total > 0) {
            shares << QString("%1 %2/%3").arg(toQt(Coverage::partNames[i])).arg(share.reached()).arg(share.total);
        }
        for (std::size_t place = 0; inFull && place < share.unreached.size(); ++place) {
            say("unreached  " + toQt(share.unreached[place]));
        }
    }
    say(QString("Coverage %1%: %2").arg(coverage.percent()).arg(shares.join(", ")));
}

} // namespace

int testCommand(const QStringList& arguments) {
    QCommandLineParser parser;
    parser.addOption({"coverage", "List what no walkthrough reaches."});
    const auto given = parseArguments(parser, arguments, "wend test GAME [WALK...] [--coverage]", 1, arguments.size());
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
    playtest::Footprints footprints;
    for (const QString& path : paths) {
        const auto failure = runWalkthrough(game.program, readWalkthrough(path), {}, &footprints);
        say((failure ? "FAIL  " : "ok    ") + path);
        if (failure) {
            ++failures;
            std::cout.flush();
            std::cerr << console::printable(toStd(path) + ':' + std::to_string(std::max(failure->line, 1)) + ": " +
                                            failure->message)
                      << '\n';
        }
    }
    if (!paths.isEmpty() || parser.isSet("coverage")) {
        playtest::Places reached;
        footprints.addTo(reached);
        printCoverage(Coverage(*game.program, reached), parser.isSet("coverage"));
    }
    say(paths.isEmpty()
            ? game.file + ": no walkthroughs"
            : QString("%1 of %2 passed").arg(paths.size() - failures).arg(counted(paths.size(), "walkthrough")));
    return failures == 0 ? ExitFine : ExitGameIsFaulty;
}

} // namespace wend
