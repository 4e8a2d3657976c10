#include "editor/export/bundle.h"
#include "editor/project/backups.h"
#include "player/support/files/files.h"
#include "tests/support/chute_game.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QDir>
#include <QLineEdit>
#include <QScrollArea>
#include <QSettings>
#include <QTabBar>
#include <QTabWidget>
#include <QTest>

#include <algorithm>

namespace wend::test {

class PublishPageTest : public QObject {
    Q_OBJECT

    static void openChute(Author& author) {
        author.window().resize(1366, 740);
        QVERIFY(QDir().mkpath(author.path("chute/walkthroughs")));
        author.write("chute/walkthroughs/win.walk", chuteWalkthrough());
        author.workspace().document.open(author.write("chute/chute.wend.json", chuteProject()));
        author.click("Publish or export");
    }

    static void set(Author& author, const std::string& place, std::string_view key, const char* value) {
        const Address element = author.project().resolve(GamePlace(place)).element;
        author.workspace().document.edit("", [&](Edit& edit) { edit.set(element, key, value); });
    }

    static void await(Author& author, const QString& words) {
        QTRY_VERIFY2_WITH_TIMEOUT(author.words().contains(words), qPrintable(author.words()), 60'000);
    }

    /// The first button with this word is the one that opens the page.
    static void publish(Author& author) { author.click("Publish", 1); }

    static QString destinationOf(Author& author) {
        return QDir::fromNativeSeparators(author.widget<QLineEdit>("Destination").text());
    }

    static bool hasWebKit() { return QFile::exists(kitFolder("web") + "/engine.wasm"); }

private Q_SLOTS:
    void cleanup() { QSettings().remove("export"); }

    void itsTabIsThereOnlyWhileItShows() {
        Author author;
        const auto* pages = &author.widget<QTabBar>("Pages");
        int tab = 0;
        while (tab < pages->count() && pages->tabText(tab) != "Publish") {
            ++tab;
        }
        QVERIFY(!pages->isTabVisible(tab));
        author.keys("Ctrl+Shift+E");
        QCOMPARE(pages->currentIndex(), tab);
        QVERIFY(pages->isTabVisible(tab) && !author.sees("Inspector"));
        author.turnTo("Game");
        QVERIFY(!pages->isTabVisible(tab) && author.sees("Inspector") && !author.sees("Blurb"));
    }

    void whatIsTypedShowsInThePreviewAndCanBeUndoneInPlace() {
        Author author;
        author.window().resize(1366, 740);
        author.click("Publish or export");
        QVERIFY(!author.sees("About page"));
        author.fill("Title", "Low Water");
        QTRY_VERIFY(author.widget<QLineEdit>("Destination").text().endsWith("low_water-web"));
        author.fill("Blurb", "A <b>ford</b>.");
        author.fill("Content warning", "Mud");
        author.fill("Credits", "The river");
        author.fill("Version", "2");
        author.check();
        const QString title = author.words(author.find("Preview")).simplified();
        VERIFY_HAS(title, "Low Water A <b>ford</b>. Content warning: Mud");
        VERIFY_HAS(title, "Version: 2");
        author.click("About page");
        VERIFY_HAS(author.words(author.find("Preview")).simplified(), "Credits The river");
        author.keys("Ctrl+Z");
        QCOMPARE(toQt(author.project().header().version), "");
        QVERIFY(author.sees("Blurb"));
    }

    void aProblemWithTheCoverLeadsHere() {
        Author author(R"("start": "a", "locations": [{"id": "a"}], "cover": "gone.png")");
        author.workspace().selection().reveal({headerKey, "cover"});
        Author::settle();
        QVERIFY(author.sees("Blurb"));
    }

    void aReleaseIsRecordedAndTheNextIsCheckedAgainstIt() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        Author author;
        openChute(author);
        author.click("Export");
        await(author, "The game is ready");
        QVERIFY(!QFile::exists(author.path("chute/releases")));
        publish(author);
        await(author, "The release is recorded.");
        QVERIFY(QFile::exists(author.path("chute/releases/1.0.release")));
        QVERIFY(!author.workspace().document.isModified());
        await(author, "Tried 9 saves of version 1.0: none is set back or stuck.");

        author.fill("Version", "1.1");
        set(author, "locations/vault/actions/open", "if", "has(key)");
        // At once, so that it has to wait for the check.
        publish(author);
        await(author, "could not go on");
        VERIFY_HAS(author.words(), "who saved at “Cellar” or “Vault” would be stuck");
        author.click("Publish anyway");
        await(author, "“win”, a play that you recorded, no longer works. At “Vault”, “Open the chest” can no");
        QVERIFY(!QFile::exists(author.path("chute/releases/1.1.release")));
        author.click("Publish anyway");
        await(author, "The release is recorded.");
        QVERIFY(QFile::exists(author.path("chute/releases/1.1.release")));

        author.click("Forget version 1.0");
        await(author, "of version 1.1: none is set back");
        author.keys("Ctrl+S");
        QVERIFY(!QFile::exists(author.path("chute/releases/1.0.release")));
        QVERIFY(std::ranges::any_of(backupsOf(author.path("chute/chute.wend.json")), [](const Backup& backup) {
            return backup.sidecars().contains("releases/1.0.release");
        }));
        author.keys("Ctrl+Z");
        await(author, "would be stuck");
    }

