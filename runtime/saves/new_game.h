#pragma once

#include "runtime/state/world.h"

/// A save holds what differs from a new game, and is laid over a new game when it is loaded.
namespace wend {

/// The world when the opening has run with this seed. After a script error it is bare, as it then is for the player.
World newGame(const Program& program, std::uint32_t seed);

/// That world and, if the opening rolls dice, the worlds for its lowest and highest rolls. What is not the same in all
/// of them is the player's own luck, which no later version of the game may roll again.
std::vector<World> possibleNewGames(const Program& program, std::uint32_t seed);

} // namespace wend
