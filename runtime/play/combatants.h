#pragma once

#include "runtime/play/screen.h"
#include "runtime/rules/offers.h"

#include <string_view>

/// What the screen shows of encounters, abilities and statuses.
namespace wend {

/// Fills in the combatants, the statuses and the target, which stays as it is while that foe stands.
void addCombatants(Play& play, Screen& screen);

/// Fills in an offer's note and its aim.
void annotateOffer(Play& play, const Possibility& possibility, Offer& offer);

/// Gives false, and changes nothing, unless the id is that of a foe who stands.
bool chooseTarget(Screen& screen, std::string_view id);

/// Runs the engine's sentences together, so that a round is one paragraph. One that starts in bold stays apart.
void joinReports(Passage& passage);

/// Where a move goes in an encounter's menu: attacks first, and the ways of not fighting last.
int rankInEncounter(const Program& program, const Move& move);

} // namespace wend
