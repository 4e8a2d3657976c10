#pragma once

#include "editor/import/common/draft/draft.h"
#include "editor/import/twine/story.h"

namespace wend::importing::twine {

/// Pictures that the story names are copied from `folder`, and from nowhere outside it.
void convertStory(const Story& story, const QString& folder, Draft& draft);

} // namespace wend::importing::twine
