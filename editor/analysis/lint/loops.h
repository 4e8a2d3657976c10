#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Warnings for steps that lead round in a circle with no condition or choice to break it: locations that send the
/// player on as they are entered, routines that call each other, and lines of dialogue. The game must have no errors.
std::vector<Problem> findLoops(const Program& program);

} // namespace wend
