#include "editor/project/file_transaction.h"
#include "player/support/files/files.h"
#include "player/terminal/terminal_game.h"
#include "tests/editor/app/safekeeping/disk_steps.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QMimeData>
#include <QScopeGuard>
#include <QThread>

#include <sstream>
#include <thread>

using namespace wend;
using namespace wend::test;

/// Disks that fail, files past a limit, and systems that are set up otherwise.
class FaultsTest : public QObject {
    Q_OBJECT

    static constexpr auto hut = R"("start": "hut", "locations": [{"id": "hut", "name": "Hut", "position": [0, 0]}],
        "entities": [{"id": "pot", "name": "pot", "in": "hut", "portable": true, "weight": 0.5}])";

    static void addFaults() {
        QTest::addColumn<QString>("cause");
        if (isWindows) {
            QTest::newRow("held") << "another program has it open";
        } else {
            QTest::newRow("full") << "too large";
            QTest::newRow("read-only") << "Permission denied";
        }
    }

    static void duringFault(const QString& file, const std::function<void()>& action) {
        const std::string_view fault = QTest::currentDataTag();
        if (fault == "full") {
            withFilesUpTo(40, action);
        } else if (fault == "read-only") {
            withFolderReadOnly(QFileInfo(file).path(), action);
        } else {
            QFile held(file);
            QVERIFY(held.open(QIODevice::ReadOnly));
            action();
        }
    }

private Q_SLOTS:
    void aFailedSaveSaysWhyAndLeavesTheOldFile_data() { addFaults(); }

    void aFailedSaveSaysWhyAndLeavesTheOldFile() {
        QFETCH(QString, cause);
        Author author(hut);
        const std::string old = files::read(author.path("game.wend.json"));
        Author::click(author.map(), author.card("hut"));
        author.fill("Name", "Palace");
        duringFault(author.path("game.wend.json"), [&] { author.keys("Ctrl+S"); });
        VERIFY_HAS(author.words(), "was not saved");
        QVERIFY2(author.words().contains(cause) || author.words().contains("not writable"), qPrintable(author.words()));
        QCOMPARE(files::read(author.path("game.wend.json")), old);
        QCOMPARE(QDir(author.path("")).entryList(QDir::Files | QDir::Hidden), QStringList{"game.wend.json"});
        QVERIFY(author.window().isWindowModified());

        author.keys("Return, Ctrl+S");
        VERIFY_HAS(toQt(files::read(author.path("game.wend.json"))), "Palace");
    }

    void aPlayersFailedSaveLeavesTheOldOne_data() { addFaults(); }

    void aPlayersFailedSaveLeavesTheOldOne() {
        const QTemporaryDir folder;
        const Game game = loadGame(std::string(R"({"wend": 1, )") + hut + '}');
        controller::MemoryStorage storage;
        controller::Controller controller(game, storage, Session(game));
        std::ostringstream shown;
        Typesetter out(shown, 200, false);
        TerminalGame player(controller, out, toStd(folder.filePath("game.save")));
        player.handleLine("save");
        const std::string old = files::read(folder.filePath("game.save"));
        player.handleLine("take pot");
        duringFault(folder.filePath("game.save"), [&] { player.handleLine("save"); });
        VERIFY_HAS(toQt(shown.str()), "game.save: cannot be written");
        QCOMPARE(files::read(folder.filePath("game.save")), old);
        QCOMPARE(controller.session().historySize(), 1U);
    }

    /// As a virus scanner or a cloud drive does.
    void aSaveOutlastsAProgramThatHoldsTheFileForAMoment() {
        const QTemporaryDir folder;
        writeTree(folder.path(), {{"main", "old"}, {"beside", "old"}});
        const auto whileHeld = [&](const QString& name, const std::function<void()>& action) {
            QFile held(folder.filePath(name));
            QVERIFY(held.open(QIODevice::ReadOnly));
            std::thread holder([&] {
                QThread::msleep(200);
                held.close();
            });
            const auto join = qScopeGuard([&] { holder.join(); });
            action();
        };
        whileHeld("main", [&] { files::write(folder.filePath("main"), "written"); });
        QCOMPARE(files::read(folder.filePath("main")), "written");
        FileTransaction transaction(folder.path());
        transaction.write("beside", "new");
        whileHeld("beside", [&] { transaction.commit("main", "new"); });
        whileHeld("main", [&] { files::remove(folder.filePath("main")); });
        QVERIFY(readTree(folder.path()) == FileTree({{"beside", "new"}}));
    }

    void aHugePictureIsRefusedByItsFirstBytes() {
        Author author(hut);
        // A GIF that claims 30,000 by 30,000 pixels.
        const QString file = author.write(
            "vast.gif", QByteArray::fromHex("47494638396130753075800000000000ffffff2c00000000307530750002024401003b"));
        QMimeData data;
        data.setUrls({QUrl::fromLocalFile(file)});
        Author::drop(author.map(), author.card("hut"), data);
        VERIFY_HAS(author.words(), "vast.gif: at 30000 by 30000 this picture has more than 50 million pixels");
        QCOMPARE(author.undoSteps(), 0);

        author.keys("Return");
        author.workspace().document.edit("",
                                         [](Edit& edit) { edit.set(edit.project().find("hut"), "image", "vast.gif"); });
        author.keys("F5");
        VERIFY_HAS(author.words(), "more than 50 million pixels");
    }

    void aCommaInANumberIsReadAsTheAuthorMeansIt_data() {
        QTest::addColumn<QString>("locale");
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("stored");
        QTest::newRow("a German half") << "de_DE"
                                       << "1,5"
                                       << "1.5";
        QTest::newRow("German thousandths") << "de_DE"
                                            << "1,250"
                                            << "1.25";
        QTest::newRow("English thousands") << "en_GB"
                                           << "1,250"
                                           << "1250";
    }

    void aCommaInANumberIsReadAsTheAuthorMeansIt() {
        QFETCH(QString, locale);
        QFETCH(QString, typed);
        QFETCH(QString, stored);
        const auto restore = qScopeGuard([usual = QLocale()] { QLocale::setDefault(usual); });
        QLocale::setDefault(QLocale(locale));
        Author author(hut);
        author.clickRow("Outline", "pot");
        author.fill("Weight", typed + '\n');
        const QString path = author.path("мой 遊戲/لعبة é.wend.json");
        QDir().mkpath(QFileInfo(path).path());
        author.workspace().document.saveAs(path);
        author.workspace().document.open(path);
        QCOMPARE(author.at("entities/pot/weight"), stored);
    }
};

WEND_SUITE(FaultsTest)
#include "faults_test.moc"
