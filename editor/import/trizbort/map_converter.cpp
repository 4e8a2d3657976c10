#include "editor/import/trizbort/map_file.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/base/unicode.h"

#include <QRegularExpression>

namespace wend::importing::trizbort {
namespace {

using model::Collection;

/// Of the sixteen ports, those between two directions count as the nearer side of the room.
std::string directionOfPort(const QString& port) {
    static const std::map<QChar, std::string> sides{{'n', "north"}, {'s', "south"}, {'e', "east"}, {'w', "west"}};
    std::string direction;
    for (const QChar side : port.toLower().left(port.size() == 2 ? 2 : 1)) {
        direction += sides.contains(side) ? sides.at(side) : "";
    }
    return direction;
}

std::string directionOfText(const QString& text) {
    for (const QString direction : {"up", "down", "in", "out"}) {
        if (text.toLower() == direction || text.toLower() == direction.left(1)) {
            return toStd(direction);
        }
    }
    return {};
}

std::string directionOf(const Line::End& end) {
    const std::string written = directionOfText(end.text);
    return written.empty() ? directionOfPort(end.port) : written;
}

/// All that is written along a line, but for its directions.
std::string wordsOn(const Line& line) {
    QStringList words{line.name, line.description, line.from.text, line.middleText, line.to.text};
    words.removeIf([](const QString& word) { return word.isEmpty() || !directionOfText(word).empty(); });
    words.removeDuplicates();
    return toStd(words.join('\n'));
}

/// The first room from which most can be reached.
model::Location& bestStart(const std::vector<model::Location*>& rooms) {
    std::unordered_map<std::string_view, const model::Location*> byId;
    for (const model::Location* room : rooms) {
        byId[room->id] = room;
    }
    std::unordered_set<const model::Location*> beaten;
    std::pair<std::size_t, model::Location*> best;
    for (model::Location* room : rooms) {
        // One that an earlier room reaches can reach no more than that does.
        if (beaten.contains(room)) {
            continue;
        }
        std::unordered_set<const model::Location*> reached{room};
        for (std::vector<const model::Location*> open{room}; !open.empty();) {
            const model::Location* from = open.back();
            open.pop_back();
            for (const model::Exit& exit : from->exits) {
                if (reached.insert(byId[exit.to]).second) {
                    open.push_back(byId[exit.to]);
                }
            }
        }
        if (reached.size() > best.first) {
            best = {reached.size(), room};
        }
        beaten.merge(reached);
    }
    return *best.second;
}

class MapConverter {
public:
    MapConverter(const Map& map, Draft& draft) : map_(map), draft_(draft) {}

    void run() {
        describeGame();
        for (const Region& region : map_.regions) {
            if (model::Location* location = regionCalled(region.name); location && region.colour.startsWith('#')) {
                location->colour = toStd(region.colour.toLower());
            }
        }
        std::vector<model::Location*> locations;
        for (const Room& room : map_.rooms) {
            byId_.try_emplace(room.id, &room);
        }
        for (const Room& room : map_.rooms) {
            if (&realRoom(room) == &room) {
                locations.push_back(located_[&room] = &addRoom(room));
            }
        }
        spreadOut(locations);
        for (const Room& room : map_.rooms) {
            model::Location& location = *located_[&realRoom(room)];
            addObjects(room, location);
            if (&realRoom(room) != &room && !room.description.isEmpty() &&
                room.description != realRoom(room).description) {
                report(location, Case::Kind::Detail, "A reference to this room has a description of its own.",
                       toStd(room.description));
            }
        }
        for (const Line& line : map_.lines) {
            addLine(line);
        }
        for (const QString& source : map_.unread) {
            draft_.report(Case::Kind::Detail,
                          "This is no room, line, object or note that Wend can read, so it is left out.",
                          toStd(source));
        }
        if (draft_.header().start.empty()) {
            model::Location& start = bestStart(locations);
            draft_.header().start = start.id;
            report(start, Case::Kind::Detail,
                   "The map marks no start. The game starts here, from where most rooms can be reached.");
        }
        draft_.result().format = "Trizbort";
        draft_.result().counts = {{"rooms", locations.size()},
                                  {"regions", regions_.size()},
                                  {"connections", connections_},
                                  {"objects", draft_.result().project.game.entities().size()}};
    }

private:
    void describeGame() {
        model::Header& header = draft_.header();
        if (!map_.title.isEmpty()) {
            header.title = toStd(map_.title.simplified());
        }
        header.author = toStd(map_.author.simplified());
        addNote(header, toStd(map_.description));
        addNote(header, toStd(map_.history));
    }

