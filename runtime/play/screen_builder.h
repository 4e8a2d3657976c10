#pragma once

#include "runtime/play/screen.h"
#include "runtime/rules/offers.h"

namespace wend {

/// Fills in a screen, apart from its passage's words and its interactions, and turns the targets of the passage's
/// links into commands. It changes nothing, but can throw ScriptError.
void buildScreen(Play& play, const Situation& situation, Screen& screen);

/// Sets the stack of interactions. `focus` is what the player has opened: entities, or the inventory.
void buildInteractions(Play& play, const std::vector<ThingId>& focus, Screen& screen);
/// What to list for the interaction on top.
std::vector<MenuItem> buildMenu(Play& play, const Situation& situation, const Screen& screen);

/// A move's label, with the name of its entity where the label alone would not say.
std::string fullLabel(Play& play, const Move& move, const Offer& offer);

} // namespace wend
