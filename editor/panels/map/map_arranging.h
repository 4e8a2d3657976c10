#pragma once

#include "editor/panels/map/map_graph.h"

namespace wend {

// Each of these three is one undo step.
void alignCards(MapGraph& graph, std::vector<RecordKey> keys, Qt::Alignment edge);
void distributeCards(MapGraph& graph, std::vector<RecordKey> keys, Qt::Orientation orientation);
/// Some locations, or with fewer than two cards among them, all that is in view. A note follows the card nearest to it.
void layOutCards(MapGraph& graph, const std::vector<RecordKey>& locations);

} // namespace wend
