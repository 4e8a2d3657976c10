#pragma once

#include "editor/panels/map/map_presenter.h"

namespace wend {

/// A note is as large as its words need.
QSizeF sizeOfNote(const model::Sticky& sticky);

/// Paints a location or a sticky note, with its top left at the origin.
void paintMapCard(QPainter& painter, const Workspace& workspace, const MapPresenter& map, RecordKey key,
                  const canvas::Node& node, canvas::Detail detail);

} // namespace wend
