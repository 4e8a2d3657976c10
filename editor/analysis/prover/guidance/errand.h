#pragma once

#include "editor/analysis/prover/guidance/real_player.h"
#include "editor/analysis/prover/symbolic/story_solution.h"

#include <functional>
#include <optional>
#include <vector>

namespace wend::prover {

/// A plan of the story game, to be carried out in the real one.
struct Errand {
    Plan plan;
    /// The step that is only a *probe*: it must lead into `trap`, and is then taken back. The steps after it show that
    /// the goal could still be reached before it.
    std::optional<std::size_t> probe;
    const Region* trap = nullptr;
    /// Whether the real game has come to the goal, which it must not before the probe.
    std::function<bool(RealPlayer&)> isDone;
};

/// The real moves that carry out an errand, from the opening on.
struct RealPlay {
    struct Step {
        RealMove move;
        bool isProbe = false;
        /// The plan did not call for it.
        bool isDetour = false;
    };

    std::vector<Step> steps;

    /// Up to and with the probe, or else all but the probe.
    std::vector<std::string> lines(const Program& program, bool endsWithProbe) const;
};

/// Looks for real play that keeps to a plan, with the rolls, rests and detours that it takes to survive it. Gives
/// nothing if it finds none, which proves nothing.
std::optional<RealPlay> carryOut(const Program& real, StorySolution& solution, const Errand& errand,
                                 const Budget& budget);

/// Leaves out the steps that the errand can do without, as far as the time allows.
void shorten(RealPlay& play, const Program& real, StorySolution& solution, const Errand& errand, const Budget& budget);

} // namespace wend::prover
