#pragma once

#include "editor/export/book/sections/graph.h"
#include "editor/export/book/sections/sections.h"

namespace wend::book {

/// Whether it is a plain sum of dice that shops sell.
bool isOfRealDice(const Throw& dice);

/// A way with no label, whose roll leads to each of the sections as often as the throw does. `sections` has one for
/// each of the throw's results. The game's own dice are kept if they are real; otherwise one with six sides is
/// preferred. Gives nothing if the odds take more than nine digits.
std::optional<Way> rollFor(const Throw& dice, const std::vector<Index>& sections);

} // namespace wend::book
