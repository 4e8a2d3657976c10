#pragma once

#include "editor/import/twine/lowering.h"

namespace wend::importing::twine {

/// A Map, or an object whose keys are worked out in play, becomes a list of keys and a list of values.
void splitDictionaries(Lowering& story);

} // namespace wend::importing::twine
