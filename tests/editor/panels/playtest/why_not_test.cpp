#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

namespace wend::test {

class WhyNotTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachWithheldMoveHasItsClauseValuesAndCures() {
        Tester tester;
        tester.keys("F5");
        tester.click("Light the fuse");
        tester.click("Why not?");
        const QString cards = tester.words(tester.find("Hidden and locked moves"));
        // The box's own `self.open` is another value, and must not be offered as a cure.
        VERIFY_HAS(cards, "Into the vault\nlocked\nNeeds\ndoor · open is true\nChanged by\ndoor › Unlock\nUp");
        VERIFY_HAS(
            cards,
            "hidden\nNeeds\nGold is at least 5\nBut Gold is 1.\nChanged by\nHall › Beg\ntax\nNeeds\ncursed is true\n");
        VERIFY_HAS(cards, "cursed is true\nNo effect in the game changes this.");
        VERIFY_HAS(cards, "Light the fuse\nhidden\nNot now: it can happen only once, and it has.");
        VERIFY_HAS(cards,
                   "brass key is carried\nBut brass key is hidden in Hall.\nChanged by\nmat › Lift\ntaking brass key");
        VERIFY_HAS(cards, "brass key\nhidden\nNeeds\nbrass key is visible");
    }

    void linksLeadToTheConditionAndToTheCure() {
        Tester tester;
        tester.keys("F5");
        tester.click("Why not?");
        tester.click("door › Unlock");
        QVERIFY(tester.workspace().selection().current() ==
                tester.project().resolve(GamePlace("entities/door/actions/unlock/effects/0")).element);
        tester.click("Gold is at least 5");
        QCOMPARE(tester.selected(), "tower");
        QVERIFY(!tester.workspace().selection().current().isRecord());
    }

    void theCardsFollowThePlay() {
        Tester tester;
        tester.playToTheVault();
        tester.click("Why not?");
        VERIFY_HAS(tester.words(tester.find("Hidden and locked moves")), "No move is hidden or locked here.");
        tester.click("Undo move");
        VERIFY_HAS(tester.words(tester.find("Hidden and locked moves")), "Up the tower");
    }

    void aMoveIsNoCureForItself() {
        Tester tester;
        tester.change("entities/door/actions/unlock/if", "self.open");
        tester.keys("F5");
        tester.click("Why not?");
        VERIFY_HAS(tester.words(tester.find("Hidden and locked moves")),
                   "door · open is true\nOnly this move itself changes this.");
    }

    void aQuestIsSpokenOfByNameAlone() {
        Tester tester(R"json("start": "hall", "quests": [{"id": "tithe", "name": "The tithe"}],
            "setup": [{"do": "complete", "quest": "tithe"}],
            "locations": [{"id": "hall", "actions": [{"id": "pay", "if": "active(tithe)"}]}])json");
        tester.keys("F5");
        tester.click("Why not?");
        const QString cards = tester.words(tester.find("Hidden and locked moves"));
        VERIFY_HAS(cards, "The tithe is not completed");
        QVERIFY2(!cards.contains("done("), qPrintable(cards));
    }

    void aGuardedClauseOrLabelThatCannotBeWorkedOutIsNoFailure() {
        Tester tester(R"json("start": "hall", "variables": [{"id": "n", "value": 0}], "locations": [{"id": "hall",
            "actions": [{"id": "share", "label": "Take {6 / n}", "if": "n > 0 and 6 / n > 1"}]}])json");
        tester.keys("F5");
        tester.click("Why not?");
        VERIFY_HAS(tester.words(tester.find("Hidden and locked moves")),
                   "Take …\nhidden\nNeeds\nn is more than 0\nBut n is 0.");
    }

    void statusesQuestsAndTheClockAreSpokenOfInSentences() {
        Tester tester(R"json("start": "hall", "clock": {"starts": 9, "minutes": 10},
            "statuses": [{"id": "poisoned", "name": "Poisoned"}], "quests": [{"id": "tithe", "name": "The tithe"}],
            "locations": [{"id": "hall", "actions": [{"id": "retch", "if": "poisoned"},
                {"id": "sleep", "if": "daytime() == \u0022night\u0022 and hour() >= 22"},
                {"id": "pay", "if": "done(tithe) or poisoned"}]}])json");
        tester.keys("F5");
        tester.click("Why not?");
        const QString cards = tester.words(tester.find("Hidden and locked moves"));
        VERIFY_HAS(cards, "Needs\nPoisoned is true\n");
        VERIFY_HAS(cards, "it is night\nBut it is morning.");
        VERIFY_HAS(cards, "the hour is at least 22\nBut the hour is 9.");
        VERIFY_HAS(cards, "But The tithe is not completed, Poisoned is false.");
        QVERIFY2(!cards.contains('('), qPrintable(cards));
    }
};

WEND_SUITE(WhyNotTest)

} // namespace wend::test

#include "why_not_test.moc"
