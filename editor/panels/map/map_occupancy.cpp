#include "editor/panels/map/map_occupancy.h"

#include "editor/panels/map/map_cards.h"
#include "editor/panels/map/map_edits.h"

#include <cmath>
#include <numbers>

namespace wend {
namespace {

/// Room for two borders and a title, at each depth of regions.
constexpr QMarginsF regionGap(40, 60, 40, 60);

} // namespace

Occupancy::Occupancy(const MapGraph& graph, std::unordered_set<RecordKey> ignored)
    : scene_(&graph.canvas().scene()), ignored_(std::move(ignored)) {
    const MapPresenter& map = graph.presenter();
    if (map.root() == noRecord) {
        return;
    }
    const Project& project = graph.workspace().project();
    for (const RecordKey key : project.keys(model::Collection::Locations)) {
        const std::optional<QPointF> at = map.positions().of(key);
        if (at && !ignored_.contains(key) && !project.isWithin(key, map.root()) && !map.positions().isRegion(key)) {
            take({*at, cardSize});
        }
    }
}

void Occupancy::take(const QRectF& rect) {
    index_.add(static_cast<int>(taken_.size()), rect);
    taken_.push_back(rect);
}

bool Occupancy::isTaken(const QRectF& rect) const {
    return std::ranges::any_of(index_.near(rect), [&](int other) { return taken_[other].intersects(rect); }) ||
           (scene_ &&
            std::ranges::any_of(scene_->cardsIn(rect), [&](RecordKey key) { return !ignored_.contains(key); }));
}

QPointF Occupancy::offsetToFreeSpace(const QRectF& rect) const {
    constexpr int spokes = 24;
    // Each ring is wider than the last, so that even the middle of a huge map is soon left behind.
    for (int ring = 0;; ring += 1 + ring / 8) {
        for (int spoke = 0; spoke < (ring == 0 ? 1 : spokes); ++spoke) {
            // Downwards and to the right come first.
            const double angle = std::numbers::pi / 2 - 2 * std::numbers::pi * spoke / spokes;
            const QPointF step = QPointF(std::round(ring * std::cos(angle)), std::round(ring * std::sin(angle))) *
                                 canvas::Canvas::gridStep;
            if (!isTaken(rect.translated(step))) {
                return step;
            }
        }
    }
}

QPointF freeSpot(const MapGraph& graph, QPointF near) {
    const QRectF card(graph.cornerFor(near), cardSize);
    return card.center() + Occupancy(graph, {}).offsetToFreeSpace(card + cardGap);
}

QPointF roomForCard(const MapGraph& graph, QPointF topLeft, RecordKey card) {
    const Occupancy occupancy(graph, {card});
    const QRectF rect(topLeft, cardSize);
    return occupancy.isTaken(rect) ? topLeft + occupancy.offsetToFreeSpace(rect + cardGap) : topLeft;
}

void findRoomFor(const MapGraph& graph, Edit& edit, const std::vector<Address>& added) {
    const Project& project = edit.project();
    const MapPositions& positions = graph.presenter().positions();
    std::vector<RecordKey> keys;
    keys.reserve(added.size());
    for (const Address& address : added) {
        keys.push_back(address.record);
    }
    std::vector<RecordKey> cards = positions.cardsOf(keys);
    std::erase_if(cards, [&](RecordKey key) { return !positions.of(key); });
    const std::unordered_set<RecordKey> outermost(keys.begin(), keys.end());
    QRectF area;
    for (const RecordKey card : cards) {
        const auto* note = project.get<model::Sticky>(card);
        QRectF rect(*positions.of(card), note ? sizeOfNote(*note) : cardSize);
        for (RecordKey inner = card; inner != noRecord && !outermost.contains(inner);
             inner = regionOf(project, inner)) {
            rect += regionGap;
        }
        area |= rect + cardGap;
    }
    if (!cards.empty()) {
        graph.shift(edit, cards, Occupancy(graph, {cards.begin(), cards.end()}).offsetToFreeSpace(area));
    }
}

} // namespace wend
