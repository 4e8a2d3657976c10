#pragma once

#include "runtime/rules/play.h"

/// The changes that can happen to an entity. Each makes the change and then runs the entity's actions for it, and
/// each does nothing to one that is destroyed or is so already.
namespace wend {

/// Runs no `take` or `drop` actions. Fails the move if the entity would end up inside itself.
void moveEntity(Play& play, ThingId entity, ThingId holder);
void setVisible(Play& play, ThingId entity, bool visible);
void destroy(Play& play, ThingId entity);
void use(Play& play, ThingId entity);
void unuse(Play& play, ThingId entity);
void take(Play& play, ThingId entity);
void drop(Play& play, ThingId entity);

/// Unuses what the protagonist has in use that lies in another location than `destination`, unless it is among
/// `companions` or inside one, and any stack that has run out. Gives whether there was any.
bool unuseLeftBehind(Play& play, ThingId destination, std::span<const ThingId> companions = {});

/// Whether more can be added to a stack without fetching it from where it was left.
bool canRestock(const Play& play, ThingId stack);
/// Adds to a stack, and puts it in the inventory if it is not carried.
void restock(Play& play, ThingId stack, double count);

} // namespace wend
