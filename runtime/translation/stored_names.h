#pragma once

#include "runtime/program/program.h"

#include <string>
#include <unordered_map>

namespace wend::translation {

/// A formula that stores `name(x)`, `the(x)` or `a(x)` stores the source's words, so that play is the same in every
/// language. This gives what a reader of the translated game is shown for each. It is empty if no formula asks for
/// them.
std::unordered_map<std::string, std::string> storedNamesOf(const Program& translated);

} // namespace wend::translation
