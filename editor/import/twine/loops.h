#pragma once

#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {

/// Makes each Each a Loop that counts through its list.
void lowerForEach(Lowering& story);

/// Writes out, round by round, the loops that are short or that hold links. Each other Loop is left with one block,
/// to become a routine that calls itself.
void unrollLoops(Lowering& story);

} // namespace wend::importing::twine
