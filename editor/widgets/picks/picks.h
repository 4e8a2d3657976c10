#pragma once

#include "editor/widgets/picks/pick_maker.h"
#include "runtime/program/value.h"

/// What a picker offers where a name is wanted. Each offers only what fits, and can make what is missing.
namespace wend {

/// `context` is the element that holds the reference, which decides what `self` and a line's id can be.
Picks referencePicks(Workspace& workspace, const Address& context, model::Targets targets, const StorePick& store);
/// Variables and values; with `things`, entities and locations too.
Picks subjectPicks(Workspace& workspace, const Address& context, bool things, const StorePick& store);
/// The quests, and their objectives.
Picks objectivePicks(Workspace& workspace, const StorePick& store);
/// What a text can show: the subjects that have a value, and the character and the time.
Picks valuePicks(Workspace& workspace, const Address& context, const StorePick& store);
/// The types that an effect's target can have.
Types typesChangedBy(const model::Effect& effect);

} // namespace wend
