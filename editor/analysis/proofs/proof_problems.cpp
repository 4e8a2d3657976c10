#include "editor/analysis/proofs/proof_problems.h"

#include "editor/analysis/index/game_place.h"

#include <utility>

namespace wend {
namespace {

Complaint withReason(Complaint complaint, const std::string& why) {
    if (!why.empty()) {
        complaint.sentences.push_back(verbatim(why));
    }
    return complaint;
}

Problem problemOf(const prover::DeadEnd& end) {
    if (end.isTooLate) {
        return Problem::of(Severity::Warning, "deadline", end.place.text(),
                           withReason(translatable("A player can take too long to win."), end.why));
    }
    return Problem::of(Severity::Warning, "dead-end", end.place.text(),
                       withReason(translatable("%1 is a dead end.", {quotedName(end.move)}), end.why));
}

ProofProblem problemOfUnwinnable(const prover::Report& report) {
    const std::string why = report.deadEnds.empty() ? "" : report.deadEnds.front().why;
    return {Problem::of(Severity::Warning, "cannot-be-won", "start",
                        withReason(translatable("The game cannot be won."), why))};
}

ProofProblem problemOf(const model::Claim& claim, const ClaimResult& result) {
    const std::string place = (GamePlace(model::Collection::Claims, claim.id) / "if").text();
    const std::string why = result.reason();
    if (!result.isBroken()) {
        return {Problem::of(Severity::Warning, "unproved-claim", place,
                            withReason(translatable("It is unknown whether this claim holds."), why))};
    }
    const Translatable broken = result.move.empty() ? translatable("This claim is broken from the start.")
                                                    : translatable("%1 breaks this claim.", {quotedName(result.move)});
    return {Problem::of(Severity::Warning, "broken-claim", place, withReason(broken, why)), result.finding.walkthrough};
}

} // namespace

std::vector<ProofProblem> problemsOfStory(const prover::Report& report, const model::Game& game) {
    if (report.winnable == prover::Verdict::No) {
        return {problemOfUnwinnable(report)};
    }
    std::vector<ProofProblem> problems;
    for (const prover::DeadEnd& end : report.deadEnds) {
        if (end.cause == prover::Cause::Story && end.place.elementIn(game) && !isIntended(end, game)) {
            problems.push_back({problemOf(end), end.walkthrough});
        }
    }
    return problems;
}

std::vector<ProofProblem> problemsOfClaims(const Proof& proof, const model::Game& game) {
    std::vector<ProofProblem> problems;
    for (const model::Claim& claim : game.claims()) {
        const ClaimResult* result = proof.resultOf(claim);
        if (result && result->isAsked && result->finding.holds != prover::Verdict::Yes) {
            problems.push_back(problemOf(claim, *result));
        }
    }
    return problems;
}

} // namespace wend
