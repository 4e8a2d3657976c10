#pragma once

#include "editor/panels/map/map_graph.h"

/// Finding room on the map where no card stands.
namespace wend {

/// The least space that the editor leaves round a card that it places.
constexpr QMarginsF cardGap(19, 19, 19, 19);

/// Which parts of the map are covered. It must not outlive a change to the scene.
class Occupancy {
public:
    /// With nothing on it.
    Occupancy() = default;
    /// With all that is on the map but some, and inside a region also what is out of sight round it.
    Occupancy(const MapGraph& graph, std::unordered_set<RecordKey> ignored);

    void take(const QRectF& rect);
    bool isTaken(const QRectF& rect) const;
    /// The shortest step on the grid, or nearly, that takes a rectangle to where nothing is.
    QPointF offsetToFreeSpace(const QRectF& rect) const;

private:
    const canvas::Scene* scene_ = nullptr;
    std::unordered_set<RecordKey> ignored_;
    std::vector<QRectF> taken_;
    canvas::CardIndex index_;
};

/// The middle of a free spot for one new card, near a point.
QPointF freeSpot(const MapGraph& graph, QPointF near);
/// `topLeft`, unless a card there would cover another. `card` is the one to go there, if it is on the map already.
QPointF roomForCard(const MapGraph& graph, QPointF topLeft, RecordKey card = noRecord);
/// Moves what an edit has just added, all together, to the nearest spot where no other card stands.
void findRoomFor(const MapGraph& graph, Edit& edit, const std::vector<Address>& added);

} // namespace wend
