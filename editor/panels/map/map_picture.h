#pragma once

#include "editor/panels/map/map_graph.h"

namespace wend {

/// Asks for a file, and writes the map to it as PNG, SVG or PDF.
void askToExportMap(MapGraph& graph);

} // namespace wend
