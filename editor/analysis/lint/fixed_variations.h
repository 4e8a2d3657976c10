#pragma once

#include "runtime/program/program.h"

namespace wend {

/// Warnings for `{once}`, `{cycle}` and `{shuffle}` in the words of a choice, or in its reason for being locked. Those
/// are worked out for every screen without being counted as shown, so they never move on.
std::vector<Problem> findFixedVariations(const Program& program);

} // namespace wend
