#include "player/support/files/files.h"
#include "tests/editor/import/imported_game.h"
#include "tests/support/suite.h"

#include <QProcess>
#include <QTemporaryDir>

namespace wend::test {

class ImportCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void makesAProjectAndReportsEachCase() {
        files::write(folder_.filePath("é.twee"), ":: Start\n<<set $a to 1>>$a <<boom>>\n");
        QCOMPARE(wend({"import", "é.twee", "-o", "one"}), 0);
        VERIFY_HOLDS(output_, "locations/start: Wend does not have the macro <<boom>>");
        QCOMPARE(wend({"check", "one"}), 0);
        QCOMPARE(wend({"import", "é.twee", "-o", "one"}), 2);
        VERIFY_HOLDS(output_, "already holds the project");

        QCOMPARE(wend({"import", "é.twee", "-o", "two", "--json"}), 0);
        const Json report = parseJson(toStd(output_));
        QVERIFY(*report.find("counts")->find("passages") == Json(1));
        QVERIFY(*report.find("cases")->array()->at(0).find("source") == Json("<<boom>>"));
    }

    void takesSeveralFilesAndListsEachCauseOnce() {
        files::write(folder_.filePath("a.tw"), ":: Start\n[[B]]<<x 1>><<x 2>><<x 3>>\n");
        files::write(folder_.filePath("b.tw"), ":: B\n<<x 4>><<x 5>>\n:: C\nc\n");
        QCOMPARE(wend({"import", "a.tw", "b.tw", "-o", "both"}), 0);
        QVERIFY(output_.startsWith("Passages that keep all their logic: 1 of 3."));
        VERIFY_HOLDS(output_, "5 cases: Wend does not have the macro <<x>>");
        VERIFY_HOLDS(output_, "and 2 more");
        QCOMPARE(wend({"import", "a.tw", "b.tw", "-o", "json", "--json"}), 0);
        QVERIFY(*parseJson(toStd(output_)).find("causes")->array()->at(0).find("count") == Json(5));
    }

    void choosesAStoryOfAnArchive() {
        files::write(folder_.filePath("all.html"),
                     "<tw-storydata name='A'><tw-passagedata name='Start'></tw-passagedata></tw-storydata>"
                     "<tw-storydata name='B'><tw-passagedata name='Start'></tw-passagedata></tw-storydata>");
        QCOMPARE(wend({"import", "all.html", "-o", "first"}), 0);
        VERIFY_HOLDS(output_, "2  B");
        for (const char* story : {"B", "2"}) {
            QCOMPARE(wend({"import", "all.html", "-o", story, "--story", story}), 0);
            QCOMPARE(files::readProject(files::findProject(folder_.filePath(story))).header->title, "B");
        }
        QCOMPARE(wend({"import", "all.html", "-o", "none", "--story", "3"}), 2);
    }

    void aRefusedFileLeavesNothing() {
        files::write(folder_.filePath("notes.txt"), "milk");
        QCOMPARE(wend({"import", "notes.txt", "-o", "notes"}), 2);
        VERIFY_HOLDS(output_, "notes.txt: this is not a Twine story");
        QVERIFY(!QFile::exists(folder_.filePath("notes")));
    }

private:
    int wend(const QStringList& arguments) {
        QProcess process;
        process.setWorkingDirectory(folder_.path());
        process.setProcessChannelMode(QProcess::MergedChannels);
        process.start(WEND_BIN_DIR "/wend", arguments);
        process.waitForFinished();
        output_ = process.readAll();
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    QTemporaryDir folder_;
    QString output_;
};

WEND_SUITE(ImportCommandTest)

} // namespace wend::test

#include "import_command_test.moc"
