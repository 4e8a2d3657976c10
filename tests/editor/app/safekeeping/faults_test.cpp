#include "player/support/files/files.h"
#include "player/terminal/terminal_game.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QMimeData>
#include <QScopeGuard>

#include <sys/resource.h>
#include <unistd.h>

#include <csignal>
#include <sstream>

using namespace wend;
using wend::test::Author;

/// Disks that fail, files past a limit, and systems that are set up otherwise.
class FaultsTest : public QObject {
    Q_OBJECT

    static constexpr auto hut = R"("start": "hut", "locations": [{"id": "hut", "name": "Hut", "position": [0, 0]}],
        "entities": [{"id": "pot", "name": "pot", "in": "hut", "portable": true, "weight": 0.5}])";

    static void addFaults() {
        QTest::addColumn<bool>("isFull");
        QTest::addColumn<QString>("cause");
        QTest::newRow("a full disk") << true << "too large";
        QTest::newRow("a read-only folder") << false << "Permission denied";
    }

    static void duringFault(const QString& folder, const std::function<void()>& action) {
        QFETCH(bool, isFull);
        if (isFull) {
            // A limit on the size of files stands in for a full disk, and binds root too.
            rlimit usual{};
            getrlimit(RLIMIT_FSIZE, &usual);
            const rlimit tiny{40, usual.rlim_max};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &tiny);
            const auto mend = qScopeGuard([&] { setrlimit(RLIMIT_FSIZE, &usual); });
            action();
            return;
        }
        // Root may write anywhere, so for the moment it becomes nobody.
        const uid_t user = geteuid();
        const QFile::Permissions usual = QFile::permissions(folder);
        QFile::setPermissions(folder, QFile::ReadOwner | QFile::ExeOwner | QFile::ReadGroup | QFile::ExeGroup |
                                          QFile::ReadOther | QFile::ExeOther);
        QCOMPARE(seteuid(user == 0 ? 65534 : user), 0);
        const auto mend = qScopeGuard([&] { QVERIFY(seteuid(user) == 0 && QFile::setPermissions(folder, usual)); });
        action();
    }

private Q_SLOTS:
    void aFailedSaveSaysWhyAndLeavesTheOldFile_data() { addFaults(); }

    void aFailedSaveSaysWhyAndLeavesTheOldFile() {
        QFETCH(QString, cause);
        Author author(hut);
        const std::string old = files::read(author.path("game.wend.json"));
        Author::click(author.map(), author.card("hut"));
        author.fill("Name", "Palace");
        duringFault(author.path(""), [&] { author.keys("Ctrl+S"); });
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
        duringFault(folder.path(), [&] { player.handleLine("save"); });
        VERIFY_HAS(toQt(shown.str()), "game.save: cannot be written");
        QCOMPARE(files::read(folder.filePath("game.save")), old);
        QCOMPARE(controller.session().historySize(), 1U);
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
