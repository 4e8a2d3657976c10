#include "player/support/files/qt_strings.h"
#include "runtime/play/session.h"
#include "runtime/program/program.h"
#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

namespace wend::test {
namespace {

void openSave(Tester& tester, const std::string& save) {
    const QString path = tester.write("tester.save", QByteArray::fromStdString(save));
    Author::whenAsked([&] { tester.type(path + '\n'); });
    tester.choose({"Game", "Open a Tester’s Save"});
}

} // namespace

class StartingPointsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playFromALocationALineOrAFight() {
        Tester tester;
        Author::click(tester.map(), tester.card("vault"), {}, Qt::RightButton);
        tester.choose({"Play from Here"});
        VERIFY_HAS(tester.story(), "Shelves of dust.");

        tester.workspace().selection().reveal(tester.project().resolve(GamePlace("dialogues/chat/nodes/news")));
        tester.keys("Ctrl+F5");
        VERIFY_HAS(tester.story(), "The rat is back.");
        QVERIFY(!tester.story().contains("Good day."));
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/news"), "~ you");

        tester.clickRow("Outline", "rat");
        tester.choose({"Game", "Play from Here"});
        QVERIFY(tester.sees("Attack"));
        QCOMPARE(tester.marksAt("locations/tower"), "~ you");
    }

    void aFoeThatOnlyAnEffectFightsCanBeJumpedTo() {
        Tester tester;
        tester.change("entities/rat/fights", false);
        tester.change("entities/rat/in", "nowhere");
        tester.workspace().document.edit("Add", [&](Edit& edit) {
            model::Effect fight;
            fight.verb = "fight";
            fight.subject = "rat";
            edit.add(tester.project().resolve(GamePlace("locations/hall/actions/wait")).element, "effects", fight);
        });
        tester.clickRow("Outline", "rat");
        tester.keys("Ctrl+F5");
        QVERIFY(tester.sees("Attack"));
    }

    void aJumpKeepsThePlay() {
        Tester tester;
        tester.keys("F5");
        tester.click("Beg");
        Author::click(tester.map(), tester.card("tower"));
        tester.choose({"Game", "Jump Here in This Play"});
        VERIFY_HAS(tester.story(), "Wind, and 2 gold.");
    }

    void aSetUpIsSavedByNameAndUsedAnywhere() {
        Tester tester;
        tester.keys("F5");
        tester.play({"Beg", "Beg", "mat", "Lift", "brass key", "Take"});
        tester.showTab("Tests");
        tester.click("Save a set-up…");
        tester.type("Well off\n");
        QVERIFY(tester.walkthrough("Well off").endsWith("set gold 3\nput key inventory\nset visible(key) true\n"));
        TRY_VERIFY_HAS(tester.rows("Tests"), "Set-ups\n✓ Well off");

        tester.click("Close the play panel");
        Author::click(tester.map(), tester.card("tower"));
        tester.choose({"Game", "Play from Here with a Set-up"});
        tester.pick("Well");
        VERIFY_HAS(tester.story(), "Wind, and 3 gold.");
        QVERIFY(tester.isOffered("brass key"));
    }

    void anotherFeatureAsksForAReplay() {
        Tester tester;
        Q_EMIT tester.workspace().requests.replay({"dice 77", "do hall throw", "dice 5", "do hall throw"});
        Author::settle();
        VERIFY_HAS(tester.story(), "You throw 77.");
        VERIFY_HAS(tester.story(), "You throw 5.");
    }

    void aTestersSaveOpensWithItsWholeHistory() {
        Tester tester;
        Session session(tester.workspace().diagnostics.program(), {42, {}});
        for (const char* line : {"dice 9", "do hall throw", "do hall throw", "do hall beg", "do hall wait"}) {
            session.enact(line);
        }
        session.undo();
        openSave(tester, session.save());
        VERIFY_HAS(tester.notes(), "with its whole history");
        VERIFY_HAS(tester.story(), QString("You throw %1.").arg(session.evaluate("luck").number()));
        tester.showTab("Moves");
        QCOMPARE(tester.rows("Moves"), "The start\ndice 9\n1. Throw\n2. Throw\n3. Beg\n4. Wait\n");
        tester.clickRowAt("Moves", "1.");
        tester.showTab("State");
        VERIFY_HAS(tester.rows("State"), "luck|9 (was 0)");
    }

    void aSaveFromAnEarlierVersionOffersItsState() {
        Tester tester;
        Session session(tester.workspace().diagnostics.program());
        session.perform("do hall beg");
        tester.change("locations/hall/actions/beg/if", "cursed");
        openSave(tester, session.save());
        VERIFY_HAS(tester.notes(), "The game has changed");
        VERIFY_HAS(tester.notes(), "needs “cursed is true”");
        tester.click("Play on from the state in the save");
        tester.showTab("State");
        VERIFY_HAS(tester.rows("State"), "Gold|2\n");
        tester.showTab("Tests");
        tester.click("Save this play…");
        tester.type("\n");
        VERIFY_HAS(tester.notes(), "began from a saved state");
        QVERIFY(tester.project().walkthroughs()->empty());
    }

    void aDamagedSaveIsRefusedByName() {
        Tester tester;
        openSave(tester, "{\"oops");
        VERIFY_HAS(tester.words(), "tester.save: the save is damaged");
    }
};

WEND_SUITE(StartingPointsTest)

} // namespace wend::test

#include "starting_points_test.moc"
