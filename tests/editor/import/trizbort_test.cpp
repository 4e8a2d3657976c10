#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/editor/import/trials/trials.h"
#include "tests/support/suite.h"

namespace wend::test {

class TrizbortTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void roomsRegionsAndLinesBecomeAMap() {
        ImportedGame game(houseMap);
        QCOMPARE(game.game().header->title, "The House");
        QCOMPARE(game.screen().location, "hall");
        QCOMPARE(game.location("hall").parent, "ground_floor_region");
        QCOMPARE(game.location("ground_floor_region").colour, "#ff8000");
        QVERIFY((game.location("maze").position == model::Point{320, 0}));
        QCOMPARE(exitsOf(game.location("hall")), "east>maze down>maze_2");
        QCOMPARE(exitsOf(game.location("maze")), "northwest>hall north>maze");
        QCOMPARE(exitsOf(game.location("maze_2")), "");
        VERIFY_HOLDS(game.text(), "A {bare} hall.");
    }

    void objectsAreEntitiesInsideOneAnother() {
        const ImportedGame game(houseMap);
        QStringList found;
        for (const model::Entity& entity : game.game().entities()) {
            found.append(toQt(*entity.name + " in " + entity.in + (entity.portable ? " portable" : "")));
        }
        QCOMPARE(found.join(", "), "Ada in hall, bag in ada portable, coin in bag portable, table in hall");
        QCOMPARE(game.screen().here.size(), 4U);
    }

    void whatHasNoRuleIsReported() {
        const ImportedGame game(houseMap);
        QStringList places;
        for (const importing::Case& found : game.imported().cases) {
            places.append(toQt(found.place));
        }
        QCOMPARE(places.join(' '), "locations/maze_2 locations/hall/exits/down locations/maze");
        VERIFY_HOLDS(toQt(game.location("maze").notes), "to the garden");
    }

    void withNoStartMarkedItStartsWhereMostCanBeReached() {
        QCOMPARE(ImportedGame(QByteArray(houseMap).replace("isStartRoom", "other")).screen().location, "hall");
    }

    void aReferenceRoomStandsForItsRoom() {
        const ImportedGame game(
            "<trizbort><map><room id='1' name='Hall'/><room id='2' name='Cave' referenceRoom='3'/>"
            "<room id='3' name='Tower'/><room id='4' name='Loop' referenceRoom='4'/>"
            "<line><dock index='0' id='1' port='e'/><dock index='1' id='2' port='w'/></line></map></trizbort>");
        QCOMPARE(exitsOf(game.location("hall")), "east>tower");
        QCOMPARE(exitsOf(game.location("tower")), "west>hall");
        QCOMPARE(game.imported().count("rooms"), 3U);
    }

    void trizbortIosJsonIsAMap() {
        const ImportedGame game(
            QByteArray(
                "{'title': 'Keep', 'startRoom': 2, 'elements': [{'id': 1, 'type': 'Room', 'name': 'Hall'}, "
                "{'id': 2, '_type': 'Room', '_name': 'Loft', 'objects': [{'_name': 'box', '_kind': 8, '_content': "
                "[{'_name': 'key', '_kind': 5}]}]}, {'id': 3, '_type': 'Connector', '_dockStart': 1, '_dockEnd': 2, "
                "'_startDir': 2, '_endDir': 8, '_endType': 4}]}")
                .replace('\'', '"'));
        QCOMPARE(game.screen().location, "loft");
        QCOMPARE(exitsOf(game.location("hall")), "northeast>loft");
        QCOMPARE(exitsOf(game.location("loft")), "down>hall");
        QCOMPARE(game.game().entities()[1].in, "box");
    }

