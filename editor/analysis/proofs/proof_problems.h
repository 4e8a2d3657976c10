#pragma once

#include "editor/analysis/proofs/proof.h"

#include <optional>
#include <vector>

/// Findings as warnings, for the list of problems and for export. `game` may be a later version than the one proved.
namespace wend {

struct ProofProblem {
    Problem problem;
    /// How a player gets there.
    std::optional<prover::Lines> walkthrough;
};

/// The story's dead ends that are certain and not intended; or else that the game cannot be won.
std::vector<ProofProblem> problemsOfStory(const prover::Report& report, const model::Game& game);
/// The claims that are broken or undecided. One with a faulty condition has its warning from the compiler.
std::vector<ProofProblem> problemsOfClaims(const Proof& proof, const model::Game& game);

} // namespace wend
