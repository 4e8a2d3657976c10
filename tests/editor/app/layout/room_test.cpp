#include "editor/project/templates.h"
#include "editor/widgets/canvas/geometry.h"
#include "player/support/style/font_size.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QScrollArea>
#include <QScrollBar>
#include <QTabBar>
#include <QTreeWidget>

namespace wend::test {

/// How the window shares out its room, and what it keeps in sight.
class RoomTest : public QObject {
    Q_OBJECT

    static void start(Author& author, const QString& name) {
        author.window().resize(1366, 740);
        Author::settle();
        author.workspace().document.start(instantiateTemplate(name));
        author.check();
    }

    static QString tabsOf(Author& author) {
        const auto& tabs = author.widget<QTabBar>("Pages");
        QStringList names;
        for (int i = 0; i < tabs.count(); ++i) {
            if (tabs.isTabVisible(i)) {
                names << tabs.tabText(i);
            }
        }
        return names.join(' ');
    }

private Q_SLOTS:
    void init() { FontSize::instance().set(10); }
    void cleanup() { FontSize::instance().set(10); }

    void panesTakeTurnsUnderALargeFontAndThePlayGoesOn() {
        Author author;
        start(author, "mill");
        author.keys("F5, 1");
        const auto wordsOfPlay = [&] {
            // What is made anew comes last among the panel's children.
            QStringList lines = author.words(author.find("Play-testing tools")->parentWidget()).split('\n');
            lines.sort();
            return lines;
        };
        const QStringList played = wordsOfPlay();
        QVERIFY(author.sees("Outline") && author.sees("Inspector"));
        FontSize::instance().set(20);
        Author::settle();
        QVERIFY(author.sees("Why not?") && !author.sees("Inspector"));
        author.keys("F8");
        QVERIFY(!author.sees("Why not?") && author.find("Inspector")->isAncestorOf(QApplication::focusWidget()));
        author.keys("F9");
        QCOMPARE(author.window().width(), 1366);
        FontSize::instance().set(10);
        Author::settle();
        QVERIFY(author.sees("Outline") && author.sees("Inspector"));
        QCOMPARE(wordsOfPlay(), played);
    }

    void theWritePageGetsTheInspectorsRoomAndADraggedWidthLasts() {
        Author author;
        start(author, "mill");
        author.keys("F5");
        const QWidget* play = author.find("Play-testing tools")->parentWidget();
        const int before = play->width();
        const QPoint divider = play->mapTo(&author.window(), QPoint(-1, 200));
        Author::drag(author.window(), divider, divider - QPoint(20, 0));
        QTRY_VERIFY(play->width() > before);
        const int dragged = play->width();
        author.turnTo("Write");
        QVERIFY(!author.sees("Inspector"));
        QCOMPARE(play->width(), dragged);
    }

    void aNewFontSizeReachesAnOpenFormAndTheCards() {
        Author author;
        start(author, "mill");
        Author::click(author.map(), author.card("green"));
        QList<std::pair<QWidget*, double>> sizes;
        for (QWidget* widget : author.window().findChildren<QWidget*>()) {
            if (widget->isVisible() && author.find("Inspector")->isAncestorOf(widget)) {
                sizes.emplace_back(widget, widget->font().pointSizeF());
            }
        }
        QVERIFY(sizes.size() > 20);
        const double zoom = author.map().zoom();
        author.keys("Ctrl+,");
        author.fill("Font size", "20");
        author.keys("Tab");
        author.click("Close");
        for (const auto& [widget, before] : sizes) {
            QCOMPARE(widget->font().pointSizeF(), 2 * before);
        }
        QVERIFY(author.map().zoom() > 1.8 * zoom);
    }

    void thePlayersCardStaysOnTheMapAsThePanelOpens() {
        Author author(R"("start": "a", "locations": [{"id": "a", "position": [0, 0]},
            {"id": "b", "position": [4000, 0]}, {"id": "c", "position": [-4000, 0]}])");
        author.window().resize(1366, 740);
        Author::settle();
        const QRectF card = author.map().scene().node(author.project().find("a")).rect;
        author.map().scrollBy({author.map().toView(card.topLeft()).x() - 30, 0});
        author.keys("F4, F5, Ctrl+1");
        QVERIFY(author.map().visibleRect().contains(card));
    }

