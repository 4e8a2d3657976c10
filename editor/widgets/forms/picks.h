#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/picker.h"
#include "runtime/program/value.h"

/// What a picker offers for each sort of field. Each offers only what fits, and can make what is missing.
namespace wend {

/// Stores a picked id. It runs inside the edit that makes a new element, so both are one undo step.
using StorePick = std::function<void(Edit&, const std::string& id)>;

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
/// The project's pictures, and any other file.
Picks picturePicks(Workspace& workspace, const StorePick& store);
/// Whether a field's value is picked from a list.
bool isPicked(const model::Field& field);
/// For such a field. The pick is stored in all of the elements, and what is offered fits the first.
Picks fieldPicks(Workspace& workspace, const std::vector<Address>& addresses, const model::Field& field);
/// What to show for such a field's value.
QString optionWords(const model::Field& field, const std::string& option);

} // namespace wend
