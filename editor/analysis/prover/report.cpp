#include "editor/analysis/prover/report.h"

#include <algorithm>
#include <cmath>

namespace wend::prover {
namespace {

Json jsonList(const std::vector<std::string>& texts) {
    return Json::Array(texts.begin(), texts.end());
}

} // namespace

bool isDiceLine(std::string_view line) {
    return line.starts_with("dice ");
}

std::ptrdiff_t movesIn(const Lines& lines) {
    return std::ssize(lines) - std::count_if(lines.begin(), lines.end(), isDiceLine);
}

bool Report::showsFault() const {
    return winnable == Verdict::No || !errors.empty() ||
           std::any_of(deadEnds.begin(), deadEnds.end(),
                       [](const DeadEnd& end) { return end.isStuck && !end.isIntended; });
}

std::string storySummary(const Report& report) {
    if (report.winnable == Verdict::No) {
        return "This game cannot be won, even by a player who survives everything.";
    }
    return report.isStoryComplete && report.deadEnds.empty()
               ? "No choice can make this game unwinnable for a player who survives."
               : "A choice may make this game unwinnable.";
}

std::string hardshipSummary(const Report& /*report*/) {
    return {};
}

Json toJson(const Report& report) {
    Json::Array endings;
    for (const EndingFinding& ending : report.endings) {
        Json::Object entry{{"id", ending.id},
                           {"outcome", nameIn(outcomeNames, ending.outcome)},
                           {"reachable", nameIn(verdictNames, ending.reachable)}};
        if (ending.reachable == Verdict::Yes) {
            entry.emplace_back("walkthrough", jsonList(ending.walkthrough));
        }
        endings.emplace_back(std::move(entry));
    }
    Json::Array deadEnds;
    for (const DeadEnd& end : report.deadEnds) {
        deadEnds.emplace_back(Json::Object{{"kind", end.isStuck ? "stuck" : "doomed"},
                                           {"walkthrough", jsonList(end.walkthrough)},
                                           {"why", end.why},
                                           {"place", end.place},
                                           {"location", end.location},
                                           {"intended", end.isIntended},
                                           {"too_late", end.isTooLate},
                                           {"moves", static_cast<double>(end.causes.size())}});
    }
    Json::Array errors;
    for (const ErrorFinding& error : report.errors) {
        errors.emplace_back(Json::Object{
            {"place", error.place}, {"message", error.message}, {"walkthrough", jsonList(error.walkthrough)}});
    }
    return Json::Object{{"complete", report.isComplete},
                        {"states", static_cast<double>(report.states)},
                        {"seconds", std::round(report.seconds * 1000) / 1000},
                        {"winnable", nameIn(verdictNames, report.winnable)},
                        {"endings", std::move(endings)},
                        {"dead_ends", std::move(deadEnds)},
                        {"unreached", jsonList(report.unreached)},
                        {"undecided", jsonList(report.undecided)},
                        {"errors", std::move(errors)},
                        {"assumptions", jsonList(report.assumptions)},
                        {"limits", jsonList(report.limits)}};
}

} // namespace wend::prover
