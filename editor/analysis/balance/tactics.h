#pragma once

#include "runtime/rules/offers.h"

#include <optional>

namespace wend::balance {

/// What a sensible player does next in the open fight: the attack, ability or thing that looks best one round ahead
/// with average dice. Health counts for little until it runs low. It never defends or flees, and gives nothing if there
/// is no other move. The world is left as it was.
std::optional<Move> sensibleMove(World& world, const Situation& situation, double fullHealth);

} // namespace wend::balance
