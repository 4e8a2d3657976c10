#pragma once

#include "runtime/state/world.h"

/// The state by ids, so that it outlives changes to the game.
namespace wend {

Json describeState(const World& world);

/// Puts a described state into a world that has not been played. What the game no longer has is dropped, with a
/// notice in the result; what is new keeps its default. Throws InputError for damage.
std::vector<std::string> restoreState(World& world, const Json& state);

/// Equal but for what only varies the prose.
bool playsTheSame(const State& a, const State& b);

/// How a save names an anchor, and the stages of an encounter.
std::string anchorKey(const Program& program, Index anchor);
inline constexpr auto stageNames =
    std::to_array<std::string_view>({"arriving", "offering", "closing", "facing", "moved", "exposed", "guarded"});

} // namespace wend
