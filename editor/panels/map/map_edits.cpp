#include "editor/panels/map/map_edits.h"

#include "editor/widgets/forms/field_editor.h"
#include "editor/widgets/picks/map_colours.h"
#include "player/support/files/qt_strings.h"
#include "runtime/program/wording.h"

#include <cmath>
#include <numbers>

namespace wend {
namespace {

/// In the order of directionNames.
constexpr std::array<QPoint, 8> compassBearings{QPoint(0, -1), QPoint(0, 1),  QPoint(1, 0),   QPoint(-1, 0),
                                                QPoint(1, -1), QPoint(-1, 1), QPoint(-1, -1), QPoint(1, 1)};

/// Its id stands in until the author gives it words.
Address addStoryChoice(Edit& edit, RecordKey from, RecordKey to) {
    return addChild(edit, from, "exits", [&](model::Element& element) {
        auto& exit = static_cast<model::Exit&>(element);
        exit.to = edit.project().element(to)->id;
        exit.label = labelOfDestination(edit.project(), exit.to);
    });
}

Address ensureExit(Edit& edit, RecordKey from, RecordKey to, QPoint bearing) {
    const Project& project = edit.project();
    const auto& location = *project.get<model::Location>(from);
    model::Exit exit;
    exit.to = project.element(to)->id;
    for (std::size_t i = 0; i < location.exits.size(); ++i) {
        if (location.exits[i].to == exit.to) {
            return Address(from).child("exits", i);
        }
    }
    // Two exits called North would look the same to the player.
    const auto isTaken = [&](QPoint other) {
        return std::any_of(location.exits.begin(), location.exits.end(),
                           [&](const model::Exit& each) { return each.direction == directionOfBearing(other); });
    };
    const std::optional<model::Point>& target = project.get<model::Location>(to)->position;
    if (isTaken(bearing) && target && location.position) {
        bearing = nearestBearing({target->x - location.position->x, target->y - location.position->y});
    }
    exit.direction = isTaken(bearing) ? "" : directionOfBearing(bearing);
    exit.label = exit.direction.empty() ? labelOfDestination(edit.project(), exit.to)
                                        : labelOfDirection(edit.project(), exit.direction);
    exit.id = freeId(project, from, "exits", toQt(exit.direction.empty() ? exit.to : exit.direction), "exit");
    return edit.add(from, "exits", exit);
}

} // namespace

QPoint bearingOfDirection(std::string_view direction) {
    const std::size_t index = wordIn<std::size_t>(directionNames, direction).value_or(compassBearings.size());
    return index < compassBearings.size() ? compassBearings[index] : QPoint();
}

std::string_view directionOfBearing(QPoint bearing) {
    const auto found = std::find(compassBearings.begin(), compassBearings.end(), bearing);
    return found == compassBearings.end() ? "" : directionNames[found - compassBearings.begin()];
}

std::string labelOfDirection(const Project& project, std::string_view direction) {
    return std::string(Wording(project.game()).of(direction));
}

std::string labelOfDestination(const Project& project, const std::string& id) {
    return toStd(toQt(Wording(project.game()).of("to_location")).replace("%1", "{name(" + toQt(id) + ")}"));
}

QPoint nearestBearing(QPointF offset) {
    constexpr double eighthTurn = std::numbers::pi / 4;
    const double exact = std::atan2(offset.y() / cardSize.height(), offset.x() / (cardSize.width() * 0.75));
    const double angle = qRound(exact / eighthTurn) * eighthTurn;
    return {qRound(std::cos(angle)), qRound(std::sin(angle))};
}

void setPosition(Edit& edit, RecordKey key, QPointF topLeft) {
    // Adding zero turns -0 into 0.
    edit.set(key, "position", Json::Array{std::round(topLeft.x()) + 0.0, std::round(topLeft.y()) + 0.0});
}

RecordKey addLocation(Edit& edit, QPointF topLeft, RecordKey region) {
    const Project& project = edit.project();
    const RecordKey key = addRecord(edit, model::Collection::Locations);
    setPosition(edit, key, topLeft);
    putInside(edit, key, region == noRecord ? "" : project.element(region)->id);
    if (project.keys(model::Collection::Locations).size() == 1) {
        edit.set(headerKey, "start", project.element(key)->id);
    }
    return key;
}

std::vector<Address> joinLocations(Edit& edit, RecordKey from, RecordKey to, QPoint bearing, bool twoWay) {
    if (model::isStory(edit.project().header())) {
        return {addStoryChoice(edit, from, to)};
    }
    std::vector<Address> exits{ensureExit(edit, from, to, bearing)};
    if (twoWay && from != to) {
        const QPoint taken = bearingOfDirection(edit.project().get<model::Exit>(exits.front())->direction);
        exits.push_back(ensureExit(edit, to, from, taken.isNull() ? -bearing : -taken));
    }
    return exits;
}

Address moveExit(Edit& edit, const Address& exit, RecordKey location) {
    model::Exit moved = *edit.project().get<model::Exit>(exit);
    edit.remove(exit);
    moved.id = freeId(edit.project(), location, "exits", toQt(moved.id), "exit");
    return edit.add(location, "exits", moved);
}

void leadExit(Edit& edit, const Address& exit, RecordKey to) {
    const model::Exit old = *edit.project().get<model::Exit>(exit);
    const std::string id = edit.project().element(to)->id;
    edit.set(exit, "to", id);
    if (old.label == labelOfDestination(edit.project(), old.to)) {
        edit.set(exit, "label", labelOfDestination(edit.project(), id));
    }
}

void turnExit(Edit& edit, const Address& exit, QPoint bearing) {
    const model::Exit old = *edit.project().get<model::Exit>(exit);
    const std::string direction(directionOfBearing(bearing));
    if (bearingOfDirection(old.direction).isNull() || direction == old.direction) {
        return;
    }
    edit.set(exit, "direction", direction);
    if (old.label == labelOfDirection(edit.project(), old.direction)) {
        edit.set(exit, "label", labelOfDirection(edit.project(), direction));
    }
    if (old.id == old.direction) {
        edit.set(exit, "id", freeId(edit.project(), exit.record, "exits", toQt(direction), "exit"));
    }
}

RecordKey groupLocations(Edit& edit, const std::vector<RecordKey>& members, QPointF topLeft) {
    const Project& project = edit.project();
    const auto holdsAll = [&](RecordKey region) {
        return std::all_of(members.begin(), members.end(),
                           [&](RecordKey member) { return member != region && project.isWithin(member, region); });
    };
    RecordKey outer = project.holderOf(members.front());
    for (std::size_t depth = 0; outer != noRecord && !holdsAll(outer); ++depth) {
        outer = depth < project.keys(model::Collection::Locations).size() ? project.holderOf(outer) : noRecord;
    }
    std::map<std::string, int> uses;
    for (const model::Location& location : project.game().locations()) {
        ++uses[location.colour];
    }
    const auto rarest = std::min_element(mapColours().begin(), mapColours().end(),
                                         [&](const auto& a, const auto& b) { return uses[a.second] < uses[b.second]; });
    const RecordKey region = addLocation(edit, topLeft, outer);
    edit.set(region, "colour", rarest->second);
    for (const RecordKey member : members) {
        putInside(edit, member, project.element(region)->id);
    }
    return region;
}

} // namespace wend
