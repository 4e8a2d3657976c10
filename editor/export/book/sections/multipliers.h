#pragma once

#include "editor/export/book/sections/search.h"

#include <string>

namespace wend::book {

/// Tells the author what split the positions that a search has met, the worst first, and what to do about it.
std::string multipliersOf(const Search& search, const Program& program);

} // namespace wend::book
