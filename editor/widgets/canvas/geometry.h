#pragma once

#include "editor/widgets/canvas/scene.h"

#include <optional>

// Where edges run, in the scene's coordinates. Painting and hit testing both ask here, so they agree.
namespace wend::canvas {

/// A node can be pulled this far beyond its region's border, stretching it, before it comes out.
constexpr double regionSlack = 190;
/// An edge longer than this crosses the map, and is not steered round cards.
constexpr double longEdge = 1500;

double distanceToSegment(QPointF point, QPointF a, QPointF b);
/// The part of a line inside a rectangle.
std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect);

/// The course of an edge: a cubic Bézier curve, which is often a straight line.
struct Curve {
    QPointF start;
    QPointF startControl;
    QPointF endControl;
    QPointF end;
    bool isStraight = false;

    QPointF at(double t) const;
    QPainterPath path() const;
    double distanceTo(QPointF point) const;
};

/// It bends round cards that are in the way, unless the edge is very short or very long.
Curve curveOf(const Scene& scene, const Edge& edge);
/// Whether the edge's course could touch the rectangle. It is much cheaper than curveOf.
bool mayCross(const Scene& scene, const Edge& edge, const QRectF& rect);

QPointF portPosition(const Node& node, int port);
/// A point of a rectangle's border: (1, 0) is the middle of its right side, and (1, -1) its top right corner.
QPointF sidePosition(const QRectF& rect, QPoint side);

} // namespace wend::canvas
