#include "editor/export/proof_notice.h"

#include "editor/analysis/proofs/proof_problems.h"

#include <QCoreApplication>
#include <QStringList>

#include <algorithm>

namespace wend {
namespace {

constexpr double secondsForStory = 2;
constexpr double secondsForClaims = 1;

struct ProofWords {
    Q_DECLARE_TR_FUNCTIONS(Export)
};

QString summaryOf(const prover::Report& report, std::size_t deadEnds) {
    if (report.winnable == prover::Verdict::No) {
        return ProofWords::tr("The prover found no way to win.");
    }
    if (deadEnds > 0) {
        return deadEnds == 1 ? ProofWords::tr("The story has a dead end.")
                             : ProofWords::tr("The story has %1 dead ends.").arg(deadEnds);
    }
    const bool isWhole = report.isStoryComplete || report.isComplete;
    if (!isWhole || !report.suspectedDeadEnds.empty() || report.winnable != prover::Verdict::Yes) {
        return ProofWords::tr("A short search found no dead end in the story, but could not rule one out.");
    }
    return report.deadEnds.empty()
               ? ProofWords::tr("No choice can make this game unwinnable for a player who survives.")
               : ProofWords::tr("The story’s only dead ends are intended.");
}

QString summaryOf(const std::vector<ClaimResult>& claims) {
    const auto count = [&](prover::Verdict verdict) {
        return std::count_if(claims.begin(), claims.end(),
                             [verdict](const ClaimResult& result) { return result.finding.holds == verdict; });
    };
    return ProofWords::tr("Claims: %1 proved, %2 broken, %3 unknown.")
        .arg(count(prover::Verdict::Yes))
        .arg(count(prover::Verdict::No))
        .arg(count(prover::Verdict::Unknown));
}

} // namespace

ProofNotice proofNotice(const std::shared_ptr<const Program>& program, const std::atomic<bool>* cancelled) {
    QStringList sentences;
    std::vector<Problem> warnings;
    const auto add = [&](const std::vector<ProofProblem>& problems) {
        for (const ProofProblem& found : problems) {
            warnings.push_back(found.problem);
        }
    };
    if (hasWinningEnding(*program)) {
        const prover::Report report = prover::proveStory(program, quickOptions(secondsForStory, cancelled));
        add(problemsOfStory(report, program->source));
        sentences << summaryOf(report, warnings.size());
    }
    if (!program->claims.empty()) {
        Proof proof(program);
        proof.claims = proveClaims(program, quickOptions(secondsForClaims, cancelled));
        add(problemsOfClaims(proof, program->source));
        sentences << summaryOf(proof.claims);
    }
    return {sentences.join(' '), std::move(warnings)};
}

} // namespace wend