    void aProjectThatWasNeverSavedKeepsItsRecordUntilItIs() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        Author author;
        author.click("Publish or export");
        author.fill("Version", "1");
        author.fill("Destination", author.path("out") + '\n');
        await(author, "Save the project to keep the record");
        await(author, "since it had no walkthroughs");
        QVERIFY(QDir().mkpath(author.path("home")));
        author.workspace().document.saveAs(author.path("home/game.wend.json"));
        QVERIFY(QFile::exists(author.path("home/releases/1.release")));
        QCOMPARE(destinationOf(author), author.path("out"));
        QVERIFY(!author.words().contains("Save the project"));
        author.workspace().document.open(author.path("home/game.wend.json"));
        author.click("Publish or export");
        QCOMPARE(destinationOf(author), author.path("out"));
    }

    void anExportOfAnotherTargetIsReplacedOnlyOnRequest() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        Author author;
        openChute(author);
        author.fill("Destination", author.path("out"));
        author.click("Export");
        await(author, "The game is ready");
        author.click("E-book");
        QCOMPARE(destinationOf(author), author.path("chute-epub"));
        author.click("Web page");
        QCOMPARE(destinationOf(author), author.path("out"));

        author.click("Web site");
        author.fill("Destination", author.path("out"));
        author.click("Export");
        VERIFY_HAS(author.words(), "holds an earlier export as “Web page”");
        author.click("Printed book");
        QVERIFY(!author.sees("Replace it"));
        // As if the command line had made it.
        QSettings().remove("export");
        author.fill("Destination", author.path("out"));
        author.click("Export");
        QVERIFY(author.sees("Replace it") && QFile::exists(author.path("out/index.html")));
        author.click("Replace it");
        await(author, "The book is ready");
        QVERIFY(QFile::exists(author.path("out/book.pdf")));
    }

    void aVersionThatIsPublishedTwiceIsPointedOut() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        Author author;
        openChute(author);
        publish(author);
        await(author, "Version 1.0 is out.");
        author.fill("Title", "Chute and Ladder");
        publish(author);
        await(author, "1.0 again, changed");
        author.fill("Version", "1.1");
        QTRY_VERIFY(!author.words().contains(" is out."));
    }

    void aFailedExpectationIsToldInWords() {
        Author author;
        openChute(author);
        author.workspace().document.edit("",
                                         [](Edit& edit) { edit.setWalkthrough("far", "expect visits(vault) > 0"); });
        author.click("Export");
        await(author, "no longer works. Expected “Vault has been visited”, but Vault has not been visited.");
    }

    void besideAPlayEachPartIsWholeAndWithinReach() {
        Author author;
        openChute(author);
        author.keys("F5");
        author.click("Publish or export");
        auto& tabs = author.widget<QTabBar>("Parts of the Publish page");
        const auto turnTo = [&](int tab) {
            QTest::mouseClick(&tabs, Qt::LeftButton, {}, tabs.tabRect(tab).center());
            Author::settle();
        };
        const auto isWhole = [&](const char* name) {
            const auto& area = author.widget<QScrollArea>(name);
            return area.widget()->minimumSizeHint().width() <= area.viewport()->width();
        };
        QVERIFY(author.sees("Destination") && isWhole("The release"));
        turnTo(0);
        QVERIFY(author.sees("Blurb") && isWhole("What readers are told"));
        turnTo(1);
        QVERIFY(author.sees("Title page") && !author.sees("Blurb"));
        author.workspace().selection().reveal({headerKey, "blurb"});
        QTRY_VERIFY(author.sees("Blurb"));
    }

    void whetherABookCanHoldTheGameIsToldBeforeAnExport() {
        Author author(R"("start": "hall", "variables": [{"id": "x", "value": 0}], "locations": [{"id": "hall",
            "name": "Hall", "actions": [{"id": "ask", "label": "Count", "if": "false",
                "effects": [{"do": "ask", "target": "x", "text": "How many?"}]}]}])");
        author.click("Publish or export");
        QVERIFY(!author.words().contains("fits in a book"));
        author.click("Printed book");
        await(author, "The game fits in a book.");
        set(author, "locations/hall/actions/ask", "if", "true");
        await(author, "this asks for a typed answer");
        VERIFY_HAS(author.words(), "Hall › Count");
    }

    void aBookThatIsTooLargeNamesWhatMultipliesItMost() {
        QStringList variables;
        QStringList actions;
        QString shown;
        for (int i = 0; i < 12; ++i) {
            variables << QString(R"({"id": "f%1", "name": "Lever %1", "value": false})").arg(i);
            actions << QString(R"({"id": "a%1", "effects": [{"do": "set", "target": "f%1", "value": true}]})").arg(i);
            shown += QString("{f%1} ").arg(i);
        }
        Author author(QString(R"("start": "hall", "variables": [%1],
            "locations": [{"id": "hall", "name": "Hall", "description": "%2",
                "exits": [{"id": "round", "to": "hall"}], "actions": [%3]}])")
                          .arg(variables.join(','), shown, actions.join(','))
                          .toUtf8());
        author.click("Publish or export");
        author.click("E-book");
        author.click("Export");
        await(author, "No book can hold this game");
        const QString words = author.words();
        QCOMPARE(words.count("• the variable \"Lever "), 3);
        VERIFY_HAS(words, "read at Hall › Description");
        VERIFY_HAS(words, "Give a value fewer steps");
        QVERIFY(!words.contains("locations/"));
    }

    void theHostsLimitsAreToldBeforeAnExport() {
        Author author;
        openChute(author);
        QVERIFY(QFile::resize(author.write("chute/big.png", {}), 160'000'000));
        author.workspace().document.edit("", [](Edit& edit) { edit.set(headerKey, "intro", "![](big.png)"); });
        await(author, "itch.io takes no file over 200 MB");
        author.click("Web site");
        QTRY_VERIFY(!author.words().contains("itch.io"));
        author.click("Web page");
    }
};

WEND_SUITE(PublishPageTest)

} // namespace wend::test

#include "publish_page_test.moc"
