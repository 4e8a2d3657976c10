#pragma once

#include "editor/document/edits/project.h"

namespace wend {

struct Usage {
    FieldAddress field;
    /// It changes the thing during play, and does not only ask about it or lead to it.
    bool writes = false;
};

/// Every field that names the id, whether or not anything has it, with the writes first.
std::vector<Usage> usagesOf(const Project& project, const std::string& id);

} // namespace wend
