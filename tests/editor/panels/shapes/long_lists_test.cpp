#include "player/controller/status.h"
#include "player/desktop/player_dialog.h"
#include "player/desktop/view/play_view.h"
#include "player/desktop/view/story_length.h"
#include "player/support/style/pager.h"
#include "player/support/style/widgets.h"
#include "runtime/program/program.h"
#include "tests/benchmarks/shapes/games/shapes.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QTextEdit>
#include <QTreeWidget>
#include <QVBoxLayout>

#include <numeric>

namespace wend::test {
namespace {

class AuthorOfShape : public Author {
public:
    AuthorOfShape(const QString& shape, int count) {
        const std::string project = benchmark::projectOf(benchmark::shapeCalled(toStd(shape)), count);
        workspace().document.open(write("game.wend.json", QByteArray::fromStdString(project)));
        check();
    }

    void reveal(const std::string& place) {
        workspace().selection().reveal(project().resolve(GamePlace(place)));
        settle();
    }
};

class CountingLayout : public QVBoxLayout {
public:
    using QVBoxLayout::QVBoxLayout;

    void setGeometry(const QRect& rect) override {
        ++passes;
        QVBoxLayout::setGeometry(rect);
    }

    int passes = 0;
};

} // namespace

class LongListsTest : public QObject {
    Q_OBJECT

    static qsizetype widgetsFor(const QString& shape, int count) {
        AuthorOfShape author(shape, count);
        author.reveal("locations/hub");
        author.keys("F4, F5");
        author.reveal(shape == "effects" ? "locations/hub/actions/all" : "locations/hub");
        return author.window().findChildren<QWidget*>().size();
    }

private Q_SLOTS:
    void widgetsDoNotGrowWithTheGame_data() {
        QTest::addColumn<QString>("shape");
        for (const char* shape :
             {"exits", "variables", "entities", "carried", "actions", "effects", "choices", "quests"}) {
            QTest::newRow(shape) << shape;
        }
    }

    void widgetsDoNotGrowWithTheGame() {
        QFETCH(QString, shape);
        QCOMPARE(widgetsFor(shape, 120), widgetsFor(shape, 60));
    }

    void aLayoutThatIsFilledAgainIsLaidOutOnlyAFewTimes() {
        QWidget window;
        auto* column = new CountingLayout(&window);
        window.show();
        clearLayout(*column);
        for (int i = 0; i < 100; ++i) {
            column->addWidget(rule());
        }
        column->passes = 0;
        Author::settle();
        QVERIFY(column->itemAt(0)->widget()->isVisible() && column->itemAt(99)->widget()->isVisible());
        QVERIFY2(column->passes < 5, qPrintable(QString::number(column->passes)));
    }

    void thePagesOfSeveralListsHoldEachItemOnce() {
        QWidget window;
        Pager pager(7, &window);
        pager.setCount(30);
        std::vector<int> seen;
        for (std::size_t item = 0; item < 30; item += 7) {
            pager.turnTo(item);
            std::size_t position = 0;
            for (const std::size_t length : {3, 0, 17, 10}) {
                std::vector<int> part(length);
                std::iota(part.begin(), part.end(), static_cast<int>(position));
                position = pager.keepPage(part, position);
                seen.insert(seen.end(), part.begin(), part.end());
            }
        }
        std::vector<int> all(30);
        std::iota(all.begin(), all.end(), 0);
        QCOMPARE(seen, all);
        pager.setCount(7);
        QVERIFY(pager.isHidden() && pager.first() == 0 && pager.end() == 7);
    }

    void aMoveOnALaterPageIsChosen() {
        AuthorOfShape author("exits", 100);
        author.keys("F5");
        QVERIFY(!author.words(author.find("Game")).contains("Road 99"));
        author.click("‹ 81–101");
        author.click("Road 99");
        QCOMPARE(author.widget<PlayView>("Game").session()->screen().location, "p99");
        QVERIFY(!author.words(author.find("Game")).contains("/ 101"));
    }

    void aStatOnALaterPageIsSeen() {
        AuthorOfShape author("variables", 100);
        author.keys("F5");
        QVERIFY(!author.sees("Count 50 50"));
        author.click("41–80 ›");
        QVERIFY(author.sees("Count 50 50"));
    }

    void aKeystrokeLeavesTheMovesThatReadTheSame() {
        AuthorOfShape author("exits", 3);
        author.keys("F5");
        auto& view = author.widget<PlayView>("Game");
        const QPointer<QWidget> move = author.find("Road 2");
        QVERIFY(view.isAncestorOf(move));
        author.reveal("locations/hub/description");
        author.type("zz");
        QTRY_VERIFY(author.words(&view).contains("zz"));
        Author::settle();
        QVERIFY(move && move->isVisible());
    }

