#pragma once

#include "editor/panels/problems/fixes.h"

namespace wend {

/// For a link that can never be followed, or that names nothing. Nothing for any other problem.
std::optional<Fix> linkFixFor(const Project& project, const Problem& problem);

} // namespace wend
