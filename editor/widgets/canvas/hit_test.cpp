#include "editor/widgets/canvas/hit_test.h"

#include "editor/widgets/canvas/geometry.h"
#include "editor/widgets/canvas/scene_painter.h"

namespace wend::canvas {
namespace {

using Part = Hit::Part;

constexpr double grabPixels = 9;

QPoint sideAt(const QRectF& rect, QPointF at) {
    constexpr double cornerReach = 12;
    const QPointF offset = at - rect.center();
    const double inX = rect.width() / 2 - std::abs(offset.x());
    const double inY = rect.height() / 2 - std::abs(offset.y());
    const bool isCorner = inX < cornerReach && inY < cornerReach;
    const QPoint corner(offset.x() < 0 ? -1 : 1, offset.y() < 0 ? -1 : 1);
    if (isCorner) {
        return corner;
    }
    return inX < inY ? QPoint(corner.x(), 0) : QPoint(0, corner.y());
}

bool hitsNode(const Node& node, double zoom, Hit& hit) {
    // From far out a card is too small to have a rim.
    const double outer = node.shape == Node::Shape::Note || zoom < farZoom ? 0 : grabPixels / zoom;
    if (!node.exists() || !node.rect.adjusted(-outer, -outer, outer, outer).contains(hit.at)) {
        return false;
    }
    const double inner = node.isRegion() ? 0 : outer / 2;
    hit.part = node.rect.adjusted(inner, inner, -inner, -inner).contains(hit.at) ? Part::Body : Part::Rim;
    hit.side = sideAt(node.rect, hit.at);
    for (int port = 0; port < std::ssize(node.ports); ++port) {
        const QPointF offset = hit.at - portPosition(node, port);
        if (std::abs(offset.y()) <= portRowHeight / 2 && (hit.part == Part::Body || offset.x() > -outer)) {
            hit.port = port;
            hit.part = offset.x() > -outer * 1.3 ? Part::Port : Part::Body;
        }
    }
    return true;
}

bool hitsEdge(const Scene& scene, double zoom, Hit& hit) {
    double nearest = 6 / zoom;
    const QRectF point(hit.at, QSizeF());
    std::vector<QRectF> labels;
    for (int owner = 0; owner < std::ssize(scene.edges()); ++owner) {
        for (std::size_t i = 0; i < scene.edges()[owner].size(); ++i) {
            const Edge& edge = scene.edges()[owner][i];
            const bool hasLabel = zoom >= detailZoom && !edge.label.isEmpty();
            if (!mayCross(scene, edge, hasLabel ? point + labelReach : point)) {
                continue;
            }
            const Curve curve = curveOf(scene, edge);
            double distance = curve.distanceTo(hit.at);
            if (hasLabel && distance < labelReach.left()) {
                const QRectF label = labelRect(scene, edge, curve, labels);
                if (!label.isNull()) {
                    labels.push_back(label);
                }
                // It is painted over every line.
                distance = label.contains(hit.at) ? -1 : distance;
            }
            if (distance < nearest) {
                nearest = distance;
                hit.part = Part::Edge;
                hit.edge = {owner, i};
            }
        }
    }
    return hit.part == Part::Edge;
}

} // namespace

Hit hitTest(const Scene& scene, QPointF at, double zoom, EdgeId selectedEdge) {
    Hit hit;
    hit.at = at;
    NodeId onBorder = noNode;
    int depth = -1;
    for (const auto& [id, region] : scene.regions()) {
        const double reach = 5 / zoom;
        if (region.border.bounds().adjusted(-reach, -reach, reach, reach).contains(at)) {
            if (region.border.distanceTo(at) < reach) {
                onBorder = id;
            }
            if (region.depth > depth && region.border.contains(at)) {
                depth = region.depth;
                hit.region = id;
            }
        }
    }
    if (const Edge* edge = scene.edge(selectedEdge); edge && edge->style != Edge::Style::Indirect) {
        const Curve curve = curveOf(scene, *edge);
        for (const auto& [end, part] : {std::pair(curve.end, Part::EdgeEnd), std::pair(curve.start, Part::EdgeStart)}) {
            if (QLineF(end, at).length() <= (grabPixels + 2) / zoom && (part == Part::EdgeEnd || edge->port < 0)) {
                hit.part = part;
                hit.edge = selectedEdge;
                return hit;
            }
        }
    }
    for (const RegionTitle& title : regionTitles(scene, {at, QSizeF()}, zoom)) {
        if (title.rect.contains(at)) {
            hit.part = Part::Body;
            hit.node = title.region;
            return hit;
        }
    }
    // Last to first, since later nodes are painted over earlier ones.
    for (auto id = static_cast<NodeId>(scene.nodes().size()) - 1; id >= 0; --id) {
        if (hitsNode(scene.nodes()[id], zoom, hit)) {
            hit.node = id;
            return hit;
        }
    }
    if ((zoom < farZoom || !hitsEdge(scene, zoom, hit)) && onBorder != noNode) {
        hit.part = Part::Body;
        hit.node = onBorder;
    }
    return hit;
}

} // namespace wend::canvas