    void aKeystrokeLeavesTheFightersAndNotesThatReadTheSame() {
        AuthorOfShape author("foes", 1);
        author.keys("F5, 1");
        author.click("Undo move");
        auto& view = author.widget<PlayView>("Game");
        const std::vector<controller::Side> sides = controller::statusOf(*view.session()).sides;
        const QString foe = toQt(sides.front().fighters.back().commandLabel);
        const QPointer<QWidget> card = author.find(foe);
        const QPointer<QWidget> note = author.find("Next move");
        author.reveal("locations/hub/description");
        author.type("zz");
        QTRY_VERIFY(view.session()->program().source.locations()[0].description.find("zz") != std::string::npos);
        Author::settle();
        QVERIFY(card && card->isVisible());
        QVERIFY(note && note->isVisible());

        author.click("Next move");
        QCOMPARE(view.session()->historySize(), 1);
        QVERIFY(!author.sees("Next move"));
        author.click(foe);
        QVERIFY(!author.sees(foe));
    }

    void aListTurnsToWhatIsRevealedMovedOrAdded() {
        AuthorOfShape author("effects", 45);
        const std::string effects = "locations/hub/actions/all/effects/";
        author.reveal(effects + "39/text");
        author.type("q");
        VERIFY_HAS(author.at(effects + "39/text"), "q");
        author.click("Move, copy or delete", 19);
        author.choose({"Move Down"});
        VERIFY_HAS(author.at(effects + "40/text"), "q");
        QVERIFY(author.sees("41–45 / 45"));
        author.click("1–20 ›");
        author.click("+ Add effect");
        author.pick("say");
        author.type("Last");
        QCOMPARE(author.at(effects + "45/text"), "Last");
    }

    void theArrowsWalkThroughAllTheChoicesOfAScene() {
        AuthorOfShape author("exits", 30);
        author.reveal("locations/hub");
        author.keys("F4");
        author.click("Choice", 11);
        author.keys("Down");
        author.type("q");
        QCOMPARE(author.at("locations/hub/exits/x11/label"), "Road 11q");
        author.click("New choice");
        author.type("Swim\n");
        QVERIFY(author.sees("25–32 / 32"));
    }

    void theListOfMovesShowsThePageOfThePresentOne() {
        AuthorOfShape author("moves", 1);
        Q_EMIT author.workspace().requests.replay(QStringList(250, "go round"));
        Author::settle();
        author.turnTo("Moves");
        const auto& rows = author.widget<QTreeWidget>("Moves");
        QCOMPARE(rows.topLevelItemCount(), 50);
        QCOMPARE(rows.topLevelItem(49)->text(0), "250. Go round");
        author.click("1–100 ›");
        QCOMPARE(rows.topLevelItem(1)->text(0), "1. Go round");
    }

    void aLongPlayIsReplayedWhenTheTypingPauses() {
        AuthorOfShape author("moves", 1);
        Q_EMIT author.workspace().requests.replay(QStringList(2100, "go round"));
        author.reveal("locations/hub/description");
        author.type("zz");
        QTRY_VERIFY_WITH_TIMEOUT(author.words(author.find("Game")).contains("zz"), 30'000);
        QCOMPARE(author.widget<PlayView>("Game").session()->historySize(), 2100U);
    }

    void aLongPreviewHasPages() {
        AuthorOfShape author("words", 6000);
        author.reveal("locations/hub/description");
        author.keys("Ctrl+P");
        const QTextDocument& shown = *author.widget<QTextEdit>("Preview of the text").document();
        QCOMPARE(shown.blockCount(), 60);
        author.click("61–76 ›");
        QVERIFY(shown.blockCount() <= 16);
    }

    void aLongStoryLosesItsOldestParagraphsOnly() {
        Session session(loadGame(benchmark::projectOf(benchmark::shapeCalled("words"), 8000)));
        session.perform("go round");
        session.perform("go round");
        std::vector<Exchange> story = session.transcript(25);
        dropOldest(story);
        QCOMPARE(story.size(), 2U);
        QCOMPARE(story.back().passage.paragraphs.size(), 101U);
        QVERIFY(story.front().passage.paragraphs.size() < 90);
        QCOMPARE(story.front().passage.paragraphs.back().end, story.front().passage.text.size());
    }

    void thePagesOfTheTranscriptMakeUpTheWhole() {
        controller::MemoryStorage storage;
        controller::Controller controller(loadGame(benchmark::projectOf(benchmark::shapeCalled("moves"), 1)), storage);
        controller.newGame(1);
        for (int move = 0; move < 600; ++move) {
            controller.perform("go round");
        }
        QWidget window;
        showTranscript(controller, &window);
        const auto& text = *window.findChild<QTextEdit*>();
        VERIFY_HAS(text.toPlainText(), "walked it 600 times");
        QStringList pages;
        while (pages.isEmpty() || !pages.back().contains("walked it 600 times")) {
            window.findChild<Pager*>()->findChildren<Chip*>().back()->click();
            pages << text.toPlainText();
        }
        QCOMPARE(pages.size(), 3);
        QVERIFY(pages.join('\n') == toQt(controller.transcript()));
    }
};

WEND_SUITE(LongListsTest)

} // namespace wend::test

#include "long_lists_test.moc"
