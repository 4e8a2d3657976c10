#pragma once

#include "editor/import/common/draft/draft.h"

#include <string>
#include <vector>

namespace wend::importing::yarn {

/// Makes a dialogue a game by itself: adds a location that opens it, and afterwards offers each of its openings.
/// `chooser` is the variable that takes the title of the one to play; empty if there is only one.
void addStage(Draft& draft, const std::string& dialogue, const std::vector<std::string>& openings,
              const std::string& chooser);

} // namespace wend::importing::yarn
