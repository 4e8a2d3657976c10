#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Locations inside one that is sure to end the game as it is entered. A region is entered before what it holds, so
/// nobody gets to read them.
std::vector<Problem> findLocationsInEndings(const Program& program);

} // namespace wend
