#pragma once

#include "editor/widgets/picks/pick_maker.h"

/// What a picker offers for a field, by the field's type.
namespace wend {

/// The project's pictures, and any other file.
Picks picturePicks(Workspace& workspace, const StorePick& store);
/// Whether a field's value is picked from a list.
bool isPicked(const model::Field& field);
/// For such a field. The pick is stored in all of the elements, and what is offered fits the first.
Picks fieldPicks(Workspace& workspace, const std::vector<Address>& addresses, const model::Field& field);

} // namespace wend
