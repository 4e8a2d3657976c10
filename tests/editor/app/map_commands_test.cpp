#include "editor/widgets/canvas/geometry.h"
#include "player/support/files/files.h"
#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QXmlStreamReader>

using namespace wend;
using wend::test::Author;

/// Regions, arranging, the clipboard, and the map without a mouse.
class MapCommandsTest : public QObject {
    Q_OBJECT

    static void select(Author& author, std::initializer_list<const char*> ids) {
        for (const char* id : ids) {
            Author::click(author.map(), author.card(id), id == *ids.begin() ? Qt::NoModifier : Qt::ShiftModifier);
        }
    }
    static const canvas::Node& node(Author& author, const std::string& id) {
        return author.map().scene().node(author.project().find(id));
    }

private Q_SLOTS:
    void aStoryGrowsFromTheKeyboardPastTheEdgeOfTheView() {
        Author author;
        author.click(author.map(), author.card("location"));
        for (int scene = 1; scene <= 9; ++scene) {
            author.keys("Ctrl+Shift+Down");
            author.type(QString("Scene %1\nOn to %1\n").arg(scene));
        }
        QCOMPARE(author.at("locations/scene_8/exits/south/label"), "On to 9");
        QCOMPARE(author.at("locations/scene_9/exits"), "0");
        author.keys("Ctrl+Down, Esc");
        QCOMPARE(author.project().game().locations().size(), 10);
        author.choose({"Map", "End the Game Here"});
        author.type("Fin.");
        QCOMPARE(author.at("endings/end_scene_9/text"), "Fin.");
        QCOMPARE(author.at("locations/scene_9/actions/end/effects/0/ending"), "end_scene_9");
    }

    void groupAndUngroup() {
        Author author(test::houseAndGarden);
        const QString before = author.json();
        select(author, {"garden", "shed"});
        author.keys("Ctrl+G");
        author.type("Grounds\n");
        QCOMPARE(author.at("locations/shed/parent"), "grounds");
        QVERIFY(node(author, "grounds").isRegion());
        QCOMPARE(author.undoSteps(), 1);
        author.keys("Ctrl+Shift+G");
        QCOMPARE(author.json(), before);
    }

    void aCollapsedRegionKeepsItsOutsideLinks() {
        Author author(test::houseAndGarden);
        Author::drag(author.map(), author.card("study", {1, 0}), author.card("garden"));
        Author::click(author.map(), author.card("house"), {}, Qt::RightButton);
        author.choose({"Collapse or Expand"});
        QVERIFY(!node(author, "study").exists());
        QCOMPARE(node(author, "house").shape, canvas::Node::Shape::Card);
        Author::click(author.map(), (author.card("house") + author.card("garden")) / 2);
        QCOMPARE(author.selected(), "west east");
        author.keys("Ctrl+Z");
        QVERIFY(node(author, "study").exists());
    }

    void goingIntoARegionAndBackByTheBreadcrumb() {
        Author author(test::houseAndGarden);
        select(author, {"house"});
        author.keys("Alt+Down");
        QVERIFY(!node(author, "shed").exists());
        Author::doubleClick(author.map(), author.spot(100, 300));
        author.type("Attic\n");
        QCOMPARE(author.at("locations/attic/parent"), "house");
        author.click("Whole map");
        QVERIFY(node(author, "shed").exists());
    }

