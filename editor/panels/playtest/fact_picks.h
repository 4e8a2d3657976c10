#pragma once

#include "editor/analysis/replay/facts.h"
#include "editor/panels/playtest/playtest.h"
#include "editor/widgets/sentences/picker.h"

namespace wend::playtest {

/// What a picker offers for changing a fact of the play. Each pick puts shortcuts in at the present position.
Picks picksForFact(Playtest& playtest, World& world, const Fact& fact);
/// Every portable entity that is not carried, to put in the inventory.
Picks picksForInventory(Playtest& playtest, World& world);

} // namespace wend::playtest
