#pragma once

#include <QHash>
#include <QPoint>
#include <QRectF>
#include <QVarLengthArray>

#include <vector>

namespace wend::canvas {

/// Finds the cards near a point without looking at the rest, by filing each under the squares that it touches.
class CardIndex {
public:
    void clear() { squares_.clear(); }
    void add(int card, const QRectF& rect);
    void remove(int card, const QRectF& rect);
    /// All that may touch the rectangle, each once and in order.
    std::vector<int> near(const QRectF& rect) const;

private:
    QHash<QPoint, QVarLengthArray<int, 8>> squares_;
};

} // namespace wend::canvas
