#include "editor/analysis/proofs/claims.h"

#include "editor/analysis/prover/playback.h"

#include <algorithm>
#include <chrono>

namespace wend {
namespace {

using Clock = std::chrono::steady_clock;

prover::ClaimFinding findingOn(const std::shared_ptr<const Program>& program, const compiled::Claim& claim,
                               const prover::Options& options) {
    if (!claim.condition) {
        return {.why = "Its condition is unfinished, or has a mistake."};
    }
    const bool isBan = claim.must == model::Must::NeverHappen;
    return prover::proveClaim(program, isBan ? prover::ClaimKind::Never : prover::ClaimKind::AlwaysPossible,
                              *claim.condition, options);
}

} // namespace

std::vector<ClaimResult> proveClaims(const std::shared_ptr<const Program>& program, prover::Options options) {
    const auto deadline = Clock::now() + std::chrono::duration<double>(options.seconds);
    options.onFindings = nullptr;
    std::vector<ClaimResult> results;
    for (const compiled::Claim& claim : program->claims) {
        // What one claim leaves of its share goes to the rest.
        const std::chrono::duration<double> left = deadline - Clock::now();
        options.seconds = std::max(left.count(), 0.0) / static_cast<double>(program->claims.size() - results.size());
        ClaimResult result{program->source.claims()[results.size()], findingOn(program, claim, options)};
        result.isAsked = claim.condition != nullptr;
        if (result.isBroken()) {
            result.move = prover::playBack(program, result.finding.walkthrough).chosen;
        }
        results.push_back(std::move(result));
    }
    return results;
}

std::vector<ClaimResult> proveClaimsFirst(const std::shared_ptr<const Program>& program, prover::Options& options) {
    prover::Options share = options;
    share.seconds /= 2;
    const Clock::time_point began = Clock::now();
    std::vector<ClaimResult> results = proveClaims(program, share);
    options.seconds -= std::min(std::chrono::duration<double>(Clock::now() - began).count(), share.seconds);
    return results;
}

Json toJson(const std::vector<ClaimResult>& results) {
    Json::Array entries;
    for (const ClaimResult& result : results) {
        const prover::ClaimFinding& finding = result.finding;
        Json::Object entry{{"id", result.claim.id},
                           {"must", result.claim.must},
                           {"holds", nameIn(prover::verdictNames, finding.holds)},
                           {"why", finding.why},
                           {"set_aside", Json::Array(finding.setAside.begin(), finding.setAside.end())}};
        if (result.isBroken()) {
            entry.emplace_back("walkthrough", Json::Array(finding.walkthrough.begin(), finding.walkthrough.end()));
        }
        entries.emplace_back(std::move(entry));
    }
    return entries;
}

} // namespace wend
