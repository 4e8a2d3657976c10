#pragma once

#include "editor/export/book/refusal/refusal.h"
#include "editor/export/book/sections/search.h"

#include <string>

namespace wend::book {

/// With what split the positions that the search has met.
Refusal refusalForSize(std::string verdict, const Search& search, const Program& program);

} // namespace wend::book
