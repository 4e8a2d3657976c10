#include "editor/canvas/geometry.h"

#include <QtMath>

namespace wend::canvas {
namespace {

constexpr double bendStep = 46;
constexpr double loopReach = 90;

double cross(QPointF a, QPointF b) {
    return a.x() * b.y() - a.y() * b.x();
}

double lengthOf(QPointF vector) {
    return std::hypot(vector.x(), vector.y());
}

/// Andrew's monotone chain.
QPolygonF convexHull(QPolygonF points) {
    std::sort(points.begin(), points.end(),
              [](QPointF a, QPointF b) { return std::pair(a.x(), a.y()) < std::pair(b.x(), b.y()); });
    QPolygonF hull;
    for (int half = 0; half < 2; ++half) {
        const qsizetype floor = hull.size() + 2;
        for (const QPointF point : std::as_const(points)) {
            while (hull.size() >= floor &&
                   cross(hull.constLast() - hull.at(hull.size() - 2), point - hull.constLast()) <= 0) {
                hull.removeLast();
            }
            hull << point;
        }
        hull.removeLast();
        std::reverse(points.begin(), points.end());
    }
    return hull;
}

/// Where the line from a rectangle's centre to a point leaves it.
QPointF borderTowards(const QRectF& rect, QPointF point) {
    const QPointF way = point - rect.center();
    const double reach =
        std::max(std::abs(way.x()) / (rect.width() / 2 + 2), std::abs(way.y()) / (rect.height() / 2 + 2));
    return reach > 1e-6 ? rect.center() + way / reach : rect.center();
}

Route straight(QPointF start, QPointF end) {
    return {start, (2 * start + end) / 3, (start + 2 * end) / 3, end, true};
}

Route fromPort(QPointF start, const QRectF& to) {
    const QPointF entry(to.left() - 2, to.top() + std::min(to.height() / 2, 26.0));
    if (entry.x() > start.x() + 20) {
        const QPointF pull(std::clamp((entry.x() - start.x()) / 2, 30.0, 160.0), 0);
        return {start, start + pull, entry - pull, entry};
    }
    // Going back, it comes in from above or below, near the right, so as not to cross its own card.
    const bool isBelow = to.top() > start.y();
    const QPointF end(to.right() - 40, isBelow ? to.top() - 2 : to.bottom() + 2);
    return {start, start + QPointF(loopReach, isBelow ? 0 : 40), end + QPointF(50, isBelow ? -70 : loopReach), end};
}

} // namespace

QPolygonF roundedHull(QPolygonF points, double gap) {
    const QPolygonF hull = convexHull(std::move(points));
    const auto outwards = [&](qsizetype from) {
        const QPointF side = hull[(from + 1) % hull.size()] - hull[from];
        return std::atan2(-side.x(), side.y());
    };
    QPolygonF border;
    for (qsizetype corner = 0; corner < hull.size(); ++corner) {
        const double first = outwards((corner + hull.size() - 1) % hull.size());
        const double turn = std::max(0.0, std::fmod(outwards(corner) - first + 2 * M_PI + 1e-6, 2 * M_PI) - 1e-6);
        // Steps this fine stay within a fifth of a pixel of the arc at the highest zoom.
        const int steps = std::max(1, qCeil(turn / 0.12));
        for (int step = 0; step <= steps; ++step) {
            const double angle = first + turn * step / steps;
            border << hull[corner] + gap * QPointF(std::cos(angle), std::sin(angle));
        }
    }
    return border;
}

double distanceToSegment(QPointF point, QPointF a, QPointF b) {
    const double squared = QPointF::dotProduct(b - a, b - a);
    const double along = squared > 0 ? std::clamp(QPointF::dotProduct(point - a, b - a) / squared, 0.0, 1.0) : 0;
    return lengthOf(point - a - along * (b - a));
}

double distanceToBorder(QPointF point, const QPolygonF& border) {
    double nearest = std::numeric_limits<double>::max();
    for (qsizetype i = 0; i < border.size(); ++i) {
        nearest = std::min(nearest, distanceToSegment(point, border[i], border[(i + 1) % border.size()]));
    }
    return nearest;
}

std::optional<QLineF> clipped(const QLineF& line, const QRectF& rect) {
    double enters = 0;
    double leaves = 1;
    const auto narrow = [&](double start, double step, double low, double high) {
        if (step == 0) {
            leaves = start < low || start > high ? -1 : leaves;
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

QPointF Route::at(double t) const {
    const double u = 1 - t;
    return u * u * u * start + 3 * u * u * t * nearStart + 3 * u * t * t * nearEnd + t * t * t * end;
}

QPainterPath Route::path() const {
    QPainterPath path(start);
    isStraight ? path.lineTo(end) : path.cubicTo(nearStart, nearEnd, end);
    return path;
}

double Route::distanceTo(QPointF point) const {
    const int steps = isStraight ? 1 : 24;
    double nearest = std::numeric_limits<double>::max();
    for (int i = 0; i < steps; ++i) {
        nearest = std::min(nearest, distanceToSegment(point, at(1.0 * i / steps), at((i + 1.0) / steps)));
    }
    return nearest;
}

Route routeOf(const Scene& scene, const Edge& edge) {
    const QRectF& to = scene.node(edge.to).rect;
    if (edge.from == noNode) {
        const QPointF end(to.left() - 2, to.bottom() - 12);
        return straight(end + QPointF(-62, 34 + 24 * edge.bend), end);
    }
    const Node& source = scene.node(edge.from);
    if (edge.port >= 0) {
        return fromPort(portPosition(source, edge.port), to);
    }
    const QRectF& from = source.rect;
    if (edge.from == edge.to) {
        const QPointF start(from.right() + 2, from.bottom() - 18);
        const QPointF end(from.right() - 26, from.bottom() + 2);
        const double reach = 54 + 18 * std::min(std::abs(edge.bend), 2);
        return {start, start + QPointF(reach, 10), end + QPointF(14, reach), end};
    }
    if (edge.bend == 0) {
        return straight(borderTowards(from, to.center()), borderTowards(to, from.center()));
    }
    const QPointF way = to.center() - from.center();
    const QPointF aside = QPointF(way.y(), -way.x()) / std::max(lengthOf(way), 1.0) * bendStep * edge.bend;
    const QPointF apex = from.center() + way / 2 + aside;
    const QPointF start = borderTowards(from, apex);
    const QPointF end = borderTowards(to, apex);
    return {start, start + (apex - start) * 2 / 3, end + (apex - end) * 2 / 3, end};
}

bool mayCross(const Scene& scene, const Edge& edge, const QRectF& rect) {
    const Node& to = scene.node(edge.to);
    const Node& from = edge.from == noNode ? to : scene.node(edge.from);
    const double reach = loopReach + bendStep * std::abs(edge.bend);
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
