#pragma once

#include <QPoint>

#include <vector>

namespace wend::canvas {

struct LayoutNode {
    struct Link {
        int to = 0;
        /// Which way `to` should lie; null for any.
        QPoint bearing;
    };

    /// Indices are into the same list. A node that is another's parent is a region, and gets no position of its own.
    int parent = -1;
    std::vector<Link> links;
};

/// The room that the layout gives each card, with the space round it.
constexpr QPoint layoutPitch(240, 160);

/// Gives each card's top left, from (0, 0). A linked card lies the way that its link points wherever there is room,
/// no two overlap, and each region's cards keep to a rectangle that no other card enters.
std::vector<QPoint> layOutOnGrid(const std::vector<LayoutNode>& nodes);

} // namespace wend::canvas
