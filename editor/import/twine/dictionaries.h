#pragma once

#include "editor/import/twine/rewriting.h"

namespace wend::importing::twine {

/// A Map, or an object whose keys are worked out in play, becomes a list of keys and a list of values.
void splitDictionaries(Rewriting& story);

} // namespace wend::importing::twine
