#include "editor/widgets/canvas/card_index.h"

#include <QtMath>

namespace wend::canvas {
namespace {

QRect squaresOf(const QRectF& rect) {
    const auto square = [](QPointF at) { return QPoint(qFloor(at.x() / 480), qFloor(at.y() / 480)); };
    return {square(rect.topLeft()), square(rect.bottomRight())};
}

template <class Visit>
void forEachSquare(const QRect& squares, const Visit& visit) {
    for (int y = squares.top(); y <= squares.bottom(); ++y) {
        for (int x = squares.left(); x <= squares.right(); ++x) {
            visit(QPoint(x, y));
        }
    }
}

} // namespace

void CardIndex::add(int card, const QRectF& rect) {
    forEachSquare(squaresOf(rect), [&](QPoint square) { squares_[square].append(card); });
}

void CardIndex::remove(int card, const QRectF& rect) {
    forEachSquare(squaresOf(rect), [&](QPoint square) {
        if (auto& cards = squares_[square]; cards.removeOne(card) && cards.isEmpty()) {
            squares_.remove(square);
        }
    });
}

std::vector<int> CardIndex::near(const QRectF& rect) const {
    const QRect wanted = squaresOf(rect);
    std::vector<int> cards;
    const auto take = [&](auto square) {
        if (square != squares_.end() && wanted.contains(square.key())) {
            cards.insert(cards.end(), square->begin(), square->end());
        }
    };
    if (static_cast<qint64>(wanted.width()) * wanted.height() < squares_.size()) {
        forEachSquare(wanted, [&](QPoint square) { take(squares_.find(square)); });
    } else {
        for (auto square = squares_.begin(); square != squares_.end(); ++square) {
            take(square);
        }
    }
    std::sort(cards.begin(), cards.end());
    cards.erase(std::unique(cards.begin(), cards.end()), cards.end());
    return cards;
}

} // namespace wend::canvas
