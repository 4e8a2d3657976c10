#pragma once

#include "editor/export/book/sections/sections.h"

/// Both leave the first section first.
namespace wend::book {

/// Where a section has one way on, and no other way leads there, the two become one.
void joinSingleWays(std::vector<Section>& sections);

/// Puts them in an order that the seed decides, and in which, if that can be found, none leads to the next.
void shuffle(std::vector<Section>& sections, std::uint32_t seed);

} // namespace wend::book
