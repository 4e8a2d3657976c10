#pragma once

#include "editor/document/edits/project.h"

namespace wend {

/// The link into the manual that explains an element; empty if there is none.
QString topicOf(const Project& project, const Address& address);

} // namespace wend
