#pragma once

#include "runtime/state/world.h"

/// The state by ids, so that it outlives changes to the game.
namespace wend {

/// Variables, values and entities that are as a new game has them are left out.
Json describeState(const World& world);

/// Replaces a world's state by a new game's, with the described state laid over it. What the game no longer has is
/// dropped, with a notice in the result. Throws InputError for damage.
std::vector<std::string> restoreState(World& world, const Json& state);

/// Equal but for what only varies the prose.
bool playsTheSame(const State& a, const State& b);

/// An anchor by its place and ordinal, as format 1 saves name it.
std::string anchorKey(const Program& program, Index anchor);

/// The format of saves and of described states. A state in format 1 does not say so.
constexpr int saveFormat = 2;
inline constexpr auto stageNames =
    std::to_array<std::string_view>({"arriving", "offering", "closing", "facing", "moved", "exposed", "guarded"});

} // namespace wend
