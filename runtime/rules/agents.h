#pragma once

#include "runtime/rules/play.h"

/// Entities that move by themselves.
namespace wend {

/// Those in a location that would go with the protagonist.
std::vector<ThingId> followersAt(Play& play, ThingId location);
/// Moves to the protagonist those of the followers that are still where the journey began.
void bringAlong(Play& play, const std::vector<ThingId>& followers, ThingId from);
/// Gives every patrol and wanderer its step, at the end of a turn.
void moveRoamers(Play& play);

/// Moves an entity as its schedule says, unless the protagonist is talking to it or fighting it.
void keepAppointment(Play& play, ThingId entity, ThingId to);

} // namespace wend
