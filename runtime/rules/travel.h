#pragma once

#include "runtime/rules/play.h"

namespace wend {

/// Leaves, moves and enters, and ends any combat. Travelling to nowhere, as `previous` is at first, does nothing.
void travel(Play& play, ThingId destination);
void takeExit(Play& play, ThingId location, const compiled::Exit& exit);
/// Where an exit leads at this moment.
ThingId destinationOf(Play& play, ThingId location, const compiled::Exit& exit);

} // namespace wend
