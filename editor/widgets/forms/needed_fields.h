#pragma once

#include "editor/document/edits/project.h"

namespace wend {

/// Whether most elements like this one, as it stands now, need a field that is not among the primary ones: a price for
/// what can be carried in a game with shops, say. A form shows such a field without being asked.
bool isUsuallyNeeded(const Project& project, const Address& address, const model::Field& field);

bool isFoeInEncounter(const Project& project, const model::Element& thing);

} // namespace wend
