#pragma once

#include "player/terminal/typesetter.h"
#include "runtime/state/passage.h"

#include <limits>

namespace wend {

/// Prints a passage's paragraphs from `from` up to `to`, with what a terminal can do of their typography.
void printPassage(Typesetter& out, const Passage& passage, std::size_t from = 0,
                  std::size_t to = std::numeric_limits<std::size_t>::max());

} // namespace wend
