#pragma once

#include "editor/import/twine/fragments.h"

namespace wend::importing::twine {

/// A passage or a widget that ends by running itself again, for as long as a condition holds, becomes a Loop.
void lowerTailRecursion(Fragment& fragment);

} // namespace wend::importing::twine
