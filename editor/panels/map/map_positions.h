#pragma once

#include "editor/document/edits/edit.h"

#include <QRectF>

namespace wend {

/// Where each card stands. A location with no position in the file gets one from the automatic layout, which is
/// written only when the author first changes the map, so that opening a project changes nothing.
class MapPositions {
public:
    explicit MapPositions(const Project& project) : project_(project) {}

    void forget() { implied_.clear(); }
    /// Finds room, beside the rest, for those among the keys that have no position yet.
    void placeMissing(const std::vector<RecordKey>& keys);
    /// Keeps a card where it stood, if it has no position of its own.
    void suggest(RecordKey key, QPointF topLeft) { implied_.try_emplace(key, topLeft); }
    /// Writes every implied position.
    void pin(Edit& edit) const;

    std::optional<QPointF> of(RecordKey key) const;
    bool isRegion(RecordKey key) const;
    /// The locations directly inside one.
    std::vector<RecordKey> membersOf(RecordKey region) const;
    /// The cards that stand for some locations and notes: each itself, or all that is inside it.
    std::vector<RecordKey> cardsOf(std::vector<RecordKey> keys) const;
    QRectF boundsOf(const std::vector<RecordKey>& cards) const;
    /// The median of their positions, which one card far from the rest hardly moves.
    QPointF middleOf(const std::vector<RecordKey>& cards) const;

    /// New positions for the cards of some locations, from (0, 0), by their exits' directions and their regions.
    std::vector<std::pair<RecordKey, QPointF>> layOut(const std::vector<RecordKey>& cards) const;

private:
    std::optional<QPointF> written(RecordKey key) const;

    const Project& project_;
    std::unordered_map<RecordKey, QPointF> implied_;
};

/// A location's region, unless following regions upwards would go round in a circle.
RecordKey regionOf(const Project& project, RecordKey location);

} // namespace wend
