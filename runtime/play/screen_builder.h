#pragma once

#include "runtime/play/screen.h"
#include "runtime/rules/offers.h"

namespace wend {

/// Fills in an empty offer.
void describeOffer(Play& play, const Possibility& possibility, Offer& offer);
/// Fills in a screen, apart from its passage and its interactions. It changes nothing, but can throw ScriptError.
void buildScreen(Play& play, const Situation& situation, Screen& screen);
/// Turns the targets of a passage's links into commands, and drops those that the screen does not offer.
void resolveLinks(Play& play, const Situation& situation, const Screen& screen, Passage& passage);

/// Sets the stack of interactions. `focus` is what the player has opened: entities, or the inventory.
void buildInteractions(Play& play, const std::vector<ThingId>& focus, Screen& screen);
/// What to list for the interaction on top.
std::vector<MenuItem> buildMenu(Play& play, const Situation& situation, const Screen& screen);

/// A move's label, with the name of its entity where the label alone would not say.
std::string fullLabel(Play& play, const Move& move, const Offer& offer);

Stat statOf(Play& play, Index variable);

/// For a condition that only decides what the reader is shown. One that cannot be worked out holds, and fails no move.
bool isShown(World& world, const compiled::Formula* condition);

/// The one that the player chose, or else the author's, which may be empty.
std::string protagonistName(const World& world);

} // namespace wend
