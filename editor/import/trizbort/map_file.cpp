#include "editor/import/trizbort/map_file.h"

#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QXmlStreamReader>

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

Room readRoom(QXmlStreamReader& xml) {
    Room room{.id = attribute(xml, "id"),
              .name = attribute(xml, "name").simplified(),
              .subtitle = attribute(xml, "subtitle").simplified(),
              .description = attribute(xml, "description").trimmed(),
              .region = attribute(xml, "region"),
              .position = {attribute(xml, "x").toDouble(), attribute(xml, "y").toDouble()},
              .isDark = isYes(xml, "isDark"),
              .isStart = isYes(xml, "isStartRoom"),
              .isEnd = isYes(xml, "isEndRoom")};
    while (xml.readNextStartElement()) {
        const bool listsObjects = xml.name() == u"objects";
        const QString text = contents(xml);
        room.objects += listsObjects ? text : QString();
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
    while (xml.readNextStartElement()) {
        if (const auto fact = facts.find(xml.name().toString()); fact != facts.end()) {
            *fact->second = contents(xml).trimmed();
        } else if (xml.name() == u"room") {
            map.rooms.push_back(readRoom(xml));
        } else if (xml.name() == u"line") {
            map.lines.push_back(readLine(xml));
        } else if (xml.name() == u"regions") {
            while (xml.readNextStartElement()) {
                // Early versions have the name only as the element's own, with its spaces spelt out.
                const QString name = attribute(xml, "Name");
                map.regions.push_back({name.isEmpty() ? xml.name().toString().replace("____", " ") : name, {}});
                map.regions.back().colour = contents(xml).trimmed();
            }
        } else {
            xml.skipCurrentElement();
        }
    }
}

} // namespace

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
        readSection(xml, map);
    }
    if (xml.hasError()) {
        const bool isCutShort = xml.error() == QXmlStreamReader::PrematureEndOfDocumentError ||
                                text.find("</trizbort>") == std::string::npos;
        throw InputError(toStd(QString("line %1, column %2: ").arg(xml.lineNumber()).arg(xml.columnNumber()) +
                               (isCutShort ? "this Trizbort map is cut short; save or copy it again"
                                           : "this Trizbort map is damaged: " + xml.errorString())));
    }
    if (map.rooms.empty()) {
        throw InputError("this Trizbort map has no rooms");
    }
    return map;
}

} // namespace wend::importing::trizbort
