#include "editor/app/safekeeping/safety_bar.h"
#include "editor/project/backups.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

namespace wend::test {

/// The folder `released` holds what the editor of the first release left behind when it was killed: once with the yard
/// of a saved project renamed to "Garden", and once with an edit to a template that was never saved. It never changes.
class ReleasedCopiesTest : public QObject {
    Q_OBJECT

    static QString sample(const QString& name) {
        return WEND_SOURCE_DIR "/tests/editor/app/safekeeping/released/" + name;
    }

    static void setTime(const QString& path, const QDateTime& time) {
        QFile file(path);
        QVERIFY(file.open(QIODevice::ReadWrite) && file.setFileTime(time, QFile::FileModificationTime));
    }

    /// Puts the saved project in the author's folder, with its recovery copy and perhaps its backup. Gives its file.
    QString install(const Author& author, bool withBackup) const {
        writeTree(author.path("hut"), readTree(sample("project")));
        QString file = author.path("hut/hut.wend.json");
        setTime(file, killed_.addDays(-1));
        FileTree copy = readTree(sample("recovery/saved"));
        copy["origin"] = toStd(toQt(copy["origin"]).replace("/tmp/hut/hut.wend.json", file));
        writeTree(privateFolder("recovery/old"), copy);
        setTime(privateFolder("recovery/old/game.wend.json"), killed_);
        if (withBackup) {
            writeTree(privateFolder("backups/hut-" + tokenOf(file)), readTree(sample("backups/hut-f4723dfe17eedc90")));
        }
        return file;
    }

    static void recover(Author& author) {
        author.window().safety().offerRecovery();
        author.click("Recover them");
    }

    static QString formatted(const QString& file) { return toQt(format::writeProject(files::readProject(file))); }

    const QDateTime killed_{QDate(2026, 12, 29), QTime(4, 36, 10)};

private Q_SLOTS:
    void aCopyOfASavedProjectOpensWhole_data() {
        QTest::addColumn<bool>("withBackup");
        QTest::newRow("with its backup") << true;
        QTest::newRow("with none") << false;
    }

    void aCopyOfASavedProjectOpensWhole() {
        QFETCH(bool, withBackup);
        Author author;
        install(author, withBackup);
        recover(author);
        QCOMPARE(author.json(), formatted(sample("recovery/saved/game.wend.json")));
        QVERIFY(*author.project().sidecars() == readSidecars(sample("recovery/saved")));
    }

    void aCopyIsMergedWithALaterPull_data() { aCopyOfASavedProjectOpensWhole_data(); }

    void aCopyIsMergedWithALaterPull() {
        QFETCH(bool, withBackup);
        Author author;
        const QString file = install(author, withBackup);
        files::write(file, toStd(toQt(files::read(file)).replace(R"("title": "Hut")", R"("title": "Pulled")")));
        setTime(file, killed_.addDays(1));
        author.write("hut/walkthroughs/pulled.walk", "# pulled\n");
        recover(author);
        author.keys("Ctrl+S");
        const QString saved = toQt(files::read(file));
        VERIFY_HAS(saved, R"("name": "Garden")");
        VERIFY_HAS(saved, R"("title": "Pulled")");
        // With nothing to tell who changed what, each difference is a conflict.
        QCOMPARE(saved.contains("merge_conflict"), !withBackup);
        QCOMPARE(readWalkthroughs(file).size(), 2);
    }

    void aCopyOfAProjectThatWasNeverSavedOpensWhole() {
        const FileTree copy = readTree(sample("recovery/never-saved"));
        writeTree(privateFolder("recovery/old"), copy);
        Author author;
        recover(author);
        author.workspace().document.saveAs(author.path("game.wend.json"));
        FileTree expected = copy;
        expected.erase("origin");
        expected["game.wend.json"] = toStd(formatted(sample("recovery/never-saved/game.wend.json")));
        QVERIFY(readTree(author.path("")) == expected);
    }

    void aBackupIsRestoredAndLeavesTheWalkthroughs() {
        Author author;
        const QString file = install(author, true);
        recover(author);
        author.choose({"File", "Backups"});
        author.keys("End");
        author.click("Restore");
        QCOMPARE(author.json(), formatted(backupsOf(file).back().file));
        QCOMPARE(author.at("locations/yard/name"), "Yard");
        QCOMPARE(author.project().walkthroughs()->size(), 1);
    }
};

WEND_SUITE(ReleasedCopiesTest)

} // namespace wend::test

#include "released_copies_test.moc"