    void report(model::Location& location, Case::Kind kind, std::string message, std::string source = {}) {
        draft_.report(location,
                      {kind, "locations/" + location.id, location.name, std::move(message), std::move(source)});
    }

    model::Location& addLocation(const QString& name, std::string_view fallback, std::string_view suffix = {}) {
        auto& location =
            draft_.add<model::Location>(Collection::Locations, draft_.ids().make(toStd(name), fallback, suffix));
        location.name = toStd(name);
        return location;
    }

    model::Location* regionCalled(const QString& name) {
        if (name.isEmpty() || name == "NoRegion") {
            return nullptr;
        }
        model::Location*& region = regions_[name];
        if (!region) {
            region = &addLocation(name.simplified(), "the", "_region");
        }
        return region;
    }

    /// The room that a reference room stands for. One whose references lead nowhere stands for itself.
    const Room& realRoom(const Room& room) const {
        const Room* real = &room;
        for (std::size_t steps = 0; steps < limits::hierarchyDepth; ++steps) {
            if (real->reference.isEmpty() || !byId_.contains(real->reference)) {
                return *real;
            }
            real = byId_.at(real->reference);
        }
        return room; // NOLINT(bugprone-return-const-ref-from-parameter): every room is the map's.
    }

    model::Location& addRoom(const Room& room) {
        const model::Location* region = regionCalled(room.region);
        model::Location& location = addLocation(room.name, "room");
        location.parent = region ? region->id : "";
        location.description = escapedText(toStd(room.description));
        location.position = room.position;
        addNote(location, toStd(room.subtitle));
        if (!room.id.isEmpty() && byId_.at(room.id) != &room) {
            report(location, Case::Kind::Link, "An earlier room has this room's number, and gets all its lines.");
        }
        if (room.isDark) {
            location.tags.emplace_back("dark");
            report(location, Case::Kind::Detail, "The room is dark. It has the tag \"dark\", and plays as a lit one.");
        }
        if (room.isEnd) {
            location.tags.emplace_back("end");
            report(location, Case::Kind::Detail,
                   "The room is marked as the end. It has the tag \"end\", and play goes on.");
        }
        if (room.isStart && draft_.header().start.empty()) {
            draft_.header().start = location.id;
        } else if (room.isStart) {
            report(location, Case::Kind::Detail, "This room is marked as the start too. The game starts in the first.");
        }
        return location;
    }

    void addObjects(const Room& room, const model::Location& location) {
        static const QRegularExpression separator(R"((?<!\\)\||\n)");
        static const QRegularExpression flagged(R"(^(.*\S)\s*\[([a-zA-Z!12]*)\]$)");
        // The objects that a more indented one may lie in, each with its own indent.
        std::vector<std::pair<qsizetype, model::Entity*>> holders;
        for (QString entry : room.objects.split(separator)) {
            const QString written = entry.replace("\\|", "|").trimmed();
            if (written.isEmpty()) {
                continue;
            }
            const qsizetype indent = entry.indexOf(written);
            while (!holders.empty() &&
                   (holders.back().first >= indent || holders.size() >= limits::hierarchyDepth / 2)) {
                holders.pop_back();
            }
            const QRegularExpressionMatch match = flagged.match(written);
            model::Entity& entity =
                addObject(match.hasMatch() ? match.captured(1) : written, match.captured(2).toLower());
            entity.in = holders.empty() ? location.id : holders.back().second->id;
            if (!holders.empty()) {
                holders.back().second->values = {{"open", true}};
            }
            holders.emplace_back(indent, &entity);
        }
    }

