#pragma once

#include "runtime/base/json.h"

namespace wend::format {

/// Rewrites a parsed project of any released format as today's, so that it reads and plays as it did.
/// Throws InputError if it is no project, or is from a later Wend.
void migrate(Json& project);

} // namespace wend::format
