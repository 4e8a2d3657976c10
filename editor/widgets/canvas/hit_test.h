#pragma once

#include "editor/widgets/canvas/graph.h"

namespace wend::canvas {

/// The ends of `selectedEdge` can be grabbed. Tolerances are in pixels, whatever the zoom.
Hit hitTest(const Scene& scene, QPointF at, double zoom, EdgeId selectedEdge = {});

} // namespace wend::canvas