    model::Entity& addObject(const QString& name, const QString& flags) {
        auto& entity = draft_.add<model::Entity>(Collection::Entities, draft_.ids().make(toStd(name), "thing"));
        entity.name = toStd(name);
        static const std::map<QChar, std::string> meanings{{'f', "female"},    {'m', "male"},    {'p', "person"},
                                                           {'c', "container"}, {'s', "scenery"}, {'u', "supporter"},
                                                           {'w', "worn"},      {'h', "part"}};
        for (const QChar flag : flags) {
            if (meanings.contains(flag)) {
                entity.tags.push_back(meanings.at(flag));
            } else if (!QString("!12").contains(flag)) {
                entity.tags.push_back(toStd(flag));
            }
        }
        const auto isAny = [&](const QString& wanted) {
            return std::ranges::any_of(wanted, [&](QChar flag) { return flags.contains(flag); });
        };
        if (!isAny("fmpsuh")) {
            entity.portable = true;
        }
        if (isAny("cu")) {
            entity.values = {{"open", true}};
        }
        if (isAny("2")) {
            entity.many = true;
        }
        if (isAny("!")) {
            entity.indefinite = entity.definite = entity.name;
        }
        return entity;
    }

    model::Location* roomAt(const Line::End& end) const {
        return end.room.isEmpty() || !byId_.contains(end.room) ? nullptr : located_.at(&realRoom(*byId_.at(end.room)));
    }

    void addLine(const Line& line) {
        model::Location* from = roomAt(line.from);
        model::Location* to = roomAt(line.to);
        if (from && to) {
            ++connections_;
            addExit(line, line.from, *from, *to);
            if (!line.isOneWay && (from != to || directionOf(line.from) != directionOf(line.to))) {
                addExit(line, line.to, *to, *from);
            }
        } else if (from || to) {
            const std::string direction = directionOf(from ? line.from : line.to);
            report(from ? *from : *to, Case::Kind::Link,
                   "A line" + (direction.empty() ? "" : " (" + direction + ')') + " joins this room to no other.",
                   wordsOn(line));
        } else {
            draft_.report(Case::Kind::Link, "A line touches no room.", wordsOn(line));
        }
    }

    void addExit(const Line& line, const Line::End& end, model::Location& from, const model::Location& to) {
        model::Exit exit;
        exit.direction = directionOf(end);
        exit.id = exitIds_[&from].make(exit.direction.empty() ? to.id : exit.direction, "way");
        exit.to = to.id;
        // A second way in one direction needs more words to tell it from the first.
        if (exit.id == exit.direction) {
            exit.label = exit.direction;
        } else {
            exit.label = (exit.direction.empty() ? "" : exit.direction + " to ") + escapedText(model::displayName(to));
        }
        capitalise(exit.label);
        exit.notes = wordsOn(line);
        if (line.isDashed || line.isLocked) {
            const std::string sort =
                line.isLocked ? "has a locked door" : "is drawn dashed, for a way with a condition";
            draft_.report(
                exit, {Case::Kind::Detail, "locations/" + from.id + "/exits/" + exit.id, from.name,
                       "The exit \"" + exit.label + "\" " + sort + ". It is open until you give it a condition.", ""});
        }
        from.exits.push_back(std::move(exit));
    }

    const Map& map_;
    Draft& draft_;
    std::map<QString, model::Location*> regions_;
    std::map<QString, const Room*> byId_;
    std::map<const Room*, model::Location*> located_;
    std::map<const model::Location*, Ids> exitIds_;
    std::size_t connections_ = 0;
};

} // namespace

void convertMap(const Map& map, Draft& draft) {
    if (map.rooms.empty()) {
        throw InputError("this Trizbort map has no rooms");
    }
    MapConverter(map, draft).run();
}

} // namespace wend::importing::trizbort