    void labelsOfCrossingExitsKeepApart() {
        Author author(R"("form": "story", "start": "a", "locations": [
            {"id": "a", "position": [0, 0], "exits": [{"id": "down", "label": "Walk the long way", "to": "d"}]},
            {"id": "b", "position": [400, 0], "exits": [{"id": "over", "label": "Run the short way", "to": "c"}]},
            {"id": "c", "position": [0, 300]}, {"id": "d", "position": [400, 300]}])");
        const canvas::Scene& scene = author.map().scene();
        const auto labelOf = [&](const std::string& id, const std::vector<QRectF>& taken) {
            const canvas::Edge& edge = scene.edges()[author.project().find(id)].at(0);
            return canvas::labelRect(scene, edge, canvas::curveOf(scene, edge), taken);
        };
        const QRectF first = labelOf("a", {});
        QVERIFY(labelOf("b", {}).intersects(first));
        const QRectF second = labelOf("b", {first});
        QVERIFY(!second.isEmpty() && !second.intersects(first));
        Author::click(author.map(), author.spot(second.right() - 4, second.center().y()));
        QCOMPARE(author.selected(), "over");
    }

    void aProblemShowsItsWholeMessageAndNoCode() {
        Author author(R"("start": "a", "locations": [{"id": "a"}], "variables": [{"id": "unheeded"}])");
        author.window().resize(1366, 740);
        author.keys("F5");
        const auto& list = author.widget<QTreeWidget>("Problems");
        const std::vector<PlacedProblem>& problems = author.workspace().diagnostics.problems();
        QVERIFY(!problems.empty());
        for (int row = 0; row < std::ssize(problems); ++row) {
            for (int column = 0; column < list.columnCount(); ++column) {
                const QModelIndex cell = list.model()->index(row, column);
                const QRect box = list.visualRect(cell);
                const QString words = cell.data().toString();
                QVERIFY(words != toQt(problems[row].problem.code));
                QVERIFY(list.fontMetrics().boundingRect(box, Qt::TextWordWrap, words).height() <= box.height());
            }
        }
    }

    void aScriptsLinesHaveMostOfItsWidth() {
        Author author;
        start(author, "role-playing");
        author.keys("F5");
        author.turnTo("Dialogues");
        author.click("Script");
        const QWidget* box = author.find("Row of the script");
        for (int row = 0; row < 8; ++row) {
            QVERIFY(box->width() > author.find("Dialogue script")->width() / 2);
            author.keys("Ctrl+End, Down");
        }
    }

    void whatIsAddedAtTheFootOfAFormComesIntoSight() {
        Author author(R"("start": "a", "features": ["checks"], "locations": [{"id": "a"}], "rules": [{"id": "r"}])");
        author.window().resize(1366, 500);
        author.workspace().selection().select(author.project().find("r"));
        Author::settle();
        auto& inspector = author.widget<QScrollArea>("Inspector");
        for (int added = 0; added < 6; ++added) {
            author.click("+ Add effect");
            author.pick("say Hello");
            QWidget* focused = QApplication::focusWidget();
            QVERIFY(inspector.isAncestorOf(focused));
            QTRY_COMPARE(focused->visibleRegion().boundingRect(), focused->rect());
        }
        QVERIFY(inspector.verticalScrollBar()->value() > 0);
    }

    void aBlankStoryShowsAPageOnceItHasAUseForIt() {
        Author author;
        start(author, "blank-story");
        QCOMPARE(tabsOf(author), "Map Write Game Proof Manuscript");
        author.turnTo("Proof");
        QVERIFY(!author.sees("Also try leaving things behind"));
        author.choose({"View", "Dialogues"});
        QCOMPARE(tabsOf(author), "Map Write Dialogues Game Proof Manuscript");
        author.turnTo("Map");
        author.choose({"Edit", "Add", "Variable"});
        QCOMPARE(tabsOf(author), "Map Write Variables Game Proof Manuscript");
    }

    void aWorldsFirstEndingIsAWinAndAStoryNeedsNone() {
        Author author;
        author.choose({"Edit", "Add", "Ending"});
        author.choose({"Edit", "Add", "Ending"});
        QCOMPARE(author.at("endings/ending/outcome"), "win");
        QCOMPARE(author.at("endings/ending_2/outcome"), "neutral");

        start(author, "blank-story");
        author.click("End the story here");
        QCOMPARE(author.project().game().endings()[0].outcome, "neutral");
        author.keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("An ending can be reached, and the story has no"), 60'000);
        VERIFY_HAS(author.words(), "A story needs no win.");
        QVERIFY(!author.words().contains("a thing is dropped"));
    }
};

WEND_SUITE(RoomTest)

} // namespace wend::test

#include "room_test.moc"
