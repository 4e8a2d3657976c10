#pragma once

#include "editor/canvas/canvas.h"
#include "editor/document/workspace.h"

namespace wend {

/// Asks for a file, and writes the map to it as PNG, SVG or PDF.
void askToExportMap(canvas::Canvas& canvas, Workspace& workspace);

} // namespace wend
