#pragma once

#include "runtime/model/element.h"

namespace wend::format {

/// The format that a parsed project says it is in. Throws InputError if it is no project, or is from a later Wend.
int versionOf(const Json& project);

/// Rewrites an element that was read from a file in that format, and all inside it, so that it reads and plays today as
/// it did then.
void migrate(model::Element& element, int version);

} // namespace wend::format
