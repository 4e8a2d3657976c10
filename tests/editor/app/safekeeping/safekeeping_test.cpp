#include "editor/app/safekeeping/safety_bar.h"
#include "editor/project/backups.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QPlainTextEdit>
#include <QSignalSpy>
#include <QTest>

using namespace wend;
using wend::test::Author;

class SafekeepingTest : public QObject {
    Q_OBJECT

    static constexpr auto hut =
        R"("start": "hut", "title": "Hut", "locations": [{"id": "hut", "name": "Hut", "position": [0, 0]}])";

    static void describe(Author& author, const QString& text) {
        author.click(author.map(), author.card(author.project().header().start));
        author.fill("Description", text);
    }

    static void changeOnDisk(Author& author, const QByteArray& from, const QByteArray& to) {
        author.write("game.wend.json", R"({"wend": 1, )" + QByteArray(hut).replace(from, to) + '}');
    }

    static QDir recoveryFolder() { return {privateFolder("recovery")}; }

    /// Waits for the recovery copy, and leaves one like it with no editor behind it, as a crash would.
    static void crash(Author& author) {
        QVERIFY(QSignalSpy(&author.window().safety().recovery(), &Recovery::written).wait(30'000));
        QVERIFY(Recovery::leftovers().empty());
        const QString own = recoveryFolder().entryList(QDir::Dirs | QDir::NoDotAndDotDot).value(0);
        QVERIFY(recoveryFolder().rename(own, "crashed"));
    }

private Q_SLOTS:
    void unsavedEditsAreOfferedAtTheNextStart() {
        const QTemporaryDir home;
        {
            Author author(hut);
            author.workspace().document.saveAs(home.filePath("hut.wend.json"));
            describe(author, "Not saved yet.");
            author.workspace().document.edit("", [](Edit& edit) { edit.setWalkthrough("idle", "expect at(hut)\n"); });
            crash(author);
        }
        Author author;
        author.window().safety().offerRecovery();
        VERIFY_HAS(author.words(), "unsaved changes to “Hut”");
        author.click("Recover them");
        QCOMPARE(author.at("locations/hut/description"), "Not saved yet.");
        QCOMPARE(author.project().walkthroughs()->size(), 1);
        QVERIFY(author.window().isWindowModified());
        QTRY_VERIFY(Recovery::leftovers().empty());
        author.keys("Ctrl+S");
        QCOMPARE(files::readProject(home.filePath("hut.wend.json")).locations()[0].description, "Not saved yet.");
        QVERIFY(recoveryFolder().isEmpty());
    }

    void aProjectThatWasNeverSavedIsRecoveredWithItsPictures() {
        {
            Author author;
            const std::string picture =
                author.workspace().document.onDisk().adoptAsset(author.write("sky.png", "pixels"), "pictures");
            author.workspace().document.edit("", [&](Edit& edit) { edit.set(headerKey, "cover", picture); });
            crash(author);
        }
        Author author;
        author.window().safety().offerRecovery();
        author.click("Recover them");
        QVERIFY(author.window().isWindowModified());
        QCOMPARE(files::read(author.workspace().document.folder() + '/' + author.at("cover")), "pixels");
        QTRY_VERIFY(Recovery::leftovers().empty());
    }

    void givingUpAProjectThatWasNeverEditedGivesUpItsCopyToo() {
        Author author;
        author.workspace().document.undoStack().resetClean();
        QVERIFY(QSignalSpy(&author.window().safety().recovery(), &Recovery::written).wait(30'000));
        author.workspace().document.start(instantiateTemplate("blank"));
        QVERIFY(!author.window().isWindowModified());
        QVERIFY(recoveryFolder().isEmpty());
    }

    void backupsRotate() {
        Author author;
        const QDateTime first(QDate(2030, 1, 1), QTime(8, 0));
        for (int save = 0; save < 40 * 12; ++save) {
            makeBackup(author.path("g.wend.json"), std::to_string(save), {},
                       first.addDays(save / 12).addSecs(save % 12));
        }
        makeBackup(author.path("g.wend.json"), "479", {}, first.addDays(99));
        const std::vector<Backup> backups = backupsOf(author.path("g.wend.json"));
        QCOMPARE(backups.size(), 10 + 29);
        QCOMPARE(files::read(backups.front().file), "479");
        QCOMPARE(backups.back().made, first.addDays(10).addSecs(11));
    }

    void aBackupShowsItsDifferencesAndIsRestoredInOneStep() {
        Author author(hut);
        const QString before = author.json();
        QTRY_COMPARE(backupsOf(author.path("game.wend.json")).size(), 1);
        describe(author, "Changed.");
        author.keys("Ctrl+S");
        QTRY_COMPARE(backupsOf(author.path("game.wend.json")).size(), 2);
        author.choose({"File", "Backups"});
        author.keys("Down");
        VERIFY_HAS(author.widget<QPlainTextEdit>("What restoring would change").toPlainText(),
                   "Changes location “Hut”\nDescription\nChanged");
        author.click("Restore");
        QCOMPARE(author.json(), before);
        author.keys("Ctrl+Z");
        QCOMPARE(author.at("locations/hut/description"), "Changed.");
    }

    void aCleanProjectFollowsItsFile() {
        Author author(hut);
        for (const QByteArray name : {"Shack", "Hovel"}) {
            changeOnDisk(author, R"("name": "Hut")", "\"name\": \"" + name + '"');
            QTRY_COMPARE(author.at("locations/hut/name"), QString(name));
            QVERIFY(!author.window().isWindowModified());
        }
    }

    void aWalkthroughThatIsChangedOutsideIsNeverOverwritten() {
        Author author(hut);
        Document& document = author.workspace().document;
        const auto set = [&](const char* text) {
            document.edit("", [&](Edit& edit) { edit.setWalkthrough("win", text); });
        };
        set("# first\n");
        author.keys("Ctrl+S");
        author.write("walkthroughs/win.walk", "# outside\n");
        QTRY_COMPARE(author.project().walkthroughs()->at("win"), "# outside\n");
        QVERIFY(!document.isModified());

        set("# mine\n");
        author.write("walkthroughs/win.walk", "# theirs\n");
        author.keys("Ctrl+S");
        QCOMPARE(files::read(author.path("walkthroughs/win.walk")), "# mine\n");
        QCOMPARE(files::read(author.path("walkthroughs/win (from disk).walk")), "# theirs\n");
    }

    void savingElsewhereTakesNoStrangersFileForItsOwn() {
        Author author(hut);
        Document& document = author.workspace().document;
        document.edit("", [](Edit& edit) { edit.setWalkthrough("win", "# mine\n"); });
        QDir(author.path("")).mkpath("other/walkthroughs");
        author.write("other/walkthroughs/win.walk", "# theirs\n");
        QVERIFY_EXCEPTION_THROWN(document.saveAs(author.path("other/game.wend.json")), InputError);
        QVERIFY(document.isModified() && !QFile::exists(author.path("other/game.wend.json")));

        author.write("other/game.wend.json", "An older version.");
        document.saveAs(author.path("other/game.wend.json"));
        QCOMPARE(files::read(author.path("other/walkthroughs/win.walk")), "# mine\n");
    }

    void aModifiedProjectAsks_data() {
        QTest::addColumn<QString>("result");
        QTest::newRow("Keep both") << "Shack Mine.";
        QTest::newRow("Keep mine") << "Hut Mine.";
        QTest::newRow("Load the file’s") << "Shack null";
    }

    void aModifiedProjectAsks() {
        QFETCH(QString, result);
        Author author(hut);
        describe(author, "Mine.");
        changeOnDisk(author, R"("name": "Hut")", R"("name": "Shack")");
        QTRY_VERIFY(author.sees("Keep both"));
        author.click(QTest::currentDataTag());
        QCOMPARE(author.at("locations/hut/name") + ' ' + author.at("locations/hut/description"), result);
    }

    void conflictMarkersAreNamedAndNothingIsLost() {
        Author author(hut);
        changeOnDisk(author, R"("title")", "\n<<<<<<< HEAD\n\"title\"");
        QTRY_VERIFY(author.words().contains("line 2, column 1: this is a conflict marker"));
        QCOMPARE(author.at("title"), "Hut");
        QVERIFY(author.window().isWindowModified());
    }

    void aSecondEditorIsWarned() {
        Author first(hut);
        Author second;
        second.workspace().document.open(first.path("game.wend.json"));
        VERIFY_HAS(second.words(), "open in another Wend window");
        QVERIFY(!first.window().safety().isVisible());
    }

    void returnRecoversAStoryAndItsWritingGoesOn() {
        const QTemporaryDir home;
        const QString file = home.filePath("story.wend.json");
        {
            Author author(R"("form": "story", "title": "Old", "start": "a", "locations": [
                {"id": "a", "description": "It rained."}, {"id": "b", "description": "Dry."}])");
            author.workspace().document.saveAs(file);
            author.keys("F4");
            author.type("All day ");
            crash(author);
        }
        files::write(file, toStd(toQt(files::read(file)).replace("Old", "New")));
        Author author;
        author.window().showWelcome();
        author.window().safety().offerRecovery();
        author.keys("Return");
        VERIFY_HAS(author.words(), "is merged with it");
        author.type("long. ");
        QCOMPARE(author.at("title") + author.at("locations/a/description"), "NewAll day long. It rained.");
    }

    void twoVersionsOfATextAreComparedAndSettled_data() {
        QTest::addColumn<QString>("answer");
        QTest::addColumn<QString>("text");
        QTest::newRow("mine") << "Keep it as it stands" << "A warm hut.";
        QTest::newRow("theirs") << "Take the other" << "A cold hut.";
        QTest::newRow("both") << "Keep both texts" << "A warm hut.\n\nA cold hut.";
    }

    void twoVersionsOfATextAreComparedAndSettled() {
        QFETCH(QString, answer);
        QFETCH(QString, text);
        Author author(hut);
        describe(author, "A warm hut.");
        changeOnDisk(author, R"("name": "Hut")", R"("name": "Hut", "description": "A cold hut.")");
        author.workspace().document.mergeFromDisk();
        author.click("Compare them");
        VERIFY_HAS(toQt(author.workspace().diagnostics.problems().at(0).problem.message), "\"Hut\" (description)");
        VERIFY_HAS(author.widget<QPlainTextEdit>("What the other version has").toPlainText(), "A warm cold hut.");
        author.click(answer);
        QCOMPARE(author.at("locations/hut/description"), text);
        QVERIFY(!author.json().contains("merge_conflict"));
    }
};

WEND_SUITE(SafekeepingTest)

#include "safekeeping_test.moc"
