#pragma once

#include "editor/document/edits/edit.h"

namespace wend {

/// Moves what an entity could share with others to a new kind, and makes the entity one of that kind. Its name, its
/// place and how it starts stay its own, and it plays as before.
RecordKey makeKindFrom(Edit& edit, RecordKey entity);

} // namespace wend
