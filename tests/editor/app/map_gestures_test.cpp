#include "editor/document/record_drag.h"
#include "editor/widgets/canvas/geometry.h"
#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QMimeData>

using namespace wend;
using wend::test::Author;

/// Each gesture that changes the map. After each test, undo must give back the same file in as many steps as it had
/// gestures.
class MapGesturesTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Author> author_;
    QString original_;
    int gestures_ = 1;

    void drag(QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {}) {
        Author::drag(author_->map(), from, to, modifiers);
    }
    QPoint card(const std::string& id, QPoint side = {}) { return author_->card(id, side); }
    QString at(const std::string& place) { return author_->at("locations/" + place); }
    const std::vector<canvas::Edge>& edgesOf(const std::string& id) {
        return author_->map().scene().edges()[author_->project().find(id)];
    }
    QPoint betweenHallAndStudy() { return (card("hall") + card("study")) / 2; }

private Q_SLOTS:
    void init() {
        author_ = std::make_unique<Author>(test::houseAndGarden);
        original_ = author_->json();
        gestures_ = 1;
        QCOMPARE(author_->map().zoom(), 1);
    }

    void cleanup() {
        const std::unique_ptr<Author> done = std::move(author_);
        QCOMPARE(done->undoSteps(), gestures_);
        for (int i = 0; i < gestures_; ++i) {
            done->keys("Ctrl+Z");
        }
        QCOMPARE(done->json(), original_);
    }

    void doubleClickMakesALocation() {
        Author::doubleClick(author_->map(), author_->spot(275, 336));
        author_->type("The Old Well\n");
        QCOMPARE(at("old_well/name"), "The Old Well");
        QCOMPARE(at("old_well/position"), "[200,300]");
        QCOMPARE(at("old_well/parent"), "null");
    }

    void doubleClickInARegionMakesAMember() {
        Author::doubleClick(author_->map(), author_->spot(205, 85));
        author_->type("Stairs\n");
        QCOMPARE(at("stairs/parent"), "house");
    }

    void doubleClickRenamesInPlace() {
        Author::doubleClick(author_->map(), card("shed"));
        author_->type("Not this");
        author_->keys("Esc");
        QCOMPARE(at("shed/name"), "Shed");
        Author::doubleClick(author_->map(), card("shed"));
        author_->type("Hütte <b>\n");
        QCOMPARE(at("hütte_b/name"), "Hütte <b>");
    }

    void dragFromASideMakesAPairOfExits() {
        drag(card("garden", {0, 1}), card("shed"));
        QCOMPARE(at("garden/exits/south/to"), "shed");
        QCOMPARE(at("shed/exits/north/to"), "garden");
        QCOMPARE(edgesOf("garden").size() + edgesOf("shed").size(), 1);
        QVERIFY(edgesOf("garden").front().twoWay);
    }

    void dragFromACornerIsADiagonal() {
        drag(card("study", {1, 1}), card("shed"));
        QCOMPARE(at("study/exits/southeast/to"), "shed");
    }

    void shiftMakesItOneWay() {
        drag(card("garden", {0, 1}), card("shed"), Qt::ShiftModifier);
        QCOMPARE(at("garden/exits"), "1");
        QCOMPARE(at("shed/exits"), "0");
        QVERIFY(!edgesOf("garden").front().twoWay);
    }

    void dragToEmptySpaceMakesANeighbour() {
        drag(card("hall", {0, 1}), card("hall") + QPoint(0, 160));
        author_->type("Cellar\n");
        QCOMPARE(at("hall/exits/south/to"), "cellar");
        QCOMPARE(at("cellar/exits/north/to"), "hall");
        QCOMPARE(at("cellar/parent"), "house");
    }

    void dragMovesAndSnaps() {
        drag(card("shed"), card("shed") + QPoint(-97, 44));
        QCOMPARE(at("shed/position"), "[560,340]");
    }

    void snappingCanBeSwitchedOff() {
        author_->choose({"Map", "Snap to Grid"});
        drag(card("shed"), card("shed") + QPoint(-97, 44));
        QCOMPARE(at("shed/position"), "[563,344]");
    }

    void escapeCancelsAnyDrag() {
        gestures_ = 0;
        const QPoint shed = card("shed");
        for (const QPoint from : {shed, card("shed", {-1, 0}), author_->spot(500, 420)}) {
            Author::press(author_->map(), from);
            Author::moveTo(author_->map(), card("study"));
            author_->keys("Esc");
            Author::release(author_->map(), card("study"));
            QCOMPARE(card("shed"), shed);
            QCOMPARE(author_->selected(), "");
        }
    }

    void dragInAndOutNests() {
        gestures_ = 2;
        drag(card("shed"), author_->spot(205, 80));
        QCOMPARE(at("shed/parent"), "house");
        drag(card("hall"), card("hall") + QPoint(0, 380));
        QCOMPARE(at("hall/parent"), "null");
    }

    void aShortDragStretchesTheRegion() {
        drag(card("hall"), card("hall") + QPoint(0, 160));
        QCOMPARE(at("hall/parent"), "house");
    }

    void draggingARegionsTitleMovesAllInIt() {
        drag(card("house"), card("house") + QPoint(0, 200));
        QCOMPARE(at("hall/position"), "[0,200]");
        QCOMPARE(at("study/position"), "[260,200]");
    }

    void aMarqueeSelectsAndTheSelectionMovesAsOne() {
        drag(author_->spot(600, -60), author_->spot(700, 330));
        QCOMPARE(author_->selected(), "garden shed");
        Author::click(author_->map(), card("study"), Qt::ShiftModifier);
        QCOMPARE(author_->selected(), "garden shed study");
        Author::click(author_->map(), card("study"), Qt::ControlModifier);
        drag(card("shed"), card("shed") + QPoint(40, 20));
        QCOMPARE(at("garden/position"), "[700,20]");
        QCOMPARE(at("shed/position"), "[700,320]");
    }

    void deleteTakesTheExitsToIt() {
        Author::click(author_->map(), card("study"));
        author_->keys("Del");
        QCOMPARE(at("study"), "missing");
        QCOMPARE(at("hall/exits"), "0");
        QVERIFY(edgesOf("hall").empty());
    }

    void aClickSelectsBothExitsOfALine() {
        Author::click(author_->map(), betweenHallAndStudy());
        QCOMPARE(author_->selected(), "east west");
        author_->keys("Del");
        QCOMPARE(at("hall/exits") + at("study/exits"), "00");
    }

    void doubleClickRelabelsTheNearerExit() {
        Author::doubleClick(author_->map(), betweenHallAndStudy() + QPoint(25, 0));
        author_->type("Back out\n");
        QCOMPARE(at("study/exits/west/label"), "Back out");
        QCOMPARE(edgesOf("hall").front().label, "Back out");
    }

    void draggingAnEndReaimsThePair() {
        Author::click(author_->map(), betweenHallAndStudy());
        drag(card("study", {-1, 0}), card("shed"));
        QCOMPARE(at("study/exits"), "0");
        QCOMPARE(author_->get<model::Location>("hall").exits.at(0).to, "shed");
        QCOMPARE(author_->get<model::Location>("shed").exits.at(0).to, "hall");
    }

    void gatedExitsLookDifferent() {
        gestures_ = 2;
        Author::click(author_->map(), betweenHallAndStudy());
        author_->click("+ Add a condition");
        author_->pick("lamp");
        QCOMPARE(edgesOf("hall").front().style, canvas::Edge::Style::Conditional);
        author_->fill("Otherwise", "Too dark.");
        QCOMPARE(edgesOf("hall").front().style, canvas::Edge::Style::Locked);
    }

    void aDroppedEntityGoesThere() {
        const std::unique_ptr<QMimeData> lamp(dragOfRecords({author_->project().find("lamp")}));
        QVERIFY(!Author::drop(author_->map(), author_->spot(300, 400), *lamp));
        QVERIFY(Author::drop(author_->map(), card("shed"), *lamp));
        QCOMPARE(author_->at("entities/lamp/in"), "shed");
    }

    void aDroppedPictureIsCopiedIn() {
        const QTemporaryDir elsewhere;
        QImage picture(8, 8, QImage::Format_RGB32);
        picture.fill(Qt::red);
        QVERIFY(picture.save(elsewhere.filePath("red.png")));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(elsewhere.filePath("red.png"))});
        QVERIFY(Author::drop(author_->map(), card("shed"), data));
        QCOMPARE(at("shed/image"), "pictures/red.png");
        QVERIFY(QFile::exists(author_->path("pictures/red.png")));
        QCOMPARE(author_->map().grab().toImage().pixelColor(card("shed") + QPoint(50, 10)), QColor(Qt::red));
    }

    void aNoteIsMadeFromTheMenuAndMoved() {
        // Making it, each of its three words, and moving it.
        gestures_ = 5;
        Author::click(author_->map(), author_->spot(275, 336), {}, Qt::RightButton);
        author_->choose({"New Note Here"});
        author_->type("Add a ghost");
        drag(card("note"), card("note") + QPoint(-100, 0));
        const auto& note =
            static_cast<const model::Sticky&>(*author_->project().game().records(model::Collection::Stickies).at(0));
        QCOMPARE(note.text, "Add a ghost");
        QCOMPARE(note.position->x, 100);
    }
};

WEND_SUITE(MapGesturesTest)
#include "map_gestures_test.moc"
