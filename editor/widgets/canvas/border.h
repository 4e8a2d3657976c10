#pragma once

#include <QPainterPath>
#include <QRegion>

#include <vector>

namespace wend::canvas {

/// The outline of a region: a box with round corners, that gives way to cards which are not its own.
class Border {
public:
    Border() = default;
    /// Takes in all of `kept`, and as far as that allows, nothing of `obstacles`.
    Border(const std::vector<QRect>& kept, const std::vector<QRect>& obstacles);

    const QPainterPath& path() const { return path_; }
    /// What it takes in, before its corners are rounded.
    const QRegion& area() const { return area_; }
    QRectF bounds() const { return area_.boundingRect(); }
    bool contains(QPointF point) const { return area_.contains(point.toPoint()); }
    double distanceTo(QPointF point) const;

private:
    QRegion area_;
    QPainterPath path_;
};

} // namespace wend::canvas
