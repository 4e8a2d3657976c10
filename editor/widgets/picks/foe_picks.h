#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/picker.h"

namespace wend {

/// What adds a line to an encounter's foes. The line is typed whole, as "3 goblins", and fills an empty one before it
/// adds another.
Picks foePicks(Workspace& workspace, const Address& encounter, const model::Field& foes);

} // namespace wend
