#pragma once

#include "runtime/model/elements.h"

#include <QColor>
#include <QIcon>

#include <span>

namespace wend {

/// The colours that the map offers, by name, as `#rrggbb`.
std::span<const std::pair<const char*, const char*>> mapColours();
/// Its own, or else one picked by its id, so that it is the same from one day to the next.
QColor colourOfRegion(const model::Location& region);
/// A small border in a region's colour, for lists.
QIcon regionIcon(const QColor& colour);

} // namespace wend
