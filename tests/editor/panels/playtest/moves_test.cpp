#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

#include <QTextBlock>
#include <QTextBrowser>

namespace wend::test {

class MovesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aClickGoesBackAndAnotherMoveBranches() {
        Tester tester;
        tester.keys("F5");
        tester.play({"Beg", "Wait", "Beg"});
        tester.showTab("Moves");
        tester.clickRowAt("Moves", "1. Beg");
        tester.showTab("Play");
        QVERIFY(!tester.story().contains("Time passes."));
        tester.click("Wait");
        VERIFY_HAS(tester.notes(), "Run to the end (1)");
        tester.click("Throw");
        tester.showTab("Moves");
        QCOMPARE(tester.rows("Moves"), "The start\n1. Beg\n2. Wait\n3. Throw\n");
        tester.click("Other branches");
        tester.pick("Beg");
        QCOMPARE(tester.rows("Moves"), "The start\n1. Beg\n2. Wait\n3. Beg\n");
        tester.chooseOnRow("Moves", "2.", "Remove This Step");
        QCOMPARE(tester.rows("Moves"), "The start\n1. Beg\n2. Beg\n");
    }

    void theListWorksByKeyboard() {
        Tester tester;
        Author::click(tester.map(), tester.card("tower"));
        tester.keys("F5");
        tester.play({"Beg", "Wait", "Throw"});
        tester.showTab("Moves");
        tester.keys("Home, Down, Return");
        VERIFY_HAS(tester.notes(), "Run to the end (2)");
        tester.keys("Down, Del");
        QCOMPARE(tester.rows("Moves"), "The start\n1. Beg\n2. Throw\n");
        QCOMPARE(tester.undoSteps(), 0);
        tester.keys("Home, Down, Right");
        tester.chooseOnRow("Moves", "“A coin", "Expect This Text");
        VERIFY_HAS(tester.rows("Moves"), "✓ Expect the text “A coin drops.”\n2. Throw");
    }

    void aMoveOpensToWhatItRan() {
        Tester tester;
        Q_EMIT tester.workspace().requests.replay({"do hall beg", "dice 8", "do hall throw"});
        tester.showTab("Moves");
        tester.expandRow("Moves", "1.");
        VERIFY_HAS(tester.rows("Moves"),
                   "1. Beg\nHall › Beg\n“A coin drops.”\nadd 1 to Gold\nGold: 1 → 2\nA turn passes\n"
                   "Skips tax\nneeds “Gold is more than 50”, but Gold is 2\ndice 8\n");
        tester.expandRow("Moves", "2.");
        VERIFY_HAS(tester.rows("Moves"), "Rolled 8 (1 to 1000)\nluck: 0 → 8\n");
        tester.clickRowAt("Moves", "“A coin");
        QCOMPARE(tester.selected(), "beg");
        tester.keys("Ctrl+A");
        tester.type("Nothing drops.");
        TRY_VERIFY_HAS(tester.rows("Moves"), "“Nothing drops.”");
    }

    void textInTheTranscriptLeadsToItsField() {
        Tester tester;
        tester.playToTheVault();
        auto& story = tester.widget<QTextBrowser>("Story");
        const auto follow = [&](const QString& text) {
            Author::doubleClick(*story.viewport(), story.cursorRect(story.document()->find(text)).center());
        };
        follow("Shelves");
        QCOMPARE(tester.selected(), "vault");
        QVERIFY(tester.find("Description")->hasFocus());
    }

    void theGraphsShowThePlaceAndThePath() {
        Tester tester;
        tester.playToTheVault();
        tester.play({"clerk", "Talk", "Any news?"});
        QCOMPARE(tester.marksAt("locations/hall"), "~");
        QCOMPARE(tester.marksAt("locations/hall/exits/vault"), "~");
        QCOMPARE(tester.marksAt("locations/vault"), "~ you");
        QCOMPARE(tester.marksAt("locations/tower"), "");
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/hello/choices/ask"), "~");
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/news"), "~ you");
        tester.click("Undo move");
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/news"), "");
        tester.click("Close the play panel");
        QVERIFY(tester.workspace().annotations.isEmpty());
    }

    void aWidePanelKeepsTheGameInSight() {
        Tester tester;
        tester.keys("F5");
        tester.find("Play-testing tools")->parentWidget()->setMinimumWidth(680);
        Author::settle();
        tester.click("Beg");
        VERIFY_HAS(tester.rows("State"), "Gold|2 (was 1)");
        VERIFY_HAS(tester.story(), "A coin drops.");
    }
};

WEND_SUITE(MovesTest)

} // namespace wend::test

#include "moves_test.moc"