    void aBorderGivesWayToStrangers() {
        Author author(R"("start": "a", "locations": [{"id": "region"}, {"id": "stranger", "position": [0, 160]},
            {"id": "a", "parent": "region", "position": [0, 0]}, {"id": "b", "parent": "region", "position": [240, 0]},
            {"id": "c", "parent": "region", "position": [240, 160]}])");
        const auto border = [&] { return author.map().scene().regions().at(author.project().find("region")).border; };
        QVERIFY(border().path().contains(node(author, "c").rect));
        QVERIFY(!border().path().intersects(node(author, "stranger").rect));
        Author::drag(author.map(), author.card("stranger"), author.card("stranger") - QPoint(260, 0));
        QVERIFY(border().contains({75, 196}));
    }

    void aDashedLineLeadsToItsCause() {
        Author author(
            R"("start": "a", "locations": [{"id": "a", "position": [0, 0]}, {"id": "b", "position": [400, 0]}],
            "entities": [{"id": "well", "in": "a", "actions": [
                {"id": "jump", "effects": [{"do": "travel", "to": "b"}]}]}])");
        const canvas::Scene& scene = author.map().scene();
        const canvas::Edge edge = scene.edges()[headerKey].at(0);
        QCOMPARE(edge.style, canvas::Edge::Style::Indirect);
        QCOMPARE(edge.label, "via well");
        Author::click(author.map(), author.map().toView(canvas::curveOf(scene, edge).at(0.5)).toPoint());
        QCOMPARE(author.selected(), "jump");
    }

    void anExitGoesRoundACardInItsWay() {
        Author author(
            R"("start": "a", "locations": [{"id": "a", "position": [0, 0], "exits": [{"id": "far", "to": "c"}]},
            {"id": "b", "position": [240, 0]}, {"id": "c", "position": [480, 0]}])");
        const canvas::Scene& scene = author.map().scene();
        const QPointF middle = canvas::curveOf(scene, scene.edges()[author.project().find("a")].at(0)).at(0.5);
        QVERIFY(!node(author, "b").rect.contains(middle));
        Author::click(author.map(), author.map().toView(middle).toPoint());
        QCOMPARE(author.selected(), "far");
    }

    void alignDistributeAndColour() {
        Author author(test::houseAndGarden);
        select(author, {"hall", "study", "shed"});
        author.choose({"Map", "Distribute", "Across"});
        QCOMPARE(author.at("locations/study/position"), "[330,0]");
        author.choose({"Map", "Align", "Bottom"});
        QCOMPARE(author.at("locations/hall/position"), "[0,300]");
        author.choose({"Map", "Colour", "Teal"});
        QCOMPARE(node(author, "shed").colour, QColor("#4aa3ad"));
        QCOMPARE(author.undoSteps(), 3);
    }

    void aligningPilesNoCardOnAnother() {
        Author author(test::houseAndGarden);
        select(author, {"hall", "garden", "shed"});
        author.choose({"Map", "Align", "Top"});
        QCOMPARE(author.at("locations/hall/position"), "[0,0]");
        QCOMPARE(author.at("locations/garden/position"), "[660,0]");
        QCOMPARE(node(author, "shed").rect.top(), 0);
        QVERIFY(node(author, "shed").rect.left() > node(author, "garden").rect.right());
    }

    void theFilterDimsWhatLacksTheTag() {
        Author author(test::houseAndGarden);
        author.fill("Filter by name or tag", "outdoor");
        QVERIFY(!node(author, "garden").dimmed);
        QVERIFY(node(author, "shed").dimmed);
    }

    void theFilterCountsAndLeadsToWhereAThingIs() {
        Author author(test::houseAndGarden);
        author.fill("Filter by name or tag", "lampx");
        VERIFY_HAS(author.words(), "0 found");
        author.keys("Backspace, Return");
        QCOMPARE(author.selected(), "study");
        author.keys("Esc");
        QVERIFY(!node(author, "shed").dimmed);
        select(author, {"house"});
        author.keys("Ctrl+E");
        author.fill("Filter by name or tag", "lamp");
        QVERIFY(!node(author, "house").dimmed && node(author, "shed").dimmed);
        author.keys("Esc");
        QVERIFY(!node(author, "shed").dimmed && author.map().hasFocus());
    }

    void aLayoutHeedsEveryNeighbourOfARegion() {
        Author author(R"("start": "gate", "locations": [{"id": "castle"}, {"id": "village"}, {"id": "wood"},
 {"id": "gate", "parent": "castle", "exits": [{"id": "north", "to": "green"}, {"id": "east", "to": "tower"}]},
 {"id": "tower", "parent": "castle", "exits": [{"id": "north", "to": "stones"}]},
 {"id": "green", "parent": "village", "exits": [{"id": "east", "to": "smithy"}]},
 {"id": "smithy", "parent": "village", "exits": [{"id": "east", "to": "edge"}]},
 {"id": "edge", "parent": "wood", "exits": [{"id": "south", "to": "stones"}]}, {"id": "stones", "parent": "wood"}])");
        QVERIFY(node(author, "edge").rect.left() > node(author, "smithy").rect.right());
        QCOMPARE(node(author, "edge").rect.top(), node(author, "smithy").rect.top());
    }

    void anExitToACollapsedRegionAsksWhereInIt() {
        Author author(test::houseAndGarden);
        select(author, {"house"});
        author.keys("Ctrl+E");
        Author::drag(author.map(), author.card("garden", {-1, 0}), author.card("house"));
        author.pick("Stu");
        QCOMPARE(author.at("locations/garden/exits/west/to"), "study");
        QCOMPARE(author.at("locations/study/exits/east/to"), "garden");
    }

    void anExitIsMadeOneWayTurnedRoundAndGivenItsWayBack() {
        Author author(
            QByteArray(test::houseAndGarden).replace(R"("to": "hall")", R"x("to": "hall", "if": "has(lamp)")x"));
        Author::click(author.map(), (author.card("hall") + author.card("study")) / 2, {}, Qt::RightButton);
        author.choose({"Make It One-Way"});
        author.pick("", "Study");
        QCOMPARE(author.at("locations/hall/exits"), "0");
        author.choose({"Map", "Exit", "Turn the Exit Round"});
        QCOMPARE(author.at("locations/study/exits"), "0");
        QCOMPARE(author.at("locations/hall/exits/east/if"), "has(lamp)");
        author.choose({"Map", "Exit", "Relabel the Exit"});
        author.type("Knock\n");
        QCOMPARE(author.at("locations/hall/exits/east/label"), "Knock");
        author.choose({"Map", "Exit", "Add the Way Back"});
        QCOMPARE(author.at("locations/study/exits/west/to"), "hall");
        QCOMPARE(author.undoSteps(), 4);
    }

    void anExitWithNoDirectionIsListedByItsDestination() {
        Author author(QByteArray(test::houseAndGarden).replace(R"("East")", "\"To {name(study)}\""));
        select(author, {"hall"});
        VERIFY_HAS(author.words(), "To Study");
    }

    void noCardIsPutOnAnotherEvenOneOutOfSight() {
        Author author(test::houseAndGarden);
        Author::drag(author.map(), author.card("shed"), author.card("garden"));
        QVERIFY(!node(author, "shed").rect.intersects(node(author, "garden").rect));
        select(author, {"house"});
        author.keys("Alt+Down");
        author.map().centreOn({735, 36});
        Author::doubleClick(author.map(), author.spot(735, 36));
        author.type("Annexe\n");
        author.keys("Alt+Up");
        QCOMPARE(author.map().scene().cardsIn(node(author, "annexe").rect).size(), 1U);
    }

    void aNoteGoesWithTheRegionThatItLiesOnAndIsSeenInsideIt() {
        Author author(QByteArray(test::houseAndGarden) +
                      R"(, "stickies": [{"id": "on", "position": [120, 40]}, {"id": "off", "position": [660, 500]}])");
        const QPointF before = node(author, "on").rect.topLeft() - node(author, "hall").rect.topLeft();
        Author::drag(author.map(), author.card("house"), author.card("house") + QPoint(0, 100));
        QVERIFY(node(author, "hall").rect.top() > 0);
        QCOMPARE(node(author, "on").rect.topLeft() - node(author, "hall").rect.topLeft(), before);
        QCOMPARE(author.at("stickies/off/position"), "[660,500]");
        author.keys("Alt+Down");
        QVERIFY(node(author, "on").exists() && !node(author, "off").exists());
        author.choose({"Map", "New Note"});
        QVERIFY(node(author, "note").exists() && !node(author, "shed").exists());
    }

    void aNewLocationJoinsTheRegionOfTheSelectedOne() {
        Author author(test::houseAndGarden);
        select(author, {"hall"});
        author.keys("Ctrl+Shift+L");
        author.type("Pantry\n");
        QCOMPARE(author.at("locations/pantry/parent"), "house");
    }

    void aCutThatIsPastedBackKeepsItsExits() {
        Author author(test::houseAndGarden);
        select(author, {"study"});
        author.keys("Ctrl+X");
        QCOMPARE(author.at("locations/hall/exits"), "0");
        author.keys("Ctrl+V, Ctrl+V");
        QCOMPARE(author.at("locations/hall/exits"), "1");
        QCOMPARE(author.at("locations/study/exits/west/to"), "hall");
        QCOMPARE(author.at("locations/study_2/exits"), "0");
    }

    void aCommandIsFoundByWordsFromItsMenuAndItsName() {
        Author author(test::houseAndGarden);
        select(author, {"shed"});
        author.keys("Ctrl+K");
        author.type("colour teal\n");
        QCOMPARE(author.at("locations/shed/colour"), "#4aa3ad");
    }

    void aFileWithNoPositionsIsLaidOutByItsDirections() {
        Author author(R"("start": "a", "locations": [{"id": "r"},
            {"id": "a", "exits": [{"id": "north", "to": "b"}, {"id": "gate", "direction": "west", "to": "c"}]},
            {"id": "b"}, {"id": "c", "parent": "r", "exits": [{"id": "south", "to": "d"}]}, {"id": "d", "parent": "r"}])");
        const auto rect = [&](const char* id) { return node(author, id).rect; };
        QVERIFY(rect("b").x() == rect("a").x() && rect("b").bottom() < rect("a").top());
        QVERIFY(rect("c").y() == rect("a").y() && rect("c").right() < rect("a").left());
        QVERIFY(rect("d").x() == rect("c").x() && rect("d").top() > rect("c").bottom());
        QVERIFY(!author.map().scene().extent(author.project().find("r")).intersects(rect("a")));
        QVERIFY(!author.window().isWindowModified());
    }

    void layingOutASelectionLeavesTheRest() {
        Author author(test::houseAndGarden);
        Author::drag(author.map(), author.card("study"), author.card("study") + QPoint(0, 100));
        select(author, {"hall", "study"});
        author.keys("Ctrl+Shift+A");
        QCOMPARE(author.at("locations/study/position"), "[240,0]");
        QCOMPARE(author.at("locations/shed/position"), "[660,300]");
    }

    void aDuplicateHasItsOwnContentsAndLinks() {
        Author author(test::houseAndGarden);
        select(author, {"house"});
        author.keys("Ctrl+D");
        QCOMPARE(author.selected(), "house_2");
        QCOMPARE(author.at("locations/hall_2/exits/east/to"), "study_2");
        QCOMPARE(author.at("entities/lamp_2/in"), "study_2");
        const canvas::Scene& scene = author.map().scene();
        QVERIFY(
            !scene.extent(author.project().find("house")).intersects(scene.extent(author.project().find("house_2"))));
        QCOMPARE(author.undoSteps(), 1);
    }

    void aNoteIsMadeAtTheLastClickAndGrowsWithItsWords() {
        Author author(test::houseAndGarden);
        Author::click(author.map(), author.spot(200, 300));
        author.choose({"Map", "New Note"});
        const QRectF empty = node(author, "note").rect;
        QVERIFY(empty.contains(200, 300));
        author.type(QString("The cellar floods. ").repeated(12));
        QVERIFY(node(author, "note").rect.width() > empty.width());
        QVERIFY(node(author, "note").rect.height() > empty.height());
    }

    void aLayoutTakesEachNoteAlongAndBuriesNone() {
        Author author(QByteArray(test::houseAndGarden) + R"(, "stickies": [
 {"id": "about_shed", "position": [660, 400]}, {"id": "in_the_way", "position": [0, 140]}])");
        const QPointF before = node(author, "shed").rect.topLeft();
        author.keys("Ctrl+Shift+A");
        QVERIFY(node(author, "shed").rect.topLeft() != before);
        QVERIFY(QLineF(node(author, "about_shed").rect.center(), node(author, "shed").rect.center()).length() < 200);
        for (const char* note : {"about_shed", "in_the_way"}) {
            QCOMPARE(author.map().scene().cardsIn(node(author, note).rect).size(), 1U);
        }
        QCOMPARE(author.undoSteps(), 1);
    }

    void fromFarOutTheTitlesOfNestedRegionsStandApartAndCanBeClicked() {
        Author author(test::houseAndGarden);
        select(author, {"house"});
        author.keys("Ctrl+G");
        author.type("The whole wide estate\n");
        author.keys("Esc");
        author.map().zoomAt(author.card("hall"), 0.2);
        const auto titles = canvas::regionTitles(author.map().scene(), author.map().visibleRect(), 0.2);
        QCOMPARE(titles.size(), 2U);
        QVERIFY(std::abs(titles[0].rect.top() - titles[1].rect.top()) * 0.2 > 12);
        Author::click(author.map(), author.map().toView(titles[1].rect.center()).toPoint());
        QCOMPARE(author.selected(), "whole_wide_estate");
    }

    void fromFarOutARegionIsStillDraggedByItsTitle() {
        Author author(test::houseAndGarden);
        author.map().zoomAt(author.card("hall"), 0.34);
        const QRectF title = canvas::regionTitles(author.map().scene(), author.map().visibleRect(), 0.34).at(0).rect;
        const QPoint grip = author.map().toView(title.center()).toPoint();
        Author::drag(author.map(), grip, grip + QPoint(0, 68));
        QCOMPARE(author.at("locations/hall/position"), "[0,200]");
    }

    void anExitGoesRoundACardThatStandsCloseToItsEnd() {
        Author author(
            R"("start": "a", "locations": [{"id": "a", "position": [0, 0], "exits": [{"id": "far", "to": "c"}]},
 {"id": "b", "position": [0, 160]}, {"id": "c", "position": [0, 260]}, {"id": "d", "position": [240, 160]}, {"id": "e", "position": [-240, 160]}])");
        const canvas::Scene& scene = author.map().scene();
        const canvas::Curve curve = canvas::curveOf(scene, scene.edges()[author.project().find("a")].at(0));
        for (int step = 0; step <= 20; ++step) {
            QVERIFY(!node(author, "b").rect.contains(curve.at(step / 20.0)));
        }
    }

    void aRegionIsPreferredToARoomOfLikeName() {
        Author author(QByteArray(test::houseAndGarden).replace("House", "The Manor").replace("Garden", "Manor gate"));
        select(author, {"shed"});
        author.keys("Ctrl+M");
        author.type("Manor\n");
        QCOMPARE(author.at("locations/shed/parent"), "house");
    }

    void cutAndPasteIntoAnotherProject() {
        {
            Author author(test::houseAndGarden);
            select(author, {"house"});
            author.keys("Ctrl+X");
            QCOMPARE(author.at("entities/lamp"), "missing");
        }
        Author author;
        Author::click(author.map(), author.card("location") + QPoint(-200, 200));
        author.keys("Ctrl+V");
        QCOMPARE(author.at("locations/study/exits/west/to"), "hall");
        QCOMPARE(author.at("entities/lamp/in"), "study");
        QVERIFY(!node(author, "hall").rect.intersects(node(author, "location").rect));
    }

    void theKeyboardCreatesLinksNestsAndMoves() {
        Author author(test::houseAndGarden);
        author.keys("Ctrl+Shift+L");
        author.type("Pond\n");
        author.keys("Ctrl+Down");
        author.type("Reeds\n");
        QCOMPARE(author.at("locations/pond/exits/south/to"), "reeds");
        author.keys("Ctrl+L");
        author.type("Shed\n");
        QCOMPARE(author.get<model::Location>("shed").exits.at(0).to, "reeds");
        author.keys("Up");
        QCOMPARE(author.selected(), "pond");
        author.keys("Ctrl+M");
        author.type("House\n");
        QCOMPARE(author.at("locations/pond/parent"), "house");
        const QPointF before = node(author, "pond").rect.topLeft();
        author.keys("Shift+Left, F2");
        author.type("Tarn\n");
        QCOMPARE(node(author, "tarn").rect.topLeft(), before - QPointF(20, 0));
        QCOMPARE(author.at("locations/tarn/name"), "Tarn");
    }

    void theMapIsExportedAsAPicture_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QByteArray>("sign");
        QTest::newRow("svg") << "map.svg" << QByteArray(">Garden</text>");
        QTest::newRow("png") << "map.png" << QByteArray("IHDR");
        QTest::newRow("pdf") << "map.pdf" << QByteArray("%PDF");
    }

    void theMapIsExportedAsAPicture() {
        QFETCH(QString, name);
        QFETCH(QByteArray, sign);
        Author author(test::houseAndGarden);
        Author::whenAsked([&] { author.type(author.path(name) + '\n'); });
        author.choose({"Map", "Export the Map as a Picture"});
        QVERIFY(QByteArray::fromStdString(files::read(author.path(name))).contains(sign));
    }

    void aPictureMarksTheStartButNoProblem() {
        Author author(test::houseAndGarden);
        author.check();
        QVERIFY(author.workspace().diagnostics.severityOf(author.project().find("shed")));
        Author::whenAsked([&] { author.type(author.path("map.svg") + '\n'); });
        author.choose({"Map", "Export the Map as a Picture"});
        const QString picture = toQt(files::read(author.path("map.svg")));
        VERIFY_HAS(picture, ">start</text>");
        QVERIFY(!picture.contains(">!</text>"));
        QXmlStreamReader xml(picture);
        int outlines = 0;
        while (!xml.atEnd()) {
            outlines += xml.readNext() == QXmlStreamReader::StartElement && xml.attributes().hasAttribute("stroke");
        }
        QVERIFY2(!xml.hasError() && outlines >= 3, qPrintable(picture));
    }

    void anExportAsksBeforeItReplacesAPicture() {
        Author author(test::houseAndGarden);
        const QString cover = author.write("cover.png", "mine");
        Author::whenAsked([&] {
            author.type(author.path("cover"));
            Author::whenAsked([&] { author.click("No"); });
            author.keys("Return");
            author.keys("Esc");
        });
        author.choose({"Map", "Export the Map as a Picture"});
        QCOMPARE(files::read(cover), "mine");
    }
};

WEND_SUITE(MapCommandsTest)
#include "map_commands_test.moc"
