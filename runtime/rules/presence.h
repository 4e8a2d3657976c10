#pragma once

#include "runtime/rules/play.h"

namespace wend {

bool isPresent(Play& play, ThingId entity);
/// In the inventory at any depth. An empty stack is not.
bool isCarried(const Play& play, ThingId entity);
bool isOpen(const Play& play, ThingId entity);
/// Visible, not an empty stack, and its `if` holds: present, if it is in the right place.
bool isManifest(Play& play, ThingId entity);

/// Adds the present entities that a location or the inventory holds, each followed by those inside it.
void collectPresent(Play& play, ThingId holder, std::vector<ThingId>& present);
/// Adds all that is carried at any depth, present or not.
void collectCarried(const Play& play, std::vector<ThingId>& carried);

double carriedWeight(const Play& play);

} // namespace wend
