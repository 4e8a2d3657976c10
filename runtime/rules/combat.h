#pragma once

#include "runtime/rules/play.h"

namespace wend {

void beginFight(Play& play, Encounter fight);
void attack(Play& play);
void defend(Play& play);
void flee(Play& play);
/// The foe's answer to the move just made, which closes the round.
void finishRound(Play& play);

/// Destroys a foe whose health has run out, or ends the open combat if it is won, lost or has no foe left.
/// Gives whether it did any of that.
bool resolveCombat(Play& play);
/// Whether a fight with this foe or encounter has just been won.
bool isOvercome(const World& world, ThingId foe);
bool isOutOfHealth(Play& play);

} // namespace wend
