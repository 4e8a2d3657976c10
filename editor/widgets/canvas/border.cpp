#include "editor/widgets/canvas/border.h"

#include "editor/widgets/canvas/geometry.h"

#include <algorithm>
#include <array>

namespace wend::canvas {
namespace {

constexpr int clearance = 14;
/// A notch leaves this much of the box beyond it, so that the region stays in one piece.
constexpr int narrowestNeck = 40;
/// Past this many pairs of a member and an obstacle, the map is a tangle that no outline would make clear.
constexpr std::size_t mostPairs = 100'000;

enum Side : std::uint8_t { Left, Right, Top, Bottom };

/// Puts one side where that of `like` is, and leaves the others where they are.
void setSide(QRect& rect, Side side, const QRect& like) {
    switch (side) {
    case Left: rect.setLeft(like.left()); break;
    case Right: rect.setRight(like.right()); break;
    case Top: rect.setTop(like.top()); break;
    case Bottom: rect.setBottom(like.bottom()); break;
    }
}

/// Pushes a side of a rectangle out until it meets something that is kept, or is `inset` short of the box's side.
QRect pushed(QRect rect, Side side, const std::vector<QRect>& kept, const QRect& box, int inset) {
    const QRect start = rect;
    const QPoint outerTopLeft(std::min(rect.left(), box.left() + inset), std::min(rect.top(), box.top() + inset));
    const QPoint outerBottomRight(std::max(rect.right(), box.right() - inset),
                                  std::max(rect.bottom(), box.bottom() - inset));
    setSide(rect, side, QRect(outerTopLeft, outerBottomRight));
    for (const QRect& own : kept) {
        if (own.intersects(rect) && !own.intersects(start)) {
            // Turned inside out, each side of this lies just beyond the opposite side of what is in the way.
            setSide(rect, side, QRect(own.bottomRight() + QPoint(1, 1), own.topLeft() - QPoint(1, 1)));
        }
    }
    return rect;
}

/// What to leave out for one obstacle: all the free room round it if that opens to the outside, and else a hole.
QRect notchFor(const QRect& obstacle, const std::vector<QRect>& kept, const QRect& box) {
    const QRect seen = obstacle & box;
    QRect notch(seen.center() - QPoint(seen.width(), seen.height()) / 4, seen.size().expandedTo({2, 2}) / 2);
    std::array<bool, 4> isOpen{};
    for (const Side side : {Left, Right, Top, Bottom}) {
        const QRect out = pushed(notch, side, kept, box, -1);
        const std::array passes{out.left() < box.left(), out.right() > box.right(), out.top() < box.top(),
                                out.bottom() > box.bottom()};
        // Open at two opposite sides, it would cut the region in two.
        const bool isOppositeOpen = isOpen[side ^ 1];
        isOpen[side] = passes[side] && !isOppositeOpen;
        if (isOpen[side]) {
            notch = out;
        }
    }
    const QRect hole = obstacle.adjusted(-clearance, -clearance, clearance, clearance);
    if (std::none_of(isOpen.begin(), isOpen.end(), std::identity())) {
        return hole;
    }
    for (const Side side : {Left, Right, Top, Bottom}) {
        if (!isOpen[side]) {
            notch = pushed(notch, side, kept, box, narrowestNeck);
        }
    }
    return notch | hole;
}

/// Adds a closed outline of upright and level sides, with each corner as round as its sides allow.
void addRounded(QPainterPath& path, const QPolygonF& loop) {
    constexpr double radius = 34;
    const qsizetype count = loop.size() - (loop.isClosed() ? 1 : 0);
    QPolygonF corners;
    for (qsizetype i = 0; i < count; ++i) {
        const QPointF across = loop[(i + 1) % count] - loop[(i + count - 1) % count];
        if (across.x() != 0 && across.y() != 0) {
            corners << loop[i];
        }
    }
    for (qsizetype i = 0; i < corners.size(); ++i) {
        const QPointF at = corners[i];
        const auto towards = [&](qsizetype other) {
            const QPointF side = corners[other % corners.size()] - at;
            return side * std::min(0.5, radius / std::max(side.manhattanLength(), 1.0));
        };
        const QPointF back = towards(i + corners.size() - 1);
        const QPointF on = towards(i + 1);
        if (i == 0) {
            path.moveTo(at + back);
        } else {
            path.lineTo(at + back);
        }
        path.cubicTo(at + back * 0.45, at + on * 0.45, at + on);
    }
    path.closeSubpath();
}

} // namespace

Border::Border(const std::vector<QRect>& kept, const std::vector<QRect>& obstacles) {
    QRect box;
    for (const QRect& own : kept) {
        box |= own;
    }
    area_ = box;
    for (std::size_t i = 0; i < obstacles.size() && obstacles.size() * kept.size() <= mostPairs; ++i) {
        if (area_.intersects(obstacles[i])) {
            QRegion notch = notchFor(obstacles[i], kept, box);
            for (const QRect& own : kept) {
                if (notch.intersects(own)) {
                    notch -= own;
                }
            }
            area_ -= notch;
        }
    }
    QPainterPath square;
    square.addRegion(area_);
    for (const QPolygonF& loop : (area_.rectCount() > 1 ? square.simplified() : square).toSubpathPolygons()) {
        addRounded(path_, loop);
    }
}

double Border::distanceTo(QPointF point) const {
    double nearest = std::numeric_limits<double>::max();
    for (const QPolygonF& loop : path_.toSubpathPolygons()) {
        for (qsizetype i = 1; i < loop.size(); ++i) {
            nearest = std::min(nearest, distanceToSegment(point, loop[i - 1], loop[i]));
        }
    }
    return nearest;
}

} // namespace wend::canvas
