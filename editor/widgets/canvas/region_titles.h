#pragma once

#include "editor/widgets/canvas/scene.h"

#include <QFont>

namespace wend::canvas {

struct RegionTitle {
    NodeId region = noNode;
    QRectF rect;
};

/// The titles of the regions round a view. From far out they keep a size that can be read, and so need more room
/// than they have: a region's steps up over those of regions inside it, and one that meets another's is left out.
std::vector<RegionTitle> regionTitles(const Scene& scene, const QRectF& view, double zoom);

/// Of one size in the scene, as the cards are, since the zoom follows the font.
QFont regionTitleFont();

} // namespace wend::canvas
