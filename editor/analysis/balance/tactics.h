#pragma once

#include "runtime/rules/offers.h"

#include <optional>

namespace wend::balance {

/// What a sensible player does next in the open fight: the attack, ability or thing that looks best one round ahead
/// with average dice. Health counts for little until it runs low. To defend or to cure a status pays only later, so
/// those are played out, and made if they end better. It flees rather than fall in this round, and gives nothing if
/// there is no move to make. The world is left as it was.
std::optional<Move> sensibleMove(World& world, const Situation& situation, double fullHealth);

bool hasWon(const World& world, ThingId foe);

} // namespace wend::balance
