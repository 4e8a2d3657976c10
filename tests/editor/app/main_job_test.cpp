#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QPushButton>
#include <QTableView>

using namespace wend;
using wend::test::Author;
using wend::test::isWindows;

/// From an empty project to a game that a friend can play, with the mouse and the keyboard alone.
class MainJobTest : public QObject {
    Q_OBJECT

    static void drawTheMap(Author& author) {
        author.doubleClick(author.map(), author.card("location"));
        author.type("Cell\n");
        author.fill("Description", "Straw and stone.");
        author.drag(author.map(), author.card("cell", {1, 0}), author.card("cell") + QPoint(300, 0));
        author.type("Yard\n");
        QCOMPARE(author.at("start"), "cell");
        QCOMPARE(author.at("locations/cell/exits/east/to"), "yard");
        QCOMPARE(author.at("locations/yard/exits/west/to"), "cell");
    }

    static void fillTheEntityTable(Author& author) {
        author.turnTo("Entities");
        auto& table = author.widget<QTableView>("Entities");
        for (const QString name : {"brass key", "guard"}) {
            author.click("+ Entity");
            author.type(name + '\n');
        }
        author.click(*table.viewport(), Author::cell(table, "brass key", "Can be taken"));
        author.doubleClick(*table.viewport(), Author::cell(table, "guard", "Where"));
        author.pick("Cell");
        author.doubleClick(*table.viewport(), Author::cell(table, "guard", "Dialogue"));
        author.pick("Plea", "New dialogue");
        QCOMPARE(author.at("entities/brass_key/portable"), "true");
        QCOMPARE(author.at("entities/guard/in"), "cell");
        QCOMPARE(author.at("entities/guard/dialogue"), "plea");
    }

    static void growTheDialogue(Author& author) {
        author.turnTo("Dialogues");
        auto& graph = author.widget<canvas::Canvas>("Dialogue graph");
        const auto line = [&] { return graph.scene().node(0).rect; };
        author.doubleClick(graph, graph.toView(line().topLeft() + QPointF(60, 14)).toPoint());
        author.type("What do you want?");
        const QPoint port = graph.toView(line().bottomRight() - QPointF(0, 12)).toPoint();
        author.drag(graph, port, port + QPoint(90, 0));
        author.type("Let me out.");
        author.click("+ Add effect");
        author.pick("move");
        author.pick("brass");
        author.pick("Here");
        author.doubleClick(graph, graph.toView(graph.scene().node(1).rect.topLeft() + QPointF(60, 14)).toPoint());
        author.type("Something clinks in the straw.");
    }

    static void lockTheExit(Author& author) {
        author.turnTo("Map");
        author.click(author.map(), (author.card("cell") + author.card("yard")) / 2);
        author.click("+ Add a condition");
        author.pick("brass");
        author.fill("Otherwise", "The gate is locked.");
        QCOMPARE(author.at("locations/cell/exits/east/if"), "has(brass_key)");
    }

    static void addTheEnding(Author& author) {
        author.turnTo("Actions");
        author.click("+ Action");
        author.pick("Yard");
        author.type("Run for it\n");
        author.click("+ Add effect");
        author.pick("end the game");
        author.pick("Freedom", "New ending");
        author.clickRow("Outline", "Freedom");
        author.click("Outcome");
        author.pick("win");
        author.fill("Text", "You never look back.");
    }

    static void playInThePanel(Author& author) {
        author.keys("F5");
        QVERIFY(!author.find("East")->isEnabled());
        QCOMPARE(author.find("East")->accessibleDescription(), "The gate is locked.");
        for (const char* choice : {"guard", "Talk", "Let me out.", "brass key", "Take", "East"}) {
            author.click(choice);
        }
        author.keys("2");
        VERIFY_HAS(author.words(author.find("Game")), "You never look back.");
    }

    static void playTheBundle(const QString& folder) {
        QProcess game;
        game.setProcessEnvironment(QProcessEnvironment());
        const QStringList programs = QDir(folder).entryList({isWindows ? "*.exe" : "play"});
        QCOMPARE(programs.size(), 1);
        game.start(folder + '/' + programs.front(), {"--json"});
        game.write("go east\ntalk guard\nsay let_me_out\ntake brass_key\ngo east\ndo yard run_for_it\n");
        game.closeWriteChannel();
        QVERIFY2(game.waitForFinished(), qPrintable(game.errorString()));
        const QByteArrayList answers = game.readAllStandardOutput().trimmed().split('\n');
        QCOMPARE(answers.size(), 7);
        QVERIFY(QJsonDocument::fromJson(answers[1]).object().contains("error"));
        VERIFY_HAS(answers[3], "Something clinks in the straw.");
        const QJsonObject last = QJsonDocument::fromJson(answers.back()).object();
        QCOMPARE(last["mode"].toString(), "ended");
        VERIFY_HAS(last["text"].toString(), "You never look back.");
    }

private Q_SLOTS:
    void drawPlaySaveReopenExportAndPlayAgain() {
        Author author;
        for (const auto step : {drawTheMap, fillTheEntityTable, growTheDialogue, lockTheExit, addTheEnding}) {
            step(author);
            QVERIFY(!QTest::currentTestFailed());
        }
        author.check();
        QVERIFY2(author.workspace().diagnostics.problems().empty(), qPrintable(author.json()));
        playInThePanel(author);

        QVERIFY(author.window().isWindowModified());
        Author::whenAsked([&] { author.type(author.path("my game/escape") + '\n'); });
        QDir().mkpath(author.path("my game"));
        author.keys("Ctrl+S");
        QVERIFY(!author.window().isWindowModified());
        const QString saved = author.json();

        author.keys("Ctrl+N");
        QCOMPARE(author.at("locations/yard"), "missing");
        Author::whenAsked([&] { author.type(author.path("my game/escape.wend.json") + '\n'); });
        author.keys("Ctrl+O");
        QCOMPARE(author.json(), saved);

        author.click("Publish or export");
        author.click(isWindows ? "Windows program" : "Linux program");
        author.fill("Destination", author.path("bundle"));
        author.click("Export");
        QTRY_VERIFY_WITH_TIMEOUT(author.sees("Play it"), 120'000);
        QVERIFY(QDir().rename(author.path("bundle"), author.path("a friend's copy")));
        playTheBundle(author.path("a friend's copy"));
    }
};

WEND_SUITE(MainJobTest)
#include "main_job_test.moc"
