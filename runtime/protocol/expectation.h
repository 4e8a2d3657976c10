#pragma once

#include "runtime/play/session.h"

namespace wend {

/// Checks what follows `expect` in a walkthrough. Throws InputError, saying what was found instead.
void expect(const Session& session, std::string_view expectation);

} // namespace wend
