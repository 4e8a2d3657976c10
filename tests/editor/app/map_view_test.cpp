#include "tests/editor/app/sample_games.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QRandomGenerator>

using namespace wend;
using wend::test::Author;

/// Moving about the map, none of which changes the project.
class MapViewTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void zoomKeepsThePointUnderThePointer() {
        Author author(test::houseAndGarden);
        const QPoint shed = author.card("shed");
        Author::wheel(author.map(), shed, {0, 360}, Qt::ControlModifier);
        QVERIFY(author.map().zoom() > 1.5);
        QVERIFY((author.card("shed") - shed).manhattanLength() <= 2);
    }

    void theWheelTheTouchpadAndADragPan() {
        Author author(test::houseAndGarden);
        const QPoint start = author.card("shed");
        const auto moved = [&] { return author.card("shed") - start; };
        Author::wheel(author.map(), start, {0, -120});
        QCOMPARE(moved(), QPoint(0, -72));
        Author::wheel(author.map(), start, {20, 20}, {}, {-10, 72});
        QCOMPARE(moved(), QPoint(-10, 0));
        Author::drag(author.map(), {300, 300}, {330, 310}, {}, Qt::RightButton);
        Author::drag(author.map(), {300, 300}, {330, 310}, {}, Qt::MiddleButton);
        QCOMPARE(moved(), QPoint(50, 20));
        QTest::keyPress(author.window().windowHandle(), Qt::Key_Space);
        Author::drag(author.map(), author.card("shed"), start);
        QTest::keyRelease(author.window().windowHandle(), Qt::Key_Space);
        QCOMPARE(moved(), QPoint());
        QCOMPARE(author.undoSteps(), 0);
    }

    void aDragNearTheEdgeScrolls() {
        Author author(test::houseAndGarden);
        const double right = author.map().visibleRect().right();
        const QPoint edge(author.map().width() - 3, author.card("garden").y());
        Author::press(author.map(), author.card("garden"));
        Author::moveTo(author.map(), edge);
        QTRY_VERIFY(author.map().visibleRect().right() > right + 100);
        Author::release(author.map(), edge);
        QVERIFY(author.get<model::Location>("garden").position->x > right);
    }

    void fitAllAndFitSelection() {
        Author author(test::houseAndGarden);
        Author::click(author.map(), author.card("shed"));
        author.keys("Ctrl+Shift+F");
        QVERIFY((author.card("shed") - author.map().rect().center()).manhattanLength() < 12);
        QVERIFY(!author.map().visibleRect().contains(author.map().scene().bounds()));
        author.keys("Ctrl+0");
        QVERIFY(author.map().visibleRect().contains(author.map().scene().bounds()));
    }

    void theMinimapLeadsBack() {
        Author author(test::houseAndGarden);
        Author::wheel(author.map(), {50, 50}, {0, 12000});
        QTRY_VERIFY(author.sees("Minimap"));
        author.click("Minimap");
        QVERIFY(author.map().rect().contains(author.card("study")));
    }

    void fromFarOutACardIsAPlainBoxThatStillMoves() {
        Author author(test::houseAndGarden);
        Author::wheel(author.map(), author.card("shed"), {0, -1000}, Qt::ControlModifier);
        const QImage picture = author.map().grab().toImage();
        for (int x = -12; x < 12; ++x) {
            QCOMPARE(picture.pixel(author.card("shed") + QPoint(x, 0)), picture.pixel(author.card("shed")));
        }
        Author::drag(author.map(), author.card("shed"), author.card("shed") + QPoint(0, 60));
        QVERIFY(author.get<model::Location>("shed").position->y > 500);
    }

    /// However cards are strewn, a border holds all of its own, and none of the others that stand clear of them.
    void bordersHoldTheirOwnCardsOnly() {
        for (quint32 seed = 1; seed <= 200; ++seed) {
            QRandomGenerator random(seed);
            std::vector<QRect> own;
            std::vector<QRect> others;
            for (int cell = 0; cell < 25; ++cell) {
                const QRect card(cell % 5 * 260 + random.bounded(40), cell / 5 * 180 + random.bounded(40), 150, 72);
                if (const int sort = random.bounded(3); sort == 0 || cell == 12) {
                    own.push_back(card.adjusted(-24, -24, 24, 24));
                } else if (sort == 1) {
                    others.push_back(card);
                }
            }
            const canvas::Border border(own, others);
            for (const QRect& card : own) {
                QVERIFY2(border.path().contains(QRectF(card.adjusted(24, 24, -24, -24))), QByteArray::number(seed));
            }
            for (const QRect& card : others) {
                QVERIFY2(!border.path().intersects(QRectF(card)), QByteArray::number(seed));
            }
        }
    }
};

WEND_SUITE(MapViewTest)
#include "map_view_test.moc"
