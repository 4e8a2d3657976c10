#pragma once

#include "runtime/model/elements.h"

namespace wend::importing {

/// Other tools draw smaller cards. This enlarges the whole arrangement by the least that gives ours room, to at most
/// twice its size.
void spreadOut(const std::vector<model::Location*>& locations);

} // namespace wend::importing
