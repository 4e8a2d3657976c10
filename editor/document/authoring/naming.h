#pragma once

#include "editor/document/edits/edit.h"

#include <QString>

/// An id follows its name until the author sets it. Nothing records who set it: an id follows for as long as it is
/// the one that its name would give.
namespace wend {

/// Call it once a name, a label or the words of a line have changed from `former`. The id changes as renameId changes
/// it. One that a rename cannot follow, such as an id that a variable holds as a text, stays as it is.
void followName(Edit& edit, const Address& address, const Json& former);

/// Sets the name that the author has finished typing, and lets the id follow.
void commitName(Edit& edit, RecordKey key, const QString& name);

} // namespace wend
