#pragma once

#include "editor/map/map_scene.h"

namespace wend {

/// Paints a location or a sticky note, with its top left at the origin.
void paintMapCard(QPainter& painter, const Workspace& workspace, const MapScene& map, RecordKey key,
                  const canvas::Node& node, bool inDetail);

} // namespace wend
