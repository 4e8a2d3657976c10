#include "editor/project/templates.h"
#include "player/support/files/files.h"
#include "tests/manual/generated.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QDir>
#include <QTableView>
#include <QTest>
#include <QTextBrowser>

using namespace wend;
using wend::test::Author;

/// Follows docs/tutorial.md to the letter, and takes the manual's pictures on the way.
class TutorialTest : public QObject {
    Q_OBJECT

    /// Of the dialog that is open, or else of the window.
    static void picture(Author& author, const QString& name) {
        if (test::rewritesManual()) {
            author.check();
            QTest::qWait(500);
            QWidget* dialog = QApplication::activeModalWidget();
            const QImage shot = (dialog ? dialog : &author.window())->grab().toImage();
            QVERIFY(shot.save(WEND_SOURCE_DIR "/docs/pictures/" + name + ".png", nullptr, 0));
        }
    }

    static void drawAndFurnish(Author& author) {
        author.doubleClick(author.map(), author.card("location"));
        author.type("Jetty\n");
        author.fill("Description", "The last ferry has gone.");
        author.drag(author.map(), author.card("jetty", {1, 0}), author.card("jetty") + QPoint(260, 0));
        author.type("Boathouse\n");
        picture(author, "tutorial-map");

        author.turnTo("Entities");
        auto& table = author.widget<QTableView>("Entities");
        author.click("+ Entity");
        author.type("brass key\n");
        author.click(*table.viewport(), Author::cell(table, "brass key", "Can be taken"));
        author.click("+ Entity");
        author.type("watchman\n");
        author.doubleClick(*table.viewport(), Author::cell(table, "watchman", "Where"));
        author.pick({}, "Jetty");
        author.doubleClick(*table.viewport(), Author::cell(table, "watchman", "Dialogue"));
        author.pick("Plea", "New dialogue");
    }

    static void writeLockAndEnd(Author& author) {
        author.turnTo("Dialogues");
        author.click("Script");
        author.type("watchman: Missed it, have you?");
        author.keys("Tab");
        author.type("I can row.");
        author.keys("Tab");
        author.type("Then take this.");
        author.click("+ Add effect");
        author.pick({}, "move");
        author.pick({}, "brass key");
        author.pick({}, "Inventory");
        picture(author, "tutorial-script");

        author.turnTo("Map");
        author.click(author.map(), (author.card("jetty") + author.card("boathouse")) / 2);
        author.click("+ Add a condition");
        author.pick({}, "brass key");
        author.fill("Otherwise", "The boathouse is locked.");
        author.click(author.map(), author.card("boathouse"), {}, Qt::RightButton);
        author.choose({"End the Game Here"});
        author.type("You row home under the stars.");
        author.click("Outcome");
        author.pick({}, "win");
    }

private Q_SLOTS:
    void fromTheWelcomePageToAWebPage() {
        Author author;
        author.window().resize(1366, 768);
        author.window().showWelcome();
        picture(author, "welcome");
        author.click("Blank world");
        drawAndFurnish(author);
        writeLockAndEnd(author);
        author.check();
        QVERIFY2(author.workspace().diagnostics.problems().empty(), qPrintable(author.json()));

        author.keys("F5");
        QVERIFY(!author.find("East")->isEnabled());
        for (const char* choice : {"watchman", "Talk", "I can row."}) {
            author.click(choice);
        }
        author.keys("Ctrl+0");
        picture(author, "tutorial-play");
        author.click("East");
        VERIFY_HAS(author.words(author.find("Game")), "You row home under the stars.");
        author.keys("F7");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("can be won"), 60'000);
        picture(author, "proof");

        author.turnTo("Game");
        author.fill("Title", "The Last Ferry");
        Author::whenAsked([&] { author.type(author.path("ferry") + '\n'); });
        author.keys("Ctrl+S");
        if (!QFile::exists(WEND_BIN_DIR "/../share/wend/web-kit")) {
            QSKIP("This build has no web player to export.");
        }
        author.click("Publish or export");
        author.click("Export");
        QTRY_VERIFY_WITH_TIMEOUT(author.sees("Play it"), 60'000);
        VERIFY_HAS(QString::fromStdString(files::read(author.path("ferry-web/index.html"))),
                   "<title>The Last Ferry</title>");
    }

    void theStoryIsWrittenAsDescribed() {
        Author author;
        author.window().showWelcome();
        author.click("Blank story");
        author.keys("Up, Ctrl+A");
        author.type("The letter\nThe letter came on a Tuesday. She could [[open it->The news]].");
        author.keys("Tab");
        author.type("Burn it -> Ashes\n");
        author.keys("Up, Alt+Return");
        author.click("+ Add effect");
        author.pick("set");
        author.pick("burnt", "New yes-or-no variable");
        author.click("Choice", 1);
        author.keys("Ctrl+Return");
        author.type("It burned well. Then [[the telephone rang->The news]].");
        author.keys("Left, Ctrl+Return");
        author.type("Her brother was coming home. ");
        author.keys("Ctrl+J");
        author.type("conditional\n");
        author.pick("burnt");
        author.type("She did not mention the letter.");
        author.click("End the story here");
        author.check();
        QVERIFY(author.workspace().diagnostics.problems().empty());
        author.keys("F5, 1");
        const auto* story = author.find("Game")->findChild<QTextBrowser*>();
        QTextCursor link = story->document()->find("the tele");
        link.clearSelection();
        Author::click(*story->viewport(), story->cursorRect(link).center());
        VERIFY_HAS(author.words(author.find("Game")), "coming home. She did not mention the letter.");
    }

    void theShowcaseOpensAndPlays() {
        Author author;
        author.workspace().document.start(instantiateTemplate("gamebook"));
        author.check();
        author.keys("F5");
        QVERIFY(!author.words(author.find("Game")).isEmpty());
        const RecordKey start = author.project().find(author.project().header().start);
        author.workspace().selection().select(
            author.project().find(author.project().get<model::Location>(start)->exits.front().to));
        author.map().zoomAt({}, 0.7);
        author.map().centreOn(author.map().scene().node(start).rect.center() + QPointF(440, 40));
        author.find("Game")->setFocus();
        author.keys("1");
        picture(author, "editor");

        author.keys("Shift+F5");
        author.turnTo("Dialogues");
        author.click("Script");
        author.keys("Down, Down, Down");
        QVERIFY(!author.workspace().selection().current().isRecord());
        picture(author, "script");

        author.turnTo("Entities");
        auto& table = author.widget<QTableView>("Entities");
        author.click(*table.viewport(), table.visualRect(table.model()->index(1, 1)).center());
        picture(author, "entities");
        author.click("Publish or export");
        author.fill("Blurb", "A gamebook with dice, and a fight that you may be wiser to avoid.");
        author.fill("Version", "1.0");
        author.check();
        author.fill("Destination", "/home/wren/gamebook-web");
        picture(author, "export");
    }
};

WEND_SUITE(TutorialTest)

#include "tutorial_test.moc"
