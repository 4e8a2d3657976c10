#pragma once

#include "runtime/rules/play.h"

#include <functional>

/// The lines by which histories and walkthroughs record a play-test's shortcuts: `jump`, `set`, `put` and `timer`.
namespace wend {

bool isShortcut(std::string_view line);
/// The step that such a line stands for. Throws InputError.
std::function<void(Play&)> parseShortcut(const Program& program, std::string_view line);

} // namespace wend
