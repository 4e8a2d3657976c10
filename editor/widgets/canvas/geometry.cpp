#include "editor/widgets/canvas/geometry.h"

#include <QtMath>

namespace wend::canvas {
namespace {

constexpr double bendStep = 46;
constexpr double loopReach = 90;
/// No card fits in the way of an edge shorter than this.
constexpr double shortestDetour = 130;
constexpr int widestDetour = 4;

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

/// Where the line from a rectangle's centre to a point leaves it.
QPointF borderTowards(const QRectF& rect, QPointF point) {
    const QPointF offset = point - rect.center();
    const double reach =
        std::max(std::abs(offset.x()) / (rect.width() / 2 + 2), std::abs(offset.y()) / (rect.height() / 2 + 2));
    return reach > 1e-6 ? rect.center() + offset / reach : rect.center();
}

Curve straight(QPointF start, QPointF end) {
    return {start, (2 * start + end) / 3, (start + 2 * end) / 3, end, true};
}

Curve fromPort(QPointF start, const QRectF& from, const QRectF& to) {
    const QPointF entry(to.left() - 2, to.top() + std::min(to.height() / 2, 26.0));
    if (entry.x() > start.x() + 20) {
        const QPointF pull(std::clamp((entry.x() - start.x()) / 2, 30.0, 160.0), 0);
        return {start, start + pull, entry - pull, entry};
    }
    // Going back, it swings out far enough to clear its own card, and comes in from below, the right or above.
    const double drop = from.bottom() - start.y();
    if (to.top() < from.bottom()) {
        const QPointF end(to.right() - 40, to.bottom() + 2);
        const double floor = std::max(from.bottom(), to.bottom()) + loopReach;
        return {start,
                {start.x() + loopReach + drop / 2 + (from.x() - to.x()) / 4, floor - (from == to ? 50 : 0)},
                {end.x() + 40, floor},
                end};
    }
    const bool isUnder = to.right() > from.left();
    const QPointF end = isUnder ? QPointF(to.right() - 40, to.top() - 2) : QPointF(to.right() + 2, to.top() + 26);
    return {start, start + QPointF(loopReach + drop, drop + 30),
            end + (isUnder ? QPointF(30, -40) : QPointF(2 * loopReach, 0)), end};
}

Curve bent(const QRectF& from, const QRectF& to, int bend) {
    if (bend == 0) {
        return straight(borderTowards(from, to.center()), borderTowards(to, from.center()));
    }
    const QPointF offset = to.center() - from.center();
    const QPointF aside = QPointF(offset.y(), -offset.x()) / std::max(lengthOf(offset), 1.0) * bendStep * bend;
    const QPointF apex = from.center() + offset / 2 + aside;
    const QPointF start = borderTowards(from, apex);
    const QPointF end = borderTowards(to, apex);
    return {start, start + (apex - start) * 2 / 3, end + (apex - end) * 2 / 3, end};
}

/// Whether it passes behind a card, where it would seem to end.
bool isBlocked(const Scene& scene, const Edge& edge, const Curve& curve) {
    const QRectF span = QPolygonF({curve.start, curve.startControl, curve.endControl, curve.end}).boundingRect();
    const int steps = curve.isStraight ? 1 : 8;
    for (const NodeId card : scene.cardsIn(span.adjusted(-1, -1, 1, 1))) {
        for (int i = 0; i < steps && card != edge.from && card != edge.to; ++i) {
            if (clipped({curve.at(1.0 * i / steps), curve.at((i + 1.0) / steps)},
                        scene.node(card).rect.adjusted(-4, -4, 4, 4))) {
                return true;
            }
        }
    }
    return false;
}

} // namespace

double distanceToSegment(QPointF point, QPointF a, QPointF b) {
    const double squared = QPointF::dotProduct(b - a, b - a);
    const double along = squared > 0 ? std::clamp(QPointF::dotProduct(point - a, b - a) / squared, 0.0, 1.0) : 0;
    return lengthOf(point - a - along * (b - a));
}

std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect) {
    // Liang and Barsky's method: the stretch of the line, from 0 to 1, that lies between each pair of sides.
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double step, double low, double high) {
        if (step == 0) {
            if (start < low || start > high) {
                leaves = -1;
            }
        } else {
            const auto [first, last] = std::minmax({(low - start) / step, (high - start) / step});
            enters = std::max(enters, first);
            leaves = std::min(leaves, last);
        }
    };
    narrow(line.x1(), line.dx(), rect.left(), rect.right());
    narrow(line.y1(), line.dy(), rect.top(), rect.bottom());
    return enters <= leaves ? std::optional(QLineF(line.pointAt(enters), line.pointAt(leaves))) : std::nullopt;
}

