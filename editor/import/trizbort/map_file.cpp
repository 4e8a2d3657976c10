#include "editor/import/trizbort/map_file.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QXmlStreamReader>

#include <span>

namespace wend::importing::trizbort {
namespace {

QString attribute(const QXmlStreamReader& xml, const char* name) {
    return xml.attributes().value(QLatin1String(name)).toString().remove('\r');
}

bool isYes(const QXmlStreamReader& xml, const char* name) {
    const QString value = attribute(xml, name).toLower();
    return value == "yes" || value == "true";
}

QString contents(QXmlStreamReader& xml) {
    return xml.readElementText(QXmlStreamReader::SkipChildElements).remove('\r');
}

/// Steps over an element, and gives its opening tag and its words.
QString skipped(QXmlStreamReader& xml) {
    QString tag = '<' + xml.name().toString();
    for (const QXmlStreamAttribute& each : xml.attributes()) {
        tag += QString(" %1=\"%2\"").arg(each.name(), each.value());
    }
    return tag + '>' + xml.readElementText(QXmlStreamReader::IncludeChildElements).trimmed();
}

Room readRoom(QXmlStreamReader& xml, QStringList& unread) {
    Room room{.id = attribute(xml, "id"),
              .name = attribute(xml, "name").simplified(),
              .subtitle = attribute(xml, "subtitle").simplified(),
              .description = attribute(xml, "description").trimmed(),
              .region = attribute(xml, "region"),
              .position = {attribute(xml, "x").toDouble(), attribute(xml, "y").toDouble()},
              .isDark = isYes(xml, "isDark"),
              .isStart = isYes(xml, "isStartRoom"),
              .isEnd = isYes(xml, "isEndRoom"),
              .reference = attribute(xml, "referenceRoom")};
    while (xml.readNextStartElement()) {
        if (xml.name() == u"objects") {
            room.objects += contents(xml);
        } else {
            unread.append(skipped(xml));
        }
    }
    return room;
}

Line readLine(QXmlStreamReader& xml) {
    Line line{.name = attribute(xml, "name"),
              .description = attribute(xml, "description"),
              .middleText = attribute(xml, "midText"),
              .isOneWay = attribute(xml, "flow") == "oneWay",
              .isDashed = attribute(xml, "style") == "dashed",
              .isLocked = isYes(xml, "door") && isYes(xml, "locked")};
    const QString startText = attribute(xml, "startText").simplified();
    const QString endText = attribute(xml, "endText").simplified();
    std::multimap<int, Line::End> points;
    for (; xml.readNextStartElement(); xml.skipCurrentElement()) {
        if (xml.name() == u"dock" || xml.name() == u"point") {
            points.emplace(attribute(xml, "index").toInt(), Line::End{attribute(xml, "id"), attribute(xml, "port")});
        }
    }
    line.from = points.empty() ? Line::End() : points.begin()->second;
    line.to = points.size() < 2 ? Line::End() : points.rbegin()->second;
    line.from.text = startText;
    line.to.text = endText;
    return line;
}

void readSection(QXmlStreamReader& xml, Map& map) {
    const std::map<QString, QString*> facts{
        {"title", &map.title}, {"author", &map.author}, {"description", &map.description}, {"history", &map.history}};
    const bool isSettings = xml.name() == u"settings";
    while (xml.readNextStartElement()) {
        if (const auto fact = facts.find(xml.name().toString()); fact != facts.end()) {
            *fact->second = contents(xml).trimmed();
        } else if (xml.name() == u"room") {
            map.rooms.push_back(readRoom(xml, map.unread));
        } else if (xml.name() == u"line") {
            map.lines.push_back(readLine(xml));
        } else if (xml.name() == u"regions") {
            while (xml.readNextStartElement()) {
                // Early versions have the name only as the element's own, with its spaces spelt out.
                const QString name = attribute(xml, "Name");
                map.regions.push_back({name.isEmpty() ? xml.name().toString().replace("____", " ") : name, {}});
                map.regions.back().colour = contents(xml).trimmed();
            }
        } else if (isSettings) {
            xml.skipCurrentElement();
        } else {
            map.unread.append(skipped(xml));
        }
    }
}

/// Later versions of trizbort.io put `_` before most keys.
const Json& memberOf(const Json& element, const std::string& key) {
    static const Json missing;
    const Json* member = element.find('_' + key) ? element.find('_' + key) : element.find(key);
    return member ? *member : missing;
}

/// A number or a truth as JSON spells it.
QString wordsOf(const Json& element, const std::string& key) {
    const Json& member = memberOf(element, key);
    return member.isNull() ? QString() : toQt(member.string() ? *member.string() : compactJson(member)).trimmed();
}

/// In the form of the XML, with the flags for each kind of object.
QString objectsOf(const Json& holder, const std::string& key, const QString& indent, QStringList& unread) {
    static const QStringList flags{"m", "f", "p", "!", "p", "", "s", "u", "c", "1", "2"};
    const Json& objects = memberOf(holder, key);
    QString list;
    for (const Json& object : objects.array() ? std::span(*objects.array()) : std::span(&objects, 1)) {
        if (wordsOf(object, "name").isEmpty()) {
            unread += object.isNull() ? QStringList() : QStringList{toQt(compactJson(object))};
            continue;
        }
        list += indent + wordsOf(object, "name").simplified().replace('|', "\\|") + " [" +
                flags.value(wordsOf(object, "kind").toInt()) + "]|" +
                objectsOf(object, "content", indent + ' ', unread);
    }
    return list;
}

Line::End endOf(const Json& connector, const std::string& side, const std::string& dock) {
    static const QStringList ports = QString("n nne ne ene e ese se sse s ssw sw wsw w wnw nw nnw").split(' ');
    const QString way = QStringList{"", "in", "out", "up", "down"}.value(wordsOf(connector, side + "Type").toInt());
    return {wordsOf(connector, dock), ports.value(wordsOf(connector, side + "Dir").toInt()),
            way.isEmpty() ? wordsOf(connector, side + "Label") : way};
}

} // namespace

Map readJsonMap(const Json& file) {
    Map map{wordsOf(file, "title"), wordsOf(file, "author"), wordsOf(file, "description")};
    const QString start = wordsOf(file, "startRoom");
    for (const Json& element : itemsAt(file, "elements")) {
        const auto words = [&](const std::string& key) { return wordsOf(element, key); };
        if (words("type") == "Room") {
            map.rooms.push_back({words("id"),
                                 words("name").simplified(),
                                 words("subtitle"),
                                 words("description"),
                                 {},
                                 objectsOf(element, "objects", {}, map.unread),
                                 {words("x").toDouble(), words("y").toDouble()},
                                 words("dark") == "true",
                                 words("id") == start,
                                 words("endroom") == "true"});
        } else if (words("type") == "Connector") {
            map.lines.push_back({endOf(element, "start", "dockStart"), endOf(element, "end", "dockEnd"), words("name"),
                                 words("startLabel"), words("endLabel"), words("oneWay") == "true",
                                 words("lineStyle").toInt() > 1});
        } else if (words("type") == "Note") {
            map.history += (map.history.isEmpty() ? "" : "\n") + words("text");
        } else {
            map.unread.append(toQt(compactJson(element)));
        }
    }
    return map;
}

Map readMap(const std::string& text) {
    // Given a QString, the reader ignores the encoding that the file declares, which saving it anew may have changed.
    QXmlStreamReader xml(toQt(text));
    while (!xml.atEnd() && xml.readNext() != QXmlStreamReader::StartElement) {
        if (!xml.entityDeclarations().isEmpty()) {
            throw InputError("this XML declares entities, which a Trizbort map never does, so it is not read");
        }
    }
    Map map;
    while (xml.readNextStartElement()) {
        if (xml.name() == u"room" || xml.name() == u"line") {
            map.unread.append(skipped(xml));
        } else {
            readSection(xml, map);
        }
    }
    if (xml.hasError()) {
        const bool isCutShort = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError ||
                                text.find("</trizbort>") == std::string::npos;
        throw InputError(toStd(QString("line %1, column %2: ").arg(xml.lineNumber()).arg(xml.columnNumber()) +
                               (isCutShort ? "this Trizbort map is cut short; save or copy it again"
                                           : "this Trizbort map is damaged: " + xml.errorString())));
    }
    return map;
}

} // namespace wend::importing::trizbort
