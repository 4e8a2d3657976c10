#pragma once

#include "editor/importers/draft/draft.h"
#include "editor/importers/twine/story.h"

namespace wend::importing::twine {

/// Pictures that the story names are copied from `folder`, and from nowhere outside it.
void convertStory(const Story& story, const QString& folder, Draft& draft);

} // namespace wend::importing::twine