QPointF Curve::at(double t) const {
    const double u = 1 - t;
    return u * u * u * start + 3 * u * u * t * startControl + 3 * u * t * t * endControl + t * t * t * end;
}

QPainterPath Curve::path() const {
    QPainterPath path(start);
    if (isStraight) {
        path.lineTo(end);
    } else {
        path.cubicTo(startControl, endControl, end);
    }
    return path;
}

double Curve::distanceTo(QPointF point) const {
    const int steps = isStraight ? 1 : 24;
    double nearest = std::numeric_limits<double>::max();
    for (int i = 0; i < steps; ++i) {
        nearest = std::min(nearest, distanceToSegment(point, at(1.0 * i / steps), at((i + 1.0) / steps)));
    }
    return nearest;
}

Curve curveOf(const Scene& scene, const Edge& edge) {
    const QRectF& to = scene.node(edge.to).rect;
    if (edge.from == noNode) {
        const QPointF end(to.left() - 2, to.bottom() - 12);
        return straight(end + QPointF(-62, 34 + 24 * edge.bend), end);
    }
    const Node& source = scene.node(edge.from);
    if (edge.port >= 0) {
        return fromPort(portPosition(source, edge.port), source.rect, to);
    }
    const QRectF& from = source.rect;
    if (edge.from == edge.to) {
        const QPointF start(from.right() + 2, from.bottom() - 18);
        const QPointF end(from.right() - 26, from.bottom() + 2);
        const double reach = 54 + 18 * std::min(std::abs(edge.bend), 2);
        return {start, start + QPointF(reach, 10), end + QPointF(14, reach), end};
    }
    const Curve direct = bent(from, to, edge.bend);
    if (const double length = (direct.end - direct.start).manhattanLength();
        length > shortestDetour && length < longEdge && isBlocked(scene, edge, direct)) {
        for (const int bend : {2, -2, 3, -3, widestDetour, -widestDetour}) {
            if (const Curve detour = bent(from, to, edge.bend + bend); !isBlocked(scene, edge, detour)) {
                return detour;
            }
        }
        // A card that stands close to an end leaves no room for a bend, only for a way round from side to side.
        const QPointF offset = to.center() - from.center();
        const QPoint across = std::abs(offset.y()) > std::abs(offset.x()) ? QPoint(1, 0) : QPoint(0, 1);
        for (const QPoint side : {-across, across}) {
            const QPointF start = sidePosition(from, side) + 2 * side;
            const QPointF end = sidePosition(to, side) + 2 * side;
            if (const Curve round{start, start + QPointF(side) * 60, end + QPointF(side) * 60, end};
                !isBlocked(scene, edge, round)) {
                return round;
            }
        }
    }
    return direct;
}

bool mayCross(const Scene& scene, const Edge& edge, const QRectF& rect) {
    const Node& to = scene.node(edge.to);
    const Node& from = edge.from == noNode ? to : scene.node(edge.from);
    const double reach = (edge.port < 0 ? loopReach : 4 * loopReach) + bendStep * std::abs(edge.bend);
    return to.exists() && from.exists() && std::min(from.rect.left(), to.rect.left()) - reach < rect.right() &&
           std::max(from.rect.right(), to.rect.right()) + reach > rect.left() &&
           std::min(from.rect.top(), to.rect.top()) - reach < rect.bottom() &&
           std::max(from.rect.bottom(), to.rect.bottom()) + reach > rect.top();
}

QPointF portPosition(const Node& node, int port) {
    return node.rect.topRight() + QPointF(0, port < std::ssize(node.ports) ? node.ports[port] : 0);
}

QPointF sidePosition(const QRectF& rect, QPoint side) {
    return rect.center() + QPointF(side.x() * rect.width(), side.y() * rect.height()) / 2;
}

} // namespace wend::canvas
