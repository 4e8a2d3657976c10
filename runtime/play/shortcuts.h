#pragma once

#include "runtime/rules/play.h"

/// What a play-test may do that a player cannot. Each is a step as those of rules/step.h are, and takes no turn.
namespace wend {

/// A jump leaves any dialogue, fight, question or ending. It travels, so `leave` and `enter` actions run.
void jumpTo(Play& play, ThingId location);
/// Goes to where the partner is, if that is a location. With no partner, takes the first entity that has the dialogue.
void jumpToLine(Play& play, Index dialogue, Index node, ThingId partner);
/// Goes to where the foe is, or fetches one that is in no location.
void jumpToFight(Play& play, ThingId foe);

/// Whether `overwrite` can set it: a variable, a value, `turn`, or a call of visible, using, destroyed or visits.
bool isOverwritable(const compiled::Expr& target);
/// These change the state and run no actions.
void overwrite(Play& play, const compiled::Expr& target, const compiled::Expr& value);
void relocate(Play& play, ThingId entity, ThingId holder);
/// With no turns, the timer is cancelled.
void resetTimer(Play& play, std::size_t timer, std::optional<int> turns);

} // namespace wend
