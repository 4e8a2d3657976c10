#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

#include <QLabel>
#include <QTest>

namespace wend::test {

class RolePlayingPanelTest : public QObject {
    Q_OBJECT

    static constexpr auto den = R"("start": "den", "combat": {"damage": 1}, "protagonist": {"health": "health"},
        "variables": [{"id": "health", "value": 9}], "quests": [{"id": "hunt", "name": "The hunt"}],
        "achievements": [{"id": "bold", "name": "Bold"}], "kinds": [{"id": "rat", "values": {"health": 2}}],
        "entities": [{"id": "nest", "in": "den", "foes": [{"count": 2, "foe": "rat"}]}],
        "locations": [{"id": "den", "name": "Den", "actions": [
            {"id": "rest", "label": "Rest", "effects": [{"do": "checkpoint"}]},
            {"id": "vow", "label": "Vow", "text": "So be it.",
             "effects": [{"do": "start_quest", "quest": "hunt"}, {"do": "unlock", "entry": "bold"}]}]}])";

private Q_SLOTS:
    void hasNewsAchievementsAndRetry() {
        Tester tester(den);
        tester.keys("F5");
        tester.play({"Rest"});
        QVERIFY(!tester.sees("Retry"));
        tester.play({"Vow"});
        QCOMPARE(tester.find("Journal")->accessibleDescription(), "Something new");
        tester.click("Journal");
        tester.keys("Esc");
        QCOMPARE(tester.find("Journal")->accessibleDescription(), "");

        tester.click("Retry");
        VERIFY_HAS(tester.story(), "Checkpoint.");
        QVERIFY(!tester.story().contains("So be it."));
        tester.play({"Achievements"});
        VERIFY_HAS(tester.words(), "✓ Bold");
        tester.keys("Esc");
    }

    void anObjectiveThatIsDoneIsStruckThrough() {
        Tester tester(R"("start": "a", "locations": [{"id": "a"}], "setup": [{"do": "complete", "quest": "q.ask"}],
            "quests": [{"id": "q", "objectives": [{"id": "ask", "name": "Ask"}, {"id": "seek", "name": "Seek"}]}])");
        tester.keys("F5");
        QVERIFY(tester.find("✓ Ask")->findChild<QLabel*>()->font().strikeOut());
        QVERIFY(!tester.find("○ Seek")->findChild<QLabel*>()->font().strikeOut());
    }

    void aReplayThatStopsInAFightShowsNoIds() {
        Tester tester(den);
        const QString attack = "do protagonist attack_1";
        Q_EMIT tester.workspace().requests.replay({"fight nest", attack, attack, attack});
        VERIFY_HAS(tester.notes(), "stopped at move 4, “Attack foe 1”: the first rat has fallen.");
        tester.showTab("Moves");
        tester.expandRow("Moves", "3.");
        VERIFY_HAS(tester.rows("Moves"),
                   "3. Attack the first rat\nrat 1 · health: 1 → 0\n“You hit the first rat for 1.”\n"
                   "“The first rat falls.”\nhealth: 7 → 6\n");

        Q_EMIT tester.workspace().requests.replay({"fight nest", "do den rest"});
        VERIFY_HAS(tester.notes(), "“Rest”: a fight is on, which has no such move.");
        tester.addWalkthrough("rash", toStd(attack));
        tester.showTab("Tests");
        TRY_VERIFY_HAS(tester.rows("Tests"), "Line 1: “Attack foe 1” cannot be chosen.");
    }
};

WEND_SUITE(RolePlayingPanelTest)

} // namespace wend::test

#include "role_playing_panel_test.moc"
