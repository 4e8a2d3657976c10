#pragma once

#include "editor/document/document.h"

class QWidget;

namespace wend {

/// Document::saveAs. If copying the pictures and sounds takes more than a moment, a dialog shows how far it has got.
/// Gives false if the author cancels there, which like a failure changes nothing. Throws InputError.
bool saveWithProgress(Document& document, const QString& path, IfChanged ifChanged, QWidget* window);

} // namespace wend
