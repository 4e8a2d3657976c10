#include "editor/analysis/prover/report.h"

#include "runtime/program/program.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {
namespace {

Json jsonList(const std::vector<std::string>& texts) {
    return Json::Array(texts.begin(), texts.end());
}

Json jsonList(const std::vector<GamePlace>& places) {
    Json::Array texts;
    for (const GamePlace& place : places) {
        texts.emplace_back(place.text());
    }
    return texts;
}

std::string countOf(std::ptrdiff_t count, const std::string& one, const std::string& many) {
    return count == 1 ? "One " + one : std::to_string(count) + ' ' + many;
}

std::ptrdiff_t countByCause(const Report& report, Cause cause) {
    return std::count_if(report.deadEnds.begin(), report.deadEnds.end(),
                         [&](const DeadEnd& end) { return end.cause == cause && !end.causes.empty(); });
}

Json::Array jsonOfDeadEnds(const std::vector<DeadEnd>& ends) {
    Json::Array list;
    for (const DeadEnd& end : ends) {
        list.emplace_back(Json::Object{{"kind", end.isStuck ? "stuck" : "doomed"},
                                       {"cause", nameIn(causeNames, end.cause)},
                                       {"move", end.move},
                                       {"walkthrough", jsonList(end.walkthrough)},
                                       {"why", end.why},
                                       {"place", end.place.text()},
                                       {"location", end.location},
                                       {"intended", end.isIntended},
                                       {"too_late", end.isTooLate},
                                       {"moves", static_cast<double>(end.causes.size())}});
    }
    return list;
}

} // namespace

bool isDiceLine(std::string_view line) {
    return line.starts_with("dice ");
}

std::ptrdiff_t movesIn(const Lines& lines) {
    return std::ssize(lines) - std::count_if(lines.begin(), lines.end(), isDiceLine);
}

std::string listed(const std::vector<std::string>& parts) {
    std::string list;
    for (std::size_t i = 0; i < parts.size(); ++i) {
        if (i > 0) {
            list += i + 1 == parts.size() ? " and " : ", ";
        }
        list += parts[i];
    }
    return list;
}

std::vector<EndingFinding> endingsOf(const Program& program) {
    std::vector<EndingFinding> endings;
    endings.reserve(program.endings.size());
    for (const compiled::Ending& ending : program.endings) {
        endings.push_back({ending.id, ending.name.empty() ? ending.id : ending.name, ending.outcome});
    }
    endings.back().name = "Death";
    if (program.health == none || program.death + 1 != std::ssize(endings)) {
        endings.pop_back();
    }
    return endings;
}

void dropImpossibleDeath(std::vector<EndingFinding>& endings) {
    std::erase_if(endings,
                  [](const EndingFinding& ending) { return ending.id.empty() && ending.reachable == Verdict::No; });
}

bool Report::showsFault() const {
    return winnable == Verdict::No || !errors.empty() ||
           std::any_of(deadEnds.begin(), deadEnds.end(),
                       [](const DeadEnd& end) { return end.isStuck && !end.isIntended; });
}

std::string storySummary(const Report& report) {
    if (report.winnable == Verdict::No) {
        const bool isOfHardship = !report.deadEnds.empty() && report.deadEnds.front().cause == Cause::Hardship;
        return isOfHardship ? "This game cannot be won, since nobody can survive the way to a win."
                            : "This game cannot be won, even by a player who survives everything.";
    }
    const std::ptrdiff_t certain = countByCause(report, Cause::Story);
    std::string summary = report.winnable == Verdict::Yes ? "" : "No way to win has been found. ";
    if (certain > 0) {
        summary +=
            countOf(certain, "choice", "choices") + " can make this game unwinnable, even for a player who survives. ";
    }
    if (!report.suspectedDeadEnds.empty()) {
        summary += countOf(std::ssize(report.suspectedDeadEnds), "choice is", "choices are") +
                   " suspected of making it unwinnable. ";
    }
    if (!report.isStoryComplete) {
        return summary + "The story was not searched in full.";
    }
    if (certain > 0 || !report.suspectedDeadEnds.empty()) {
        return summary + "No other can.";
    }
    return summary + "No choice can make this game unwinnable for a player who survives.";
}

std::string hardshipSummary(const Report& report) {
    const std::ptrdiff_t found = countByCause(report, Cause::Hardship);
    if (found == 0) {
        return {};
    }
    return countOf(found, "move", "moves") + " can lose the game for a player who is hurt, hungry or overloaded" +
           (report.isComplete ? "." : ", and there may be more.");
}

Json toJson(const Report& report) {
    Json::Array endings;
    for (const EndingFinding& ending : report.endings) {
        Json::Object entry{{"id", ending.id},
                           {"name", ending.name},
                           {"outcome", nameIn(outcomeNames, ending.outcome)},
                           {"reachable", nameIn(verdictNames, ending.reachable)}};
        if (ending.reachable == Verdict::Yes) {
            entry.emplace_back("walkthrough", jsonList(ending.walkthrough));
        }
        endings.emplace_back(std::move(entry));
    }
    Json::Array irreversible;
    for (const IrreversibleMove& move : report.irreversibleMoves) {
        irreversible.emplace_back(Json::Object{{"move", move.move},
                                               {"place", move.place.text()},
                                               {"location", move.location},
                                               {"cleared", move.isCleared}});
    }
    Json::Array errors;
    for (const ErrorFinding& error : report.errors) {
        errors.emplace_back(Json::Object{
            {"place", error.place.text()}, {"message", error.message}, {"walkthrough", jsonList(error.walkthrough)}});
    }
    return Json::Object{{"complete", report.isComplete},
                        {"states", static_cast<double>(report.states)},
                        {"seconds", std::round(report.seconds * 1000) / 1000},
                        {"winnable", nameIn(verdictNames, report.winnable)},
                        {"endings", std::move(endings)},
                        {"dead_ends", jsonOfDeadEnds(report.deadEnds)},
                        {"unreached", jsonList(report.unreached)},
                        {"undecided", jsonList(report.undecided)},
                        {"errors", std::move(errors)},
                        {"assumptions", jsonList(report.assumptions)},
                        {"limits", jsonList(report.limits)},
                        {"story_complete", report.isStoryComplete},
                        {"set_aside", jsonList(report.setAside)},
                        {"suspected_dead_ends", jsonOfDeadEnds(report.suspectedDeadEnds)},
                        {"irreversible_moves", std::move(irreversible)},
                        {"difficulties", jsonList(report.difficulties)}};
}

} // namespace wend::prover
