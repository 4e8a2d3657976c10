#pragma once

#include "editor/document/edits/edit.h"

/// Walkthroughs and links name things by the ids of moves, such as `go north` and `do door unlock`.
namespace wend {

/// Call just before an element takes a new id. It rewrites the walkthroughs, and for an exit, an action or a choice
/// also the links in texts; model::replaceMentions covers the links to a record.
void renameInMoves(Edit& edit, const Address& address, const std::string& id);

} // namespace wend
