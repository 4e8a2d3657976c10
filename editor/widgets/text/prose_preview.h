#pragma once

#include "editor/document/edits/project.h"

#include <QString>

namespace wend {

/// A text as rich text, close to how a player sees it. There is no game in progress, so each `{if}` shows its
/// branches side by side, and a variable its starting value.
QString previewOf(const Project& project, const std::string& source);

} // namespace wend
