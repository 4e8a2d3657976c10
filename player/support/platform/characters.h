#pragma once

#include <functional>

namespace wend::platform {

/// Runs `work` on this thread so that a C library can turn a wide name in any script into a narrow one. Unix converts
/// by the user's locale, which may hold only ASCII.
void withEveryScript(const std::function<void()>& work);

} // namespace wend::platform
