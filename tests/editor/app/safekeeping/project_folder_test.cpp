#include "editor/app/safekeeping/safety_bar.h"
#include "editor/document/authoring/authoring.h"
#include "editor/project/backups.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableView>

namespace wend::test {

/// All of a project's folder is safe, not only its file.
class ProjectFolderTest : public QObject {
    Q_OBJECT

    static constexpr auto hut = R"({"wend": 1, "start": "hut", "title": "Hut",
        "locations": [{"id": "hut", "name": "Hut", "position": [0, 0], "exits": [{"id": "on", "to": "hut"}]}],
        "entities": [{"id": "pot", "name": "pot", "in": "hut"}]})";

    QString path(const QString& name) const { return home_.filePath("hut/" + name); }
    QString file() const { return path("hut.wend.json"); }
    QString read(const QString& name) const { return toQt(files::read(path(name))); }
    void open(Author& author) const { author.workspace().document.open(file()); }

    /// Retitles the game and adds a walkthrough, from outside.
    void pull() const {
        files::write(file(), toStd(read("hut.wend.json").replace(R"("title": "Hut")", R"("title": "Pulled")")));
        files::write(path("walkthroughs/pulled.walk"), "# pulled\n");
    }

    static void describe(Author& author, const QString& text) {
        Author::click(author.map(), author.card("hut"));
        author.fill("Description", text);
    }

    static void saveAs(Author& author, const QString& path, const QString& keys = "Ctrl+Shift+S") {
        Author::whenAsked([&] {
            author.keys("Ctrl+A");
            author.type(path + '\n');
        });
        author.keys(keys);
    }

    /// Does `work` in an editor that is then killed, and starts another that recovers it after `meanwhile`.
    void killAndRecover(const std::function<void(Author&)>& work, const std::function<void()>& meanwhile,
                        const std::function<void(Author&)>& check) const {
        FileTree copy;
        {
            Author author;
            open(author);
            work(author);
            QVERIFY(author.window().isWindowModified());
            QVERIFY(author.window().safety().recovery().writeNow());
            copy = readTree(privateFolder("recovery"));
        }
        writeTree(privateFolder("recovery"), copy);
        meanwhile();
        Author author;
        author.window().safety().offerRecovery();
        author.click("Recover them");
        check(author);
    }

    /// The gap in each place is for the id, which follows the name.
    static void addHalfTypedBoxes() {
        QTest::addColumn<QString>("place");
        QTest::newRow("a cell") << "entities/%1/name";
        QTest::newRow("a card") << "locations/%1/name";
        QTest::newRow("the outline") << "entities/%1/name";
    }

    static void typeHalf(Author& author) {
        if (const QByteArray box = QTest::currentDataTag(); box == "a cell") {
            author.turnTo("Entities");
            auto& table = author.widget<QTableView>("Entities");
            Author::doubleClick(*table.viewport(), Author::cell(table, "pot", "Name"));
        } else if (box == "a card") {
            Author::doubleClick(author.map(), author.card("hut"));
        } else {
            auto& outline = author.widget<QAbstractItemView>("Outline");
            Author::doubleClick(*outline.viewport(), Author::cell(outline, "pot"));
        }
        author.type("half");
    }

    QTemporaryDir home_;

