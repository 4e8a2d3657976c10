#pragma once

#include "editor/manuscript/galley.h"

namespace wend::manuscript {

/// Changes a text's markup so that it reads like `corrected`, which must have as many markers. Its logic and comments
/// stay, what the corrections leave alone keeps its spelling, and whatever was typed stays text. The result is read
/// again to make sure of that; nothing if no markup can say it, as with emphasis in a picture's caption.
std::optional<std::string> rewritten(std::string_view source, Markup markup, const Galley& corrected);

} // namespace wend::manuscript
