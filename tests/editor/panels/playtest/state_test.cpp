#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

namespace wend::test {

class StateTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void whatTheLastMoveChangedIsMarked() {
        Tester tester;
        tester.keys("F5");
        tester.play({"Beg", "mat", "Lift"});
        tester.showTab("State");
        VERIFY_HAS(tester.rows("State"), "Gold|2\n");
        tester.click("Changed");
        QCOMPARE(tester.rows("State"), "This play · 1 changed\nTurn|2 (was 1)\nEntities here · 1 changed\n"
                                       "brass key|Hall\nvisible|yes (was no)\ndestroyed|no\n");
    }

    void everythingCanBeEdited() {
        Tester tester;
        tester.keys("F5");
        tester.click("Light the fuse");
        tester.showTab("State");
        tester.setValue("Gold", "gold + 6");
        VERIFY_HAS(tester.rows("State"), "Gold|7 (was 1)");
        tester.setValue("cursed", "");
        tester.setValue("motto", "say \"no\"");
        VERIFY_HAS(tester.rows("State"), "motto|\"say \\\"no\\\"\"");
        tester.setValue("Hand", "sword");
        VERIFY_HAS(tester.rows("State"), "luck|2 (base 0) (was 0)");
        tester.clickRowAt("State", "+ Add a thing");
        tester.pick("brass");
        VERIFY_HAS(tester.rows("State"), "brass key|Inventory (was Hall)");
        tester.setValue("mat", "Vault");
        tester.expandRow("State", "door");
        tester.setValue("open", "");
        VERIFY_HAS(tester.rows("State"), "Hall › Light the fuse|in 8 turns");
        tester.setValue("Hall › Light", "1");
        tester.showTab("Play");
        QVERIFY(!tester.isOffered("mat"));
        QVERIFY(tester.sees("Up the tower"));
        tester.click("Into the vault");
        VERIFY_HAS(tester.story(), "Bang.");
        QVERIFY(tester.isOffered("mat"));
        QCOMPARE(tester.undoSteps(), 0);
    }

    void aBadValueIsRefusedAndLeavesNoStep() {
        Tester tester;
        tester.keys("F5");
        tester.showTab("State");
        tester.setValue("Gold", "glod");
        VERIFY_HAS(tester.notes(), "Did you mean \"gold\"?");
        tester.setValue("Next dice", "six");
        VERIFY_HAS(tester.notes(), "whole numbers");
        tester.showTab("Moves");
        QCOMPARE(tester.rows("Moves"), "The start\n");
    }

    void theNextDiceCanBeForced() {
        Tester tester;
        tester.keys("F5");
        tester.showTab("State");
        tester.setValue("Next dice", "600 7");
        VERIFY_HAS(tester.rows("State"), "Next dice|600 7");
        tester.showTab("Play");
        tester.play({"Throw", "Throw"});
        VERIFY_HAS(tester.story(), "You throw 600.");
        VERIFY_HAS(tester.story(), "You throw 7.");
    }

    void findReachesWhatIsElsewhere() {
        Tester tester;
        tester.keys("F5");
        tester.showTab("State");
        tester.fill("Find in the state", "swo");
        QCOMPARE(tester.rows("State"), "Entities elsewhere\nsword|Tower\n");
    }

    void aWatchFollowsThePlayAndPausesIt() {
        Tester tester;
        tester.keys("F5");
        tester.showTab("State");
        tester.fill("Watch an expression", "glod\n");
        VERIFY_HAS(tester.notes(), "Did you mean");
        tester.fill("Watch an expression", "gold * 10\n");
        tester.clickRowAt("State", "gold * 10");
        tester.click("Pause on change");
        tester.click("Restart");
        tester.play({"Wait", "Beg"});
        VERIFY_HAS(tester.notes(), "Paused at move 2: gold * 10 went from 10 to 20.");
        VERIFY_HAS(tester.rows("State"), "gold * 10 (pauses)|20 (was 10)");
        tester.click("Continue");
        tester.click("Wait");
        QCOMPARE(tester.notes(), "");
    }

    void aRunPausesAtEachMoveThatChangesAWatch() {
        Tester tester;
        tester.keys("F5");
        tester.showTab("State");
        tester.clickRowAt("State", "Gold");
        tester.click("Pause on change");
        Q_EMIT tester.workspace().requests.replay(
            {"do hall wait", "do hall beg", "do hall wait", "do hall beg", "do hall wait"});
        Author::settle();
        VERIFY_HAS(tester.notes(), "Paused at move 2");
        tester.click("Continue");
        VERIFY_HAS(tester.notes(), "Paused at move 4: gold went from 2 to 3.");
        tester.click("Show what ran");
        VERIFY_HAS(tester.rows("Moves"), "Gold: 2 → 3");
    }
};

WEND_SUITE(StateTest)

} // namespace wend::test

#include "state_test.moc"
