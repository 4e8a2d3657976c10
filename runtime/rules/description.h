#pragma once

#include "runtime/rules/play.h"

namespace wend {

/// Shows the location's name and description, and lists what is there that the description does not mention.
/// The names of present things become links.
void describeLocation(Play& play);
/// The same, even while the opening is held back.
void describeHere(Play& play);
void tellIntroIfDue(Play& play);
/// Describes the location if this move travelled or ran `look` since it was last shown.
void describeIfDue(Play& play);
/// Shows an entity's description, and what can be seen inside it.
void describeEntity(Play& play, ThingId entity);

} // namespace wend
