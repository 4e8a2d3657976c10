#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"

#include <set>

namespace wend::proof {

/// An option within reach whose demand can never be met: a part of its condition, or else the thing that it needs.
struct Obstacle {
    const compiled::Option* option = nullptr;
    Scope scope;
    const compiled::Expr* unmet = nullptr;
    ThingId lacking = none;
};

/// What could happen in a kinder game, where nothing that has been gained is ever lost and the player is everywhere
/// at once. Whatever cannot happen there cannot happen in the real one.
struct Prospects {
    /// By landmark.
    std::vector<bool> possible;
    bool mayWin = false;
    bool mayEnd = false;
    std::vector<Obstacle> obstacles;
    /// The demands of the options that can come to run, as a guide to what is worth doing.
    std::vector<Obstacle> demands;
};

/// From the start of the game.
Prospects prospectsOf(const Program& program, const Landmarks& landmarks,
                      const std::set<const compiled::Option*>& waived = {});
/// From a position in play. The demands of the options in `waived` are taken as met.
Prospects prospectsOf(const World& world, const Landmarks& landmarks,
                      const std::set<const compiled::Option*>& waived = {});

} // namespace wend::proof
