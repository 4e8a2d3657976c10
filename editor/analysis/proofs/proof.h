#pragma once

#include "editor/analysis/proofs/claims.h"
#include "editor/analysis/proofs/likeness.h"

#include <optional>
#include <utility>

namespace wend {

/// What the prover found, with the version of the game that it is about.
struct Proof {
    explicit Proof(std::shared_ptr<const Program> proved) : program(std::move(proved)), naming(namingOf(*program)) {}

    std::shared_ptr<const Program> program;
    Naming naming;
    std::optional<prover::Report> report;
    std::vector<ClaimResult> claims;

    bool holdsFor(const model::Game& game) const { return playsAlike(program->source, game, naming); }
    /// Null if it was not asked.
    const ClaimResult* resultOf(const model::Claim& claim) const;
};

/// For a proof that nobody has asked for: one thread, and little memory.
prover::Options quickOptions(double seconds, const std::atomic<bool>* cancelled);

/// Until it has a winning ending, a game is half built, and its dead ends are no mistakes.
bool hasWinningEnding(const Program& program);

/// Whether the game has the tag that says that the dead end is meant. It may be a later version than the one proved.
bool isIntended(const prover::DeadEnd& end, const model::Game& game);
/// Empty for a game that is lost from the start, which no move is to blame for.
std::string_view intentTagOf(const prover::DeadEnd& end);

} // namespace wend
