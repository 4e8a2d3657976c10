#pragma once

#include "editor/import/common/draft/draft.h"

#include <QStringList>

#include <map>

/// A Trizbort map, as its file has it.
namespace wend::importing::trizbort {

struct Room {
    QString id;
    QString name;
    QString subtitle;
    QString description;
    QString region;
    /// Parted by "|", and indented where one holds another.
    QString objects;
    model::Point position;
    bool isDark = false;
    bool isStart = false;
    bool isEnd = false;
    /// The room that this one only stands for, far from it on the map.
    QString reference;
};

struct Line {
    /// With no room, it is a loose point.
    struct End {
        QString room;
        QString port;
        QString text;
    };

    End from;
    End to;
    QString name;
    QString description;
    QString middleText;
    bool isOneWay = false;
    bool isDashed = false;
    bool isLocked = false;
};

struct Region {
    QString name;
    QString colour;
};

struct Map {
    QString title;
    QString author;
    QString description;
    QString history;
    std::vector<Room> rooms;
    std::vector<Line> lines;
    std::vector<Region> regions;
    /// What the file has among its rooms and lines that is none of those, each as it was written.
    QStringList unread;
};

/// Throws InputError for XML that is broken, cut short or declares entities.
Map readMap(const std::string& text);
/// As trizbort.io saves one.
Map readJsonMap(const Json& file);

/// Rooms become locations, lines exits and objects entities. Throws InputError for a map with no rooms.
void convertMap(const Map& map, Draft& draft);

} // namespace wend::importing::trizbort
