#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Warnings for links to a move that the game does not have where the link is shown, so that they would always be
/// plain words. Conditions are taken to be able to hold. The game must have no errors.
std::vector<Problem> findDeadLinks(const Program& program);

} // namespace wend
