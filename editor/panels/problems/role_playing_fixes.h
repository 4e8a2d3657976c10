#pragma once

#include "editor/panels/problems/fixes.h"

#include <optional>

namespace wend {

/// The cure for an empty encounter, a bad argument, or a circle of formulas or calls.
std::optional<Fix> rolePlayingFixFor(const Project& project, const Problem& problem);

} // namespace wend
