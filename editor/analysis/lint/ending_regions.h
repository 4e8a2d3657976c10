#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Locations inside one that is sure to end the game as it is entered. A region is entered before what it holds, so
/// nobody gets to read them. In a story, also the choices of such a scene, which nobody gets to take.
std::vector<Problem> findLocationsInEndings(const Program& program);

} // namespace wend