    void nothingIsDroppedWithoutACase_data() {
        QTest::addColumn<QByteArray>("file");
        QTest::addColumn<QString>("kept");
        const auto json = [](const char* name, const QByteArray& element, const char* kept) {
            QByteArray file = "{'startRoom': 1, 'elements': [{'id': 1, 'type': 'Room'}, " + element + "]}";
            QTest::newRow(name) << file.replace('\'', '"') << kept;
        };
        json("a mangled type", "{'id': 2, 'type': 'Rom', 'name': 'Loft'}", "Loft");
        json("no type", "{'id': 2, 'name': 'Loft'}", "Loft");
        json("no object", "'Loft'", "Loft");
        json("objects in no list", "{'id': 2, 'type': 'Room', 'objects': 'lamp'}", "lamp");
        json("an object with no name", "{'id': 2, 'type': 'Room', 'objects': [{'nam': 'lamp'}]}", "lamp");
        json("a number used twice", "{'id': 1, 'type': 'Room'}", "link");
        const auto xml = [](const char* name, const QByteArray& element, const char* kept) {
            QTest::newRow(name) << QByteArray("<trizbort><map><room id='1' isStartRoom='yes'/>" + element +
                                              "</map></trizbort>")
                                << kept;
        };
        xml("a mangled tag", "<rom name='Loft'/>", "Loft");
        xml("a mangled tag in a room", "<room id='2'><object>lamp</object></room>", "lamp");
        xml("a room outside the map", "</map><room name='Loft'/><map>", "Loft");
        xml("a reference's description", "<room id='2' referenceRoom='1' description='Dusty'/>", "Dusty");
    }
    void nothingIsDroppedWithoutACase() {
        QFETCH(QByteArray, file);
        QFETCH(QString, kept);
        VERIFY_HOLDS(ImportedGame(file).cases(), kept);
    }

    void savedFormsAgree() { QCOMPARE(compareSavedForms(houseMap), ""); }

    void aBadMapIsRefusedWithTheCause() {
        VERIFY_HOLDS(refusalOf(QByteArray(houseMap).left(400)), "cut short");
        VERIFY_HOLDS(refusalOf("<trizbort><map><room></map></trizbort>"), "damaged");
        VERIFY_HOLDS(refusalOf("<trizbort><map/></trizbort>"), "no rooms");
        VERIFY_HOLDS(refusalOf("<!DOCTYPE trizbort [<!ENTITY e SYSTEM 'other.txt'>]><trizbort><map><room "
                               "name='a'>&e;</room></map></trizbort>"),
                     "declares entities");
    }

private:
    static QString exitsOf(const model::Location& location) {
        QStringList exits;
        for (const model::Exit& exit : location.exits) {
            exits.append(toQt(exit.direction + '>' + exit.to));
        }
        return exits.join(' ');
    }

    static constexpr auto houseMap =
        "<?xml version='1.0' encoding='utf-8'?>\n<trizbort><info><title>The House</title></info><map>\n"
        "<room id='9' name='Shed é' x='-320' y='0'/>\n"
        "<room id='1' name='Hall' x='0' y='0' region='Ground floor' isStartRoom='yes' description='A {bare} hall.'>"
        "<objects>Ada[f!]|  bag|    coin|table [u]|</objects></room>\n"
        "<room id='2' name='Maze' x='320' y='0' region='NoRegion'/><room id='3' name='Maze' x='0' y='320' "
        "isDark='yes'/>\n"
        "<line><dock index='0' id='1' port='ene'/><point index='1'/><dock index='2' id='2' port='nw'/></line>\n"
        "<line flow='oneWay' style='dashed' startText='D'><dock index='0' id='1' port='s'/><dock index='1' id='3' "
        "port='n'/></line>\n"
        "<line flow='oneWay'><dock index='0' id='2' port='n'/><dock index='1' id='2' port='e'/></line>\n"
        "<line endText='to the garden'><dock index='0' id='2' port='s'/><point index='1'/></line>\n"
        "</map><settings><regions><Ground____floor>#FF8000</Ground____floor></regions></settings></trizbort>";
};

WEND_SUITE(TrizbortTest)

} // namespace wend::test

#include "trizbort_test.moc"
