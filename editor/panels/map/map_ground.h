#pragma once

#include "editor/panels/map/map_graph.h"

/// Finding places on the map where no card stands.
namespace wend {

/// The least space that the editor leaves round a card that it places.
constexpr QMarginsF cardGap(19, 19, 19, 19);

class Ground {
public:
    /// With nothing on it.
    Ground() = default;
    /// With all that is on the map but some, and inside a region also what is out of sight round it.
    Ground(const MapGraph& graph, std::unordered_set<RecordKey> lifted);

    void take(const QRectF& rect);
    bool isTaken(const QRectF& rect) const;
    /// The shortest step on the grid, or nearly, that takes a rectangle to where nothing is.
    QPointF stepToFree(const QRectF& rect) const;

private:
    const canvas::Scene* scene_ = nullptr;
    std::unordered_set<RecordKey> lifted_;
    std::vector<QRectF> taken_;
    canvas::CardIndex index_;
};

/// The middle of a free place for one new card, near a point.
QPointF freeSpot(const MapGraph& graph, QPointF near);
/// `topLeft`, unless a card there would cover another. `card` is the one to go there, if it is on the map already.
QPointF roomForCard(const MapGraph& graph, QPointF topLeft, RecordKey card = noRecord);
/// Moves what an edit has just added, all together, to the nearest ground that no other card stands on.
void findRoomFor(const MapGraph& graph, Edit& edit, const std::vector<Address>& added);

} // namespace wend
