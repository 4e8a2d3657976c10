#include "editor/analysis/lint/check.h"
#include "editor/export/bundle.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QProcess>

namespace wend::test {

/// Names that differ only in letter case or in how their accents are composed, and those that Windows forbids.
class FileNamesTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aPictureIsFound_data() {
        QTest::addColumn<QString>("named");
        QTest::addColumn<QString>("onDisk");
        QTest::newRow("case") << "pictures/sky.png"
                              << "Pictures/SKY.PNG";
        QTest::newRow("composed in the game") << "caf\u00E9.png"
                                              << "cafe\u0301.png";
        QTest::newRow("composed on disk") << "e\u0301te\u0301/a.png"
                                          << "\u00C9t\u00E9/a.png";
        QTest::newRow("Greek") << "οδος.png"
                               << "ΟΔΟΣ.png";
    }

    void aPictureIsFound() {
        QFETCH(QString, named);
        QFETCH(QString, onDisk);
        Author author(QString(R"("start": "a", "locations": [{"id": "a"}], "cover": "%1")").arg(named).toUtf8());
        const auto isMissed = [&] {
            const std::vector<Problem> problems =
                checkProject(*Program::compile(author.project().game()), author.path(""));
            return std::any_of(problems.begin(), problems.end(),
                               [](const Problem& problem) { return problem.code == "missing-asset"; });
        };
        QVERIFY(isMissed());
        author.write(onDisk, "pixels");
        QVERIFY(!isMissed());
        const Bundle exported = assetFiles(author.project().game(), author.path(""));
        QCOMPARE(exported.at(0).path, named);
        QCOMPARE(files::read(exported.at(0).source), "pixels");

        const QTemporaryDir elsewhere;
        author.workspace().document.saveAs(elsewhere.filePath("g.wend.json"));
        QCOMPARE(readTree(elsewhere.path()).size(), 2);
        QCOMPARE(files::read(files::findAsset(elsewhere.path(), toStd(named))), "pixels");
    }

    void theExactNameWinsAndNoOtherLetterWillDo() {
        SKIP_ON_WINDOWS("No two files there differ only in letter case.");
        const QTemporaryDir folder;
        writeTree(folder.path(), {{"SKY.png", "large"}, {"sky.png", "small"}, {"café.png", ""}});
        QCOMPARE(files::read(files::findAsset(folder.path(), "sky.png")), "small");
        QCOMPARE(files::read(files::findAsset(folder.path(), "SKY.png")), "large");
        QCOMPARE(files::findAsset(folder.path(), "cafe.png"), "");
    }

    void theCommandsFindAProjectAndItsWalkthroughs() {
        const QTemporaryDir folder;
        writeTree(folder.path(),
                  {{"E\u0301cole/Game.WEND.JSON", R"({"wend": 1, "start": "a", "locations": [{"id": "a"}]})"},
                   {"E\u0301cole/Walkthroughs/Stay.WALK", "expect at(a)\n"}});
        for (const QStringList& arguments : {QStringList{"test", "\u00E9cole"},
                                             {"test", folder.filePath("\u00E9cole/game.wend.json")},
                                             {"test", "\u00E9cole", "\u00E9cole/walkthroughs/stay.walk"}}) {
            QProcess wend;
            wend.setWorkingDirectory(folder.path());
            wend.start(WEND_BIN_DIR "/wend", arguments);
            QVERIFY(wend.waitForFinished());
            const QString said = wend.readAllStandardOutput() + wend.readAllStandardError();
            VERIFY_HAS(said, "1 of 1 walkthrough passed");
        }
    }

    void aTitleBecomesANameThatEverySystemAllows_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        for (const auto& [title, name] : {std::pair("Con", "Con_"),
                                          {"aux.final", "aux_.final"},
                                          {"LPT1 .x", "LPT1_ .x"},
                                          {"COM²", "COM²_"},
                                          {"nul?", "nul_"},
                                          {"CONOUT$", "CONOUT$_"},
                                          {"Wait for it...", "Wait for it"},
                                          {"Who? Me.", "Who Me"},
                                          {"Con Man", "Con Man"},
                                          {"Console", "Console"},
                                          {"COM10", "COM10"},
                                          {"水車", "水車"}}) {
            QTest::newRow(title) << title << name;
        }
    }

    void aTitleBecomesANameThatEverySystemAllows() {
        QFETCH(QString, title);
        QFETCH(QString, name);
        QCOMPARE(files::fitName(title), name);
        QVERIFY(files::isPortableName(name));
        QCOMPARE(files::isPortableName(title), title == name);
    }

    void aWalkthroughCalledConIsSaved() {
        Author author(R"("title": "T")");
        author.workspace().document.edit(
            "", [](Edit& edit) { edit.setWalkthrough(edit.freeWalkthroughName("con"), "#\n"); });
        author.keys("Ctrl+S");
        QCOMPARE(files::read(author.path("walkthroughs/con_.walk")), "#\n");
    }

    void anAssetThatWindowsCouldNotHoldIsAProblem() {
        const auto isReported = [](const std::string& path) {
            const auto game = Program::compile(format::readProject(
                R"({"wend": 1, "start": "a", "locations": [{"id": "a"}], "cover": )" + compactJson(path) + "}"));
            const std::vector<Problem> problems = checkProject(*game, {});
            return std::any_of(problems.begin(), problems.end(),
                               [](const Problem& problem) { return problem.code == "unportable-asset"; });
        };
        QVERIFY(isReported("pictures/aux.png") && isReported("prn/a.png") && isReported("why?.png"));
        QVERIFY(!isReported("./pictures/auxiliary.png"));
    }

    void walkthroughsAreSavedUnderTheNamesThatTheyHave() {
        Author author(R"("title": "T")");
        Document& document = author.workspace().document;
        author.write("Walkthroughs/win.WALK", "# old\n");
        document.takeInSidecars();
        document.edit("", [](Edit& edit) {
            edit.setWalkthrough("win", "# new\n");
            edit.setWalkthrough("lose", "# mine\n");
        });
        author.write("Walkthroughs/LOSE.walk", "# theirs\n");
        author.keys("Ctrl+S");
        const Sidecars expected{{"Walkthroughs/win.WALK", "# new\n"},
                                {"Walkthroughs/LOSE.walk", "# theirs\n"},
                                {"Walkthroughs/lose (mine).walk", "# mine\n"}};
        QVERIFY(readSidecars(author.path("")) == expected);
    }
};

WEND_SUITE(FileNamesTest)

} // namespace wend::test

#include "file_names_test.moc"
