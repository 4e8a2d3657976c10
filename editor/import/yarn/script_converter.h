#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/yarn/script.h"

namespace wend::importing::yarn {

/// The whole script becomes one dialogue, since its nodes jump to each other.
void convertScript(Script script, Draft& draft);

} // namespace wend::importing::yarn
