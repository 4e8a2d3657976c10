#pragma once

#include "editor/import/twine/fragments.h"

namespace wend::importing::twine {

/// Rewrites what Wend lacks in terms of more variables: a widget's arguments, objects, loops, whether a variable is
/// set at all, and the emptying of temporary ones. It also takes the styling out of texts.
void lowerVariables(std::deque<Fragment>& fragments, Format format);

} // namespace wend::importing::twine
