#pragma once

#include "editor/analysis/prover/prover.h"

#include <string>
#include <vector>

namespace wend {

/// What the prover says of one of the author's claims.
struct ClaimResult {
    /// As it was then.
    model::Claim claim;
    prover::ClaimFinding finding;
    /// Of a broken one: the last move of its walkthrough as the player sees it; empty if it needs no move.
    std::string move;
    /// False where its condition is unfinished or has a mistake.
    bool isAsked = true;

    bool isBroken() const { return finding.holds == prover::Verdict::No; }
    /// What the prover has to add to the verdict and the move. Of something that has happened, the move says it all.
    std::string reason() const {
        const bool hasHappened = isBroken() && claim.must == nameIn(model::mustNames, model::Must::NeverHappen);
        return hasHappened ? std::string() : finding.why;
    }
    /// Whether it also answers that claim, which may have another name.
    bool answers(const model::Claim& other) const {
        return claim.must == other.must && claim.condition.text == other.condition.text;
    }
};

/// One for each claim, in order. They share `options.seconds`.
std::vector<ClaimResult> proveClaims(const std::shared_ptr<const Program>& program, prover::Options options);
/// For a search that is to follow: gives the claims up to half of the time, and takes what they used off `options`.
std::vector<ClaimResult> proveClaimsFirst(const std::shared_ptr<const Program>& program, prover::Options& options);

/// As `wend prove --json` prints them.
Json toJson(const std::vector<ClaimResult>& results);

} // namespace wend
