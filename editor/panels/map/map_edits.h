#pragma once

#include "editor/document/authoring/authoring.h"

#include <QPointF>
#include <QSizeF>

/// The edits behind the map's gestures and commands.
namespace wend {

constexpr QSizeF cardSize(150, 72);

/// A bearing is a step of one cell on the map: (0, -1) for north. Null for a direction that is not on the compass, or
/// for none.
QPoint bearingOfDirection(std::string_view direction);
std::string_view directionOfBearing(QPoint bearing);
/// The label that an exit with no direction is given.
std::string labelOfDestination(const Project& project, const std::string& id);
/// "North", in the game's language. Empty for a direction that is no point of the compass.
std::string labelOfDirection(const Project& project, std::string_view direction);
/// The bearing nearest to an offset on the map.
QPoint nearestBearing(QPointF offset);

void setPosition(Edit& edit, RecordKey key, QPointF topLeft);
RecordKey addLocation(Edit& edit, QPointF topLeft, RecordKey region);
/// Adds an exit, and with `twoWay` the one back. An exit that is there already is not added again.
/// Gives the exits that now join the two. In a story it always adds one choice, with no direction.
std::vector<Address> joinLocations(Edit& edit, RecordKey from, RecordKey to, QPoint bearing, bool twoWay);
/// Moves an exit to another location, keeping its id unless that is taken there.
Address moveExit(Edit& edit, const Address& exit, RecordKey location);
/// Gives an exit another destination. A label that only named the old one follows.
void leadExit(Edit& edit, const Address& exit, RecordKey to);
/// Points an exit another way. A label and an id that only named the old direction follow.
void turnExit(Edit& edit, const Address& exit, QPoint bearing);

/// Makes a region round the locations, inside the nearest one that holds them all.
RecordKey groupLocations(Edit& edit, const std::vector<RecordKey>& members, QPointF topLeft);

} // namespace wend
