#pragma once

#include "runtime/rules/play.h"

/// Runs what authors attach to things: actions, and the text and effects of exits, choices, rules and routines.
namespace wend {

/// Whether it has used up its `once`.
bool isSpent(const Play& play, const compiled::Option& option, ThingId owner);
/// Uses up its `once`, shows its text, and runs its effects.
void runOption(Play& play, const compiled::Option& option, Scope scope);
void runAction(Play& play, const compiled::Action& action, Scope scope);

/// Runs one action for an event if it applies at this moment. Gives whether it ran.
bool tryAction(Play& play, const compiled::Action& action, Scope scope);
/// Runs an entity's actions for an event, after the built-in change.
void fireEvent(Play& play, Event event, Scope scope);
/// Runs the first `instead` action that holds. Gives whether there was one.
bool runInstead(Play& play, Event event, Scope scope);
/// Whether runInstead would find one. It changes nothing.
bool hasInstead(Play& play, Event event, Scope scope);

/// The event that a built-in move sets off, or Choice for the others.
Event eventOf(Verb verb);

} // namespace wend
