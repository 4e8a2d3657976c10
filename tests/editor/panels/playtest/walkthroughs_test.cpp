#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "tests/editor/panels/playtest/tester.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTabBar>

namespace wend::test {

class WalkthroughsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPlayIsSavedWithItsExpectationsAndRunAfterEachChange() {
        Tester tester;
        tester.playToTheVault();
        tester.showTab("State");
        for (const char* row : {"Gold", "brass key", "Location", "cursed"}) {
            tester.clickRowAt("State", row);
            tester.click("Expect");
        }
        tester.showTab("Play");
        tester.click("Take it all");
        tester.showTab("Tests");
        tester.click("Save this play…");
        tester.type("\n");
        QCOMPARE(tester.walkthrough("Riches").section('\n', 1),
                 "do mat lift\ntake key\ndo door unlock\ngo vault\nexpect gold == 1\nexpect has(key)\n"
                 "expect here == vault\nexpect not cursed\ndo vault win\nexpect ending rich\n");
        TRY_VERIFY_HAS(tester.rows("Tests"), "✓ Riches");

        tester.change("variables/gold/value", 4);
        TRY_VERIFY_HAS(tester.rows("Tests"), "✗ Riches\nLine 6: Expected “Gold is 1”, but Gold is 4.");
        QCOMPARE(tester.widget<QTabBar>("Play-testing tools").tabText(3), "Tests 0/1");
        VERIFY_HAS(tester.marksAt("locations/vault"), "test fails");
        tester.clickRowAt("Tests", "Line 6");
        QVERIFY(tester.sees("Take it all"));
        VERIFY_HAS(tester.notes(), "Line 6: Expected “Gold is 1”, but Gold is 4.");
    }

    void aWalkthroughIsMendedAndKeepsItsComments() {
        Tester tester;
        tester.addWalkthrough("alms", "# Beg twice.\ndo hall beg\nexpect gold == 7\n\n# Again.\ndo hall beg\n");
        tester.choose({"Game", "Show Tests"});
        TRY_VERIFY_HAS(tester.rows("Tests"), "✗ alms");
        tester.clickRowAt("Tests", "✗ alms");
        tester.click("Remove the expectation");
        tester.showTab("Tests");
        tester.click("Save this play…");
        tester.pick("", "Replace");
        QCOMPARE(tester.walkthrough("alms"), "# Beg twice.\ndo hall beg\n\n# Again.\ndo hall beg\n");
        TRY_VERIFY_HAS(tester.rows("Tests"), "✓ alms");
    }

    void walkthroughsAreEditsThatReachTheDiskOnSaving() {
        Tester tester;
        const QString first = tester.path("walkthroughs/first.walk");
        const QString second = tester.path("walkthroughs/a b.walk");
        tester.addWalkthrough("first", "do hall beg\n");
        QVERIFY(tester.window().isWindowModified() && !QFile::exists(first));
        tester.keys("Ctrl+S");
        QCOMPARE(toQt(files::read(first)), "do hall beg\n");

        tester.choose({"Game", "Show Tests"});
        TRY_VERIFY_HAS(tester.rows("Tests"), "✓ first");
        tester.chooseOnRow("Tests", "✓ first", "Rename");
        tester.type("../a/b\n");
        TRY_VERIFY_HAS(tester.rows("Tests"), "✓ a b");
        tester.keys("Ctrl+S");
        QVERIFY(QFile::exists(second) && !QFile::exists(first));

        tester.chooseOnRow("Tests", "✓ a b", "Delete");
        QVERIFY(tester.project().walkthroughs()->empty());
        tester.keys("Ctrl+Z, Ctrl+Z, Ctrl+S");
        QVERIFY(QFile::exists(first) && !QFile::exists(second));
        tester.workspace().document.open(tester.path("game.wend.json"));
        QCOMPARE(tester.walkthrough("first"), "do hall beg\n");
    }

    void aFileThatIsNoWalkthroughFailsAndOpensSafely() {
        Tester tester;
        tester.addWalkthrough("binary", std::string("\x01\0\xff\xfe\0\0\x80", 7));
        tester.addWalkthrough("seed", "seed x\ndo hall beg\n");
        tester.choose({"Game", "Show Tests"});
        TRY_VERIFY_HAS(tester.rows("Tests"), "✗ seed");
        tester.clickRowAt("Tests", "✗ binary");
        VERIFY_HAS(tester.notes(), "binary: ");
        tester.clickRowAt("Tests", "✗ seed");
        VERIFY_HAS(tester.notes(), "A seed is a whole number");
        tester.click("Wait");
        tester.change("locations/hall/description", "Still here.");
        TRY_VERIFY_HAS(tester.notes(), "Replayed 1 move");
    }

    void coverageCountsPlaysAndWalkthroughs() {
        Tester tester;
        tester.addWalkthrough("open", "do mat lift\ntake key\ndo door unlock\ngo vault\n");
        tester.choose({"Game", "Show Coverage"});
        QTRY_VERIFY(!tester.workspace().annotations.isEmpty() && tester.marksAt("locations/vault").isEmpty());
        QCOMPARE(tester.marksAt("locations/tower"), "unreached");
        QCOMPARE(tester.marksAt("locations/hall/exits/tower"), "~");
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/news"), "unreached");

        Author::click(tester.map(), tester.card("tower"));
        tester.keys("Ctrl+F5");
        tester.click("Restart");
        QCOMPARE(tester.marksAt("locations/tower"), "");
        tester.showTab("Tests");
        VERIFY_HAS(tester.rows("Tests"), "Locations: 3 of 3\nExits: 1 of 2\n");
        tester.expandRow("Tests", "Dialogue lines");
        tester.clickRowAt("Tests", "Chat › The rat is back.");
        QCOMPARE(tester.selected(), "news");
        tester.click("Mark what is unreached");
        QCOMPARE(tester.marksAt("dialogues/chat/nodes/news"), "");
    }

    void theCommandPrintsFailuresAndCoverage() {
        const Tester tester;
        tester.write("walkthroughs/alms.walk", "do hall beg\n\nexpect gold == 7\n");
        QProcess wend;
        wend.start(WEND_BIN_DIR "/wend", {"test", tester.path("game.wend.json"), "--coverage"});
        QVERIFY(wend.waitForFinished());
        QCOMPARE(wend.exitCode(), 1);
        const QString errors = wend.readAllStandardError();
        const QString report = wend.readAllStandardOutput();
        VERIFY_HAS(errors, "alms.walk:3: expected gold == 7, but gold is 2");
        VERIFY_HAS(report, "unreached  locations/hall/exits/vault\n");
        VERIFY_HAS(
            report,
            "Coverage 10%: locations 1/3, exits 0/2, actions 1/8, lines 0/2, choices 0/2, rules 0/1, endings 0/1");
    }
};

WEND_SUITE(WalkthroughsTest)

} // namespace wend::test

#include "walkthroughs_test.moc"
