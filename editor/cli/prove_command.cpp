#include "editor/analysis/prover/prover.h"
#include "editor/cli/prove_claims.h"
#include "editor/cli/subcommands.h"
#include "runtime/base/strings.h"

#include <algorithm>
#include <array>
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

void sayPlaces(const QString& heading, const std::vector<GamePlace>& places) {
    std::vector<std::string> texts;
    texts.reserve(places.size());
    for (const GamePlace& place : places) {
        texts.push_back(place.text());
    }
    sayList(heading, texts);
}

QString wordsFor(prover::Verdict verdict, const char* yes, const char* no, const char* unknown) {
    if (verdict == prover::Verdict::Unknown) {
        return unknown;
    }
    return verdict == prover::Verdict::Yes ? yes : no;
}

void sayDeadEnd(const prover::DeadEnd& end) {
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

void sayDeadEnds(const QString& heading, std::vector<prover::DeadEnd> ends, prover::Cause cause, std::size_t most) {
    std::erase_if(ends, [&](const prover::DeadEnd& end) { return end.cause != cause; });
    if (!ends.empty()) {
        say('\n' + heading);
    }
    std::for_each_n(ends.begin(), std::min(ends.size(), most), sayDeadEnd);
    if (ends.size() > most) {
        say(QString("  and %1 more, which --json lists").arg(ends.size() - most));
    }
}

void sayStory(const QString& file, const prover::Report& report) {
    say(file + ": " + toQt(prover::storySummary(report)));
    if (!report.setAside.empty()) {
        say("Set aside: " + toQt(prover::listed(report.setAside)) + '.');
    }
    sayDeadEnds("Dead ends of the story", report.deadEnds, prover::Cause::Story, report.deadEnds.size());
    std::vector<std::string> suspected;
    suspected.reserve(report.suspectedDeadEnds.size());
    for (const prover::DeadEnd& end : report.suspectedDeadEnds) {
        suspected.push_back(inQuotes(end.move) + " in " + end.location);
    }
    sayList("Suspected dead ends, to which no real play was found", suspected);
    std::array<std::vector<std::string>, 2> irreversible;
    for (const prover::IrreversibleMove& move : report.irreversibleMoves) {
        irreversible.at(move.isCleared ? 1 : 0).push_back(inQuotes(move.move) + " (" + move.place.text() + ')');
    }
    sayList("Moves that cannot be undone, and are not cleared", irreversible.front());
    sayList("Moves that cannot be undone, and never lose the game", irreversible.back());
    sayList("What makes the story hard to search", report.difficulties);
    std::cout.flush();
}

void sayEndings(const prover::Report& report) {
    if (!report.endings.empty()) {
        say("\nEndings");
    }
    for (const prover::EndingFinding& ending : report.endings) {
        say("  " + toQt(ending.id.empty() ? ending.name : ending.id) + " (" +
            toQt(nameIn(outcomeNames, ending.outcome)) +
            "): " + wordsFor(ending.reachable, "reached", "cannot be reached", "unknown"));
        if (ending.reachable == prover::Verdict::Yes) {
            sayWalkthrough(ending.walkthrough);
        }
    }
}

/// All but what has been said of the story.
void sayWholeGame(const prover::Report& report, const prover::Report& story) {
    say(QString("\nThe game %1. %2 search of %3 in %4 s")
            .arg(wordsFor(report.winnable, "can be won", "cannot be won", "is not known to be winnable"),
                 report.isComplete ? "A complete" : "An incomplete",
                 counted(static_cast<std::ptrdiff_t>(report.states), "state"))
            .arg(report.seconds, 0, 'f', 1));
    sayEndings(report);
    std::vector<prover::DeadEnd> unsaid = report.deadEnds;
    std::erase_if(unsaid, [&](const prover::DeadEnd& end) {
        return std::any_of(story.deadEnds.begin(), story.deadEnds.end(), [&](const prover::DeadEnd& said) {
            return said.cause == prover::Cause::Story &&
                   (said.causes == end.causes || (said.isTooLate && end.isTooLate));
        });
    });
    sayDeadEnds("More dead ends", unsaid, prover::Cause::Story, unsaid.size());
    constexpr std::size_t examples = 2;
    sayDeadEnds("Hardship: " + toQt(prover::hardshipSummary(report)), unsaid, prover::Cause::Hardship, examples);
    if (report.deadEnds.empty() && report.isComplete) {
        say("\nNo dead ends");
    }
    if (!report.errors.empty()) {
        say("\nScript errors");
    }
    for (const prover::ErrorFinding& error : report.errors) {
        say("  " + toQt(error.place.text() + ": " + error.message));
        sayWalkthrough(error.walkthrough);
    }
    sayPlaces("Can never be reached", report.unreached);
    sayPlaces("Not reached, but not ruled out", report.undecided);
    sayList("Why the search is incomplete", report.limits);
    sayList("Assumed", report.assumptions);
}

} // namespace

int proveCommand(const QStringList& arguments) {
    prover::Options options;
    QCommandLineParser parser;
    parser.addOptions({
        {"json", "Print the report as JSON."},
        {"story", "Stop once the story is proved, with health and fights set aside."},
        {"time", "Stop after this long (default 10).", "SECONDS", QString::number(options.seconds)},
        {"memory", "Keep no more than this of states (default 1024).", "MB", QString::number(options.megabytes)},
        {"threads", "Search on this many threads (default: one for each core).", "N"},
        {"any-drop", "Also look for dead ends and errors that come of dropping things for no reason."},
        {"no-reductions", "Search plainly, breadth first. It is far slower, and serves as a check."},
    });
    const auto given =
        parseArguments(parser, arguments, "wend prove GAME [--json] [--story] [--time SECONDS] [--memory MB]", 1, 1);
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
    prover::Report story;
    if (!parser.isSet("json")) {
        options.onStory = [&](const prover::Report& early) { sayStory(game.file, story = early); };
    }
    const prover::Report report =
        parser.isSet("story") ? prover::proveStory(game.program, options) : prover::prove(game.program, options);
    if (parser.isSet("json")) {
        Json json = toJson(report);
        json.object()->emplace_back("claims", toJson(claims));
        std::cout << compactJson(json) << '\n';
    } else if (parser.isSet("story")) {
        sayStory(game.file, report);
        sayEndings(report);
        sayList("Assumed", report.assumptions);
        sayClaims(claims);
    } else {
        sayWholeGame(report, story);
        sayClaims(claims);
    }
    return report.showsFault() || isAnyBroken(claims) ? ExitGameIsFaulty : ExitFine;
}

} // namespace wend
