#include "editor/document/authoring/authoring.h"
#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace wend::test {

class LiveEditsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aFirstScreenThatCannotBeMadeIsNamed() {
        Tester tester(R"("start": "a", "variables": [{"id": "gold", "value": 0}],
            "locations": [{"id": "a", "exits": [{"id": "on", "to": "a", "if": "10 / gold > 1"}]}])");
        tester.keys("F5");
        VERIFY_HAS(tester.notes(), "zero");
        tester.check();
        tester.turnTo("Game");
        tester.click("Show look");
        VERIFY_HAS(tester.words(), "A sample page");
    }

    void theMapAndTheInspectorFollowThePlayerAndBackspaceDeletesNothing() {
        Tester tester(R"("start": "a", "locations": [{"id": "b", "position": [9000, 0]},
            {"id": "a", "position": [0, 0], "exits": [{"id": "on", "label": "Onward", "to": "b"}]}])");
        tester.keys("F5");
        tester.play({"Onward"});
        QCOMPARE(tester.selected(), "b");
        QVERIFY(tester.map().rect().contains(tester.card("b")));
        tester.keys("Backspace, Del");
        QCOMPARE(tester.undoSteps(), 0);
    }

    void thePageKeepsItsPlaceWhileTheAuthorTypes() {
        Tester tester(R"("start": "a", "locations": [{"id": "a", "description": ")" +
                      QByteArray(R"(A long way down.\n\n)").repeated(60) + R"(End"}])");
        tester.keys("F5");
        const QList<QScrollArea*> pages = tester.find("Game")->findChildren<QScrollArea*>();
        const auto holdsStory = [&](const QScrollArea* page) { return page->isAncestorOf(tester.find("Story")); };
        QScrollBar* bar = (*std::find_if(pages.begin(), pages.end(), holdsStory))->verticalScrollBar();
        bar->setValue(600);
        tester.workspace().selection().reveal({tester.project().find("a"), "description"});
        tester.keys("Ctrl+End");
        tester.type("less");
        TRY_VERIFY_HAS(tester.story(), "Endless");
        QCOMPARE(bar->value(), 600);
        tester.keys("F5");
        QCOMPARE(bar->value(), 0);
    }

    void typingShowsAtTheSamePointWithTheSameDice() {
        Tester tester;
        tester.keys("F5");
        tester.play({"Throw", "Throw", "Beg"});
        const QString before = tester.story();
        Author::click(tester.map(), tester.card("hall"));
        tester.fill("Description", "A warm hall.");
        TRY_VERIFY_HAS(tester.story(), "A warm hall.");
        QCOMPARE(tester.story(), QString(before).replace("draughty", "warm"));
        VERIFY_HAS(tester.notes(), "Replayed 3 moves after your edit");
        QVERIFY(tester.find("Description")->hasFocus());
    }

    void whatThePlayerHasOpenStaysOpen() {
        Tester tester;
        tester.keys("F5");
        tester.play({"mat"});
        tester.change("entities/mat/actions/lift/label", "Peek under");
        TRY_VERIFY_HAS(tester.story(), "Peek under");
    }

    void aMoveThatIsNoLongerPossibleStopsTheReplayUntilItIsMended() {
        Tester tester;
        tester.playToTheVault();
        tester.change("locations/hall/exits/vault/if", "door.open and gold > 3");
        TRY_VERIFY_HAS(tester.notes(),
                       "stopped at move 4, “Into the vault”: needs “Gold is more than 3”, but Gold is 1.");
        QCOMPARE(tester.marksAt("locations/hall"), "~ you");
        tester.click("Show why");
        VERIFY_HAS(tester.words(tester.find("Hidden and locked moves")), "Hall › Beg");
        tester.keys("Ctrl+Z");
        TRY_VERIFY_HAS(tester.story(), "Shelves of dust.");
    }

    void aThingThatHasMovedAwayIsNamedAsTheCause() {
        Tester tester;
        tester.playToTheVault();
        tester.change("entities/key/in", "tower");
        TRY_VERIFY_HAS(tester.notes(), "brass key is in Tower");
        tester.click("Skip it");
        VERIFY_HAS(tester.notes(), "needs “brass key is carried”");
    }

    void aScriptThatFailsIsLinked() {
        Tester tester;
        tester.keys("F5");
        tester.click("Beg");
        tester.change("locations/hall/actions/beg/effects/0/value", "1 / luck");
        TRY_VERIFY_HAS(tester.notes(), "stopped at move 1");
        tester.click("Go to the error");
        QVERIFY(tester.workspace().selection().current() ==
                tester.project().resolve(GamePlace("locations/hall/actions/beg/effects/0")).element);
    }

    void aScriptThatFailsUnderThePlayersHandIsLinkedToo() {
        Tester tester;
        tester.change("locations/hall/exits/vault/if", "true");
        tester.change("locations/vault/description", "{1 / luck}");
        tester.keys("F5");
        tester.click("Into the vault");
        VERIFY_HAS(tester.notes(), "That move met an error in Vault");
        QCOMPARE(tester.marksAt("locations/vault"), "");
        tester.click("Go to the error");
        QCOMPARE(tester.selected(), "vault");
        tester.click("Wait");
        QCOMPARE(tester.notes(), "");
    }

    void theLastGoodGameStaysPlayable() {
        Tester tester;
        tester.keys("F5");
        tester.change("locations/hall/actions/beg/text", "{oops}");
        TRY_VERIFY_HAS(tester.notes(), "the last version without one");
        tester.click("Beg");
        VERIFY_HAS(tester.story(), "A coin drops.");
        tester.change("locations/hall/actions/beg/text", "A button drops.");
        TRY_VERIFY_HAS(tester.story(), "A button drops.");
        QVERIFY(!tester.notes().contains("error"));
    }

    void aGameThatWasNeverGoodStartsOnceItIsMended() {
        Tester tester(R"("start": "hall", "locations": [{"id": "hall", "description": "{oops}"}])");
        tester.keys("F5");
        VERIFY_HAS(tester.notes(), "cannot be played");
        for (const char* tab : {"State", "Moves", "Tests", "Play"}) {
            tester.showTab(tab);
        }
        tester.click("Go to the error");
        tester.fill("Description", "Mended.");
        QTRY_VERIFY(tester.sees("Game"));
        TRY_VERIFY_HAS(tester.story(), "Mended.");
    }

    void movesFollowChangedIdsAndTheirUndoing() {
        Tester tester;
        tester.playToTheVault();
        tester.workspace().document.edit("Rename", [&](Edit& edit) {
            renameId(edit, tester.project().find("key"), "latchkey");
            renameId(edit, tester.project().resolve(GamePlace("locations/hall/exits/vault")).element, "inwards");
        });
        TRY_VERIFY_HAS(tester.notes(), "Replayed 4 moves");
        tester.click("Take it all");
        tester.keys("Ctrl+Z");
        TRY_VERIFY_HAS(tester.notes(), "Replayed 5 moves");
    }

    void anotherProjectEndsThePlay() {
        Tester tester;
        tester.playToTheVault();
        tester.change("locations/hall/name", "Lobby");
        tester.workspace().document.open(tester.write(
            "other.wend.json",
            R"({"wend": 1, "start": "hall", "locations": [{"id": "hall", "description": "Elsewhere."}]})"));
        QVERIFY(!tester.sees("Game"));
        tester.keys("F5");
        VERIFY_HAS(tester.story(), "Elsewhere.");
        tester.showTab("Moves");
        QCOMPARE(tester.rows("Moves"), "The start\n");
        QVERIFY(!tester.sees("Other branches"));
    }
};

WEND_SUITE(LiveEditsTest)

} // namespace wend::test

#include "live_edits_test.moc"