private Q_SLOTS:
    void init() {
        QDir(home_.path()).removeRecursively();
        QDir(privateFolder("backups")).removeRecursively();
        writeTree(path(""), {{"hut.wend.json", hut}, {"walkthroughs/stay.walk", "go on\nexpect at(hut)\n"}});
    }

    void recoveryMergesWithWhatWasPulledMeanwhile() {
        killAndRecover([](Author& author) { describe(author, "Unsaved."); }, [this] { pull(); },
                       [this](Author& author) {
                           author.keys("Ctrl+S");
                           VERIFY_HAS(read("hut.wend.json"), "Unsaved.");
                           VERIFY_HAS(read("hut.wend.json"), "Pulled");
                           QCOMPARE(read("walkthroughs/pulled.walk"), "# pulled\n");
                       });
    }

    void recoveryWaitsForABrokenFileToBeMended() {
        killAndRecover([](Author& author) { describe(author, "Unsaved."); },
                       [this] { files::write(file(), "<<<<<<< HEAD\n"); },
                       [this](Author& author) {
                           VERIFY_HAS(author.words(), "conflict marker");
                           files::write(file(), hut);
                           pull();
                           QTRY_VERIFY(author.sees("Keep both"));
                           author.click("Keep both");
                           QCOMPARE(author.at("title") + author.at("locations/hut/description"), "PulledUnsaved.");
                       });
    }

    void undoDeletesNoWalkthroughThatCameFromOutside() {
        Author author;
        open(author);
        describe(author, "word");
        files::write(path("walkthroughs/pulled.walk"), "# pulled\n");
        QTRY_COMPARE(author.project().walkthroughs()->size(), 2);
        author.keys("Ctrl+Z, Ctrl+Z, Ctrl+S");
        QCOMPARE(author.at("locations/hut/description"), "null");
        QCOMPARE(read("walkthroughs/pulled.walk"), "# pulled\n");
    }

    void undoingAReloadMakesTheSaveAsk() {
        Author author;
        open(author);
        pull();
        QTRY_COMPARE(author.at("title"), "Pulled");
        author.keys("Ctrl+Z");
        Author::whenAsked([&] { author.click("Cancel"); });
        author.keys("Ctrl+S");
        VERIFY_HAS(read("hut.wend.json"), "Pulled");
        author.keys("Ctrl+Shift+Z, Ctrl+S");
        QVERIFY(!author.window().isWindowModified());
    }

    void aSaveThatFailsChangesNoWalkthrough() {
        SKIP_ON_WINDOWS(needsFailingDisk);
        Author author;
        open(author);
        describe(author, QString(300, 'x'));
        author.workspace().document.edit("", [](Edit& edit) { renameId(edit, edit.project().find("hut"), "shed"); });
        const FileTree before = readTree(path(""));
        // Room for the walkthrough, and not for the project's file.
        withFilesUpTo(400, [&] { author.keys("Ctrl+S"); });
        VERIFY_HAS(author.words(), "hut.wend.json: cannot be written");
        QVERIFY(readTree(path("")) == before);
        author.keys("Return, Ctrl+S");
        VERIFY_HAS(read("walkthroughs/stay.walk"), "at(shed)");
    }

    void aProjectWhoseFolderWasRemovedIsSavedWhole() {
        SKIP_ON_WINDOWS("Under Wine a folder stays while it is watched, so only its files go, as in the next test.");
        Author author;
        open(author);
        QVERIFY(QDir(path("")).removeRecursively());
        QTRY_VERIFY(author.words().contains("The file has gone"));
        // With no folder to save in, it asks for one.
        saveAs(author, author.path("again.wend.json"), "Ctrl+S");
        VERIFY_HAS(toQt(files::read(author.path("walkthroughs/stay.walk"))), "at(hut)");
    }

    void aProjectWhoseFilesWereRemovedIsSavedWhole() {
        Author author;
        open(author);
        writeTree(path(""), {});
        author.keys("Ctrl+S");
        VERIFY_HAS(read("walkthroughs/stay.walk"), "at(hut)");
    }

    void replacingAProjectPutsAllOfItInABackup() {
        Author author;
        open(author);
        const QString other = author.write("other/other.wend.json", R"({"wend": 1, "title": "Other"})");
        author.write("other/walkthroughs/theirs.walk", "# theirs\n");
        author.workspace().document.saveAs(other);
        QCOMPARE(QDir(author.path("other/walkthroughs")).entryList(QDir::Files), QStringList{"stay.walk"});
        for (int save = 0; save < 12; ++save) {
            makeBackup(other, std::to_string(save), {});
        }
        author.choose({"File", "Backups"});
        author.keys("End");
        VERIFY_HAS(author.widget<QPlainTextEdit>("What restoring would change").toPlainText(),
                   "Brings back walkthroughs/theirs.walk");
        author.click("Restore");
        QCOMPARE(author.at("title"), "Other");
        QCOMPARE(author.project().walkthroughs()->at("theirs"), "# theirs\n");
    }

    void aFolderWithAnotherProjectsWalkthroughsIsRefused() {
        Author author;
        open(author);
        author.write("other/other.wend.json", R"({"wend": 1})");
        author.write("other/walkthroughs/theirs.walk", "# theirs\n");
        const FileTree before = readTree(author.path("other"));
        saveAs(author, author.path("other/hut.wend.json"));
        VERIFY_HAS(author.words(), "theirs.walk: this belongs to another project");
        QVERIFY(readTree(author.path("other")) == before);
    }

    void aWalkthroughIsDeletedOnlyWithABackup() {
        Author author;
        open(author);
        Document& document = author.workspace().document;
        QTRY_COMPARE(backupsOf(file()).size(), 1);
        document.edit("", [](Edit& edit) { edit.setWalkthrough("stay", std::nullopt); });
        QDir(privateFolder("backups")).removeRecursively();
        files::write(privateFolder("backups"), "in the way");
        author.keys("Ctrl+S");
        QFile::remove(privateFolder("backups"));
        VERIFY_HAS(author.words(), "no backup of that can be made");
        QVERIFY(QFile::exists(path("walkthroughs/stay.walk")));
        author.keys("Return, Ctrl+S");
        QVERIFY(!QFile::exists(path("walkthroughs/stay.walk")));
        QVERIFY(backupsOf(file()).back().sidecars().contains("walkthroughs/stay.walk"));
    }

    void aReplacedPictureComesBackWithUndo_data() {
        QTest::addColumn<bool>("wasSaved");
        QTest::newRow("the first save") << false;
        QTest::newRow("save as") << true;
    }

    void aReplacedPictureComesBackWithUndo() {
        QFETCH(bool, wasSaved);
        Author author;
        Document& document = author.workspace().document;
        if (wasSaved) {
            open(author);
        }
        const std::string spare = document.onDisk().adoptAsset(author.write("in/spare.png", "spare"), "pictures");
        for (const char* name : {"first", "second"}) {
            const std::string picture = document.onDisk().adoptAsset(author.write("in/sky.png", name), "art");
            document.edit("", [&](Edit& edit) { edit.set(headerKey, "cover", picture); });
        }
        document.saveAs(author.path("game.wend.json"));
        while (author.at("cover") != "art/sky.png") {
            document.undoStack().undo();
        }
        QCOMPARE(files::read(author.path("art/sky.png")), "first");
        QCOMPARE(files::read(author.path(toQt(spare))), "spare");
    }

    void halfTypedWordsAreRecovered_data() { addHalfTypedBoxes(); }

    void halfTypedWordsAreRecovered() {
        QFETCH(QString, place);
        killAndRecover(typeHalf, [] {}, [&](Author& author) { QCOMPARE(author.at(toStd(place.arg("half"))), "half"); });
    }

    void halfTypedWordsSurviveChangesOnDisk_data() { addHalfTypedBoxes(); }

    void halfTypedWordsSurviveChangesOnDisk() {
        QFETCH(QString, place);
        Author author;
        open(author);
        typeHalf(author);
        pull();
        QTRY_VERIFY(author.sees("Keep both") && author.project().walkthroughs()->size() == 2);
        author.check();
        author.type("way");
        author.click("Keep both");
        QCOMPARE(author.at("title") + author.at(toStd(place.arg("halfway"))), "Pulledhalfway");
    }

    void halfTypedWordsCanBeGivenUp_data() { addHalfTypedBoxes(); }

    void halfTypedWordsCanBeGivenUp() {
        Author author;
        open(author);
        typeHalf(author);
        QVERIFY(author.window().safety().recovery().writeNow());
        author.keys("Escape");
        QVERIFY(!author.window().isWindowModified() && !author.json().contains("half"));
        QVERIFY(readTree(privateFolder("recovery")).empty());
    }

    void savingOverAChangedFileAsks_data() {
        QTest::addColumn<QString>("saved");
        QTest::newRow("Keep both") << "Pulled Mine.";
        QTest::newRow("Keep mine") << "Hut Mine.";
        QTest::newRow("Cancel") << "Pulled ";
    }

    void savingOverAChangedFileAsks() {
        QFETCH(QString, saved);
        Author author;
        open(author);
        describe(author, "Mine.");
        pull();
        QTRY_VERIFY(author.sees("Keep both"));
        Author::whenAsked([&] { author.click(QTest::currentDataTag()); });
        author.keys("Ctrl+S");
        const model::Game game = files::readProject(file());
        QCOMPARE(toQt(game.header->title + ' ' + game.locations()[0].description), saved);
        QCOMPARE(read("walkthroughs/pulled.walk"), "# pulled\n");
        QCOMPARE(author.sees("Keep both"), saved == "Pulled ");
        const std::vector<Backup> backups = backupsOf(file());
        const bool isBackedUp = std::any_of(backups.begin(), backups.end(), [](const Backup& backup) {
            return files::readProject(backup.file).header->title == "Pulled";
        });
        QVERIFY(game.header->title == "Pulled" || isBackedUp);
    }

    void aLinkToTheFileOpensTheWholeProject() {
        SKIP_ON_WINDOWS(needsLinks);
        Author author;
        files::write(file(), toStd(QString(hut).replace(R"("start")", R"("cover": "sky.png", "start")")));
        files::write(path("sky.png"), "pixels");
        QVERIFY(QFile::link(file(), author.path("link.wend.json")));
        author.workspace().document.open(author.path("link.wend.json"));
        QVERIFY(!files::findAsset(author.workspace().document.folder(), "sky.png").isEmpty());
        QCOMPARE(author.project().walkthroughs()->size(), 1);
    }

    void aLinkThatHasTheProjectsFilesBesideItKeepsThem() {
        SKIP_ON_WINDOWS(needsLinks);
        Author author;
        QVERIFY(QFile::rename(file(), author.path("real.wend.json")));
        QVERIFY(QFile::link(author.path("real.wend.json"), file()));
        open(author);
        QCOMPARE(author.project().walkthroughs()->size(), 1);
    }

    void oneWarningHidesNoOther() {
        Author first;
        open(first);
        Author second;
        open(second);
        describe(second, "Mine.");
        pull();
        QTRY_VERIFY(second.sees("Keep both"));
        VERIFY_HAS(second.words(), "open in another Wend window");
        second.click("Dismiss");
        QVERIFY(second.sees("Keep both") && !second.words().contains("another Wend window"));
    }
};

WEND_SUITE(ProjectFolderTest)

} // namespace wend::test

#include "project_folder_test.moc"
