#include "editor/analysis/prover/prover.h"
#include "editor/cli/prove_claims.h"
#include "editor/cli/subcommands.h"
#include "runtime/base/strings.h"

#include <cmath>

namespace wend {
namespace {

double positiveOption(const QCommandLineParser& parser, const QString& name, double most) {
    const std::optional<double> number = parseNumber(toStd(parser.value(name)));
    if (!number || *number <= 0 || *number > most) {
        throw InputError("--" + toStd(name) + " takes a number above 0, up to " + formatNumber(most) + "; " +
                         inQuotes(toStd(parser.value(name))) + " is not one.");
    }
    return *number;
}

void sayWalkthrough(const prover::Lines& lines) {
    QStringList moves;
    for (const std::string& line : lines) {
        moves << toQt(line);
    }
    say("      " + (moves.isEmpty() ? "(from the start)" : moves.join(", ")));
}

void sayList(const QString& heading, const std::vector<std::string>& items) {
    constexpr std::size_t most = 40;
    if (!items.empty()) {
        say('\n' + heading);
    }
    for (std::size_t i = 0; i < std::min(items.size(), most); ++i) {
        say("  " + toQt(items[i]));
    }
    if (items.size() > most) {
        say(QString("  and %1 more, which --json lists").arg(items.size() - most));
    }
}

QString wordsFor(prover::Verdict verdict, const char* yes, const char* no, const char* unknown) {
    if (verdict == prover::Verdict::Unknown) {
        return unknown;
    }
    return verdict == prover::Verdict::Yes ? yes : no;
}

void sayReport(const QString& file, const prover::Report& report) {
    using prover::Verdict;
    say(file + ": " + wordsFor(report.winnable, "can be won", "cannot be won", "not known to be winnable"));
    say(QString("%1 search of %2 in %3 s")
            .arg(report.isComplete ? "A complete" : "An incomplete",
                 counted(static_cast<std::ptrdiff_t>(report.states), "state"))
            .arg(report.seconds, 0, 'f', 1));
    if (!report.endings.empty()) {
        say("\nEndings");
    }
    for (const prover::EndingFinding& ending : report.endings) {
        say("  " + toQt(ending.id) + " (" + toQt(nameIn(outcomeNames, ending.outcome)) +
            "): " + wordsFor(ending.reachable, "reached", "cannot be reached", "unknown"));
        if (ending.reachable == Verdict::Yes) {
            sayWalkthrough(ending.walkthrough);
        }
    }
    if (report.deadEnds.empty()) {
        say(report.isComplete ? "\nNo dead ends" : "\nNo dead end was found, but there may be some");
    } else {
        say("\nDead ends");
    }
    for (const prover::DeadEnd& end : report.deadEnds) {
        say(QString("  %1%2 %3: %4")
                .arg(end.isStuck ? "stuck" : "doomed", end.isIntended ? " (intended)" : "",
                     end.move.empty() ? "from the start" : toQt("after " + inQuotes(end.move) + " in " + end.location),
                     toQt(end.why)));
        if (end.causes.size() > 1) {
            say(QString("      This is one of %1 moves that can use up the last of the time.").arg(end.causes.size()));
        }
        if (!end.walkthrough.empty()) {
            sayWalkthrough(end.walkthrough);
        }
    }
    if (!report.errors.empty()) {
        say("\nScript errors");
    }
    for (const prover::ErrorFinding& error : report.errors) {
        say("  " + toQt(error.place + ": " + error.message));
        sayWalkthrough(error.walkthrough);
    }
    sayList("Can never be reached", report.unreached);
    sayList("Not reached, but not ruled out", report.undecided);
    sayList("Why the search is incomplete", report.limits);
    sayList("Assumed", report.assumptions);
}

} // namespace

int proveCommand(const QStringList& arguments) {
    prover::Options options;
    QCommandLineParser parser;
    parser.addOptions({
        {"json", "Print the report as JSON."},
        {"time", "Stop after this long (default 10).", "SECONDS", QString::number(options.seconds)},
        {"memory", "Keep no more than this of states (default 1024).", "MB", QString::number(options.megabytes)},
        {"threads", "Search on this many threads (default: one for each core).", "N"},
        {"any-drop", "Also look for dead ends and errors that come of dropping things for no reason."},
        {"no-reductions", "Search plainly, breadth first. It is far slower, and serves as a check."},
    });
    const auto given =
        parseArguments(parser, arguments, "wend prove GAME [--json] [--time SECONDS] [--memory MB]", 1, 1);
    if (!given) {
        return ExitFine;
    }
    options.seconds = positiveOption(parser, "time", 999'999);
    options.megabytes = static_cast<std::size_t>(std::ceil(positiveOption(parser, "memory", 999'999)));
    options.threads =
        parser.isSet("threads") ? static_cast<unsigned>(std::ceil(positiveOption(parser, "threads", 256))) : 0;
    options.allowsAnyDrop = parser.isSet("any-drop");
    options.reduces = !parser.isSet("no-reductions");
    const OpenGame game(given->front());
    if (game.program->hasErrors()) {
        printProblems(game.file, game.program->problems);
        return ExitGameIsFaulty;
    }
    const std::vector<ClaimResult> claims = proveClaimsFirst(game.program, options);
    const prover::Report report = prover::prove(game.program, options);
    if (parser.isSet("json")) {
        Json json = toJson(report);
        json.object()->emplace_back("claims", toJson(claims));
        std::cout << compactJson(json) << '\n';
    } else {
        sayReport(game.file, report);
        sayClaims(claims);
    }
    return report.showsFault() || isAnyBroken(claims) ? ExitGameIsFaulty : ExitFine;
}

} // namespace wend
