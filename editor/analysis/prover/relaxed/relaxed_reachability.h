#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"

#include <set>

namespace wend::prover {

/// Something that an option asks for: a clause of its condition, or else the thing that it needs.
struct Precondition {
    const compiled::Option* option = nullptr;
    Scope scope;
    const compiled::Expr* clause = nullptr;
    ThingId needed = none;
};

/// What could happen in the *relaxed game*, where nothing that has been gained is ever lost and the player is
/// everywhere at once. Whatever cannot happen there cannot happen in the real one.
struct RelaxedReachability {
    /// By landmark.
    std::vector<bool> possible;
    bool mayWin = false;
    bool mayEnd = false;
    /// For each option that is within reach and can never run, the first precondition that stops it.
    std::vector<Precondition> obstacles;
    /// The preconditions of the options that can come to run, as a guide to what is worth doing.
    std::vector<Precondition> preconditions;
};

/// From the start of the game.
RelaxedReachability relaxedReachabilityOf(const Program& program, const Landmarks& landmarks,
                                          const std::set<const compiled::Option*>& waived = {});
/// From a position in play. The preconditions of the options in `waived` are taken as met.
RelaxedReachability relaxedReachabilityOf(const World& world, const Landmarks& landmarks,
                                          const std::set<const compiled::Option*>& waived = {});

} // namespace wend::prover
