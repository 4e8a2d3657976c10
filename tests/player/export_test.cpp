#include "editor/export/bundle.h"
#include "editor/export/comment_notice.h"
#include "editor/export/export_job.h"
#include "editor/panels/export/look_preview.h"
#include "player/desktop/view/play_view.h"
#include "player/support/style/theme.h"
#include "tests/player/lighthouse.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"
#include "tests/support/window/author.h"

#include <QDesktopServices>
#include <QLineEdit>
#include <QProcess>
#include <QRegularExpression>
#include <QTest>

using namespace wend;
using namespace wend::test;

namespace {

/// All that a new target has to say.
class TitleTarget : public ExportTarget {
public:
    QString id() const override { return "title"; }
    QString displayName() const override { return "Title"; }
    QString description() const override { return "Only the title."; }
    QString entryPoint() const override { return "title.txt"; }
    Bundle makeBundle(const model::Game& game, const QString& /*projectFolder*/,
                      const StepProgress& /*progress*/) const override {
        return {{entryPoint(), {}, QByteArray::fromStdString(game.header->title)}};
    }
};

} // namespace

class ExportTest : public QObject {
    Q_OBJECT

    QList<QUrl> opened_;

    static ExportJob jobFor(const Lighthouse& game, const QString& target, const QString& name) {
        return {game.program(), game.path("game"), readWalkthroughs(game.file()), findExportTarget(target),
                game.path(name)};
    }

    static QString refusalOf(const ExportJob& job) {
        try {
            runExport(job);
            return "none";
        } catch (const InputError& error) {
            return toQt(error.what());
        }
    }

    static QString outputOf(const QString& program, const QStringList& arguments, const QString& folder) {
        QProcess process;
        process.setWorkingDirectory(folder);
        process.start(program, arguments);
        process.closeWriteChannel();
        return process.waitForFinished(120'000) && process.exitCode() == 0 ? process.readAllStandardOutput() : "failed";
    }

    static bool hasWebKit() { return QFile::exists(kitFolder("web") + "/engine.wasm"); }

public Q_SLOTS:
    void noteUrl(const QUrl& url) { opened_ << url; }

private Q_SLOTS:
    void onlyTheAssetsInUseGoAndNoNotes() {
        SKIP_ON_WINDOWS(needsLinks);
        const Lighthouse game([](model::Header& header) {
            header.look.font = "own.ttf";
            header.cover = "lighthouse.wend.json";
        });
        game.write("game/own.ttf", "a font");
        game.write("outside/sea.ogg", "not the game's");
        QVERIFY(QDir(game.path("game/sounds")).removeRecursively());
        QVERIFY(QFile::link(game.path("outside"), game.path("game/sounds")));
        QVERIFY(QFile::remove(game.path("game/pictures/crab.png")));
        QVERIFY(QFile::link(game.path("outside/sea.ogg"), game.path("game/pictures/crab.png")));
        QVERIFY(runExport(jobFor(game, "linux", "out")));
        QCOMPARE(entriesIn(game.path("out/game")).join(' '),
                 "game.wend.json own.ttf pictures/keeper.png pictures/quay.jpg");
        VERIFY_HAS(toQt(files::read(game.file())), "PRIVATE NOTE");
        QVERIFY(!toQt(files::read(game.path("out/game/game.wend.json"))).contains("PRIVATE NOTE"));
    }

    void commentsAreMentionedAndLeftOutWhilePicturesInTheTextGo() {
        const Lighthouse game([](model::Header& header) {
            header.intro = "{==Night==}{>>To do: SECRET<<} falls.{>>SECRET<<}{>>SECRET<<}\n![Own](own.png)";
        });
        game.write("game/own.png", "a picture");
        QVERIFY(runExport(jobFor(game, "linux", "out")));
        const QString published = toQt(files::read(game.path("out/game/game.wend.json")));
        QVERIFY(published.contains("Night falls.") && !published.contains("SECRET"));
        QVERIFY(QFile::exists(game.path("out/game/own.png")));
        VERIFY_HAS(commentNotice(files::readProject(game.file())), "to-dos 1, comments 2");
    }

    void theLinuxBundleLoadsNoQtFromTheSystem() {
        SKIP_ON_WINDOWS(needsLinux);
        const Lighthouse game;
        QVERIFY(runExport(jobFor(game, "linux", "out")));
        QProcessEnvironment environment;
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("HOME", game.path("home"));
        QProcess player;
        player.setProcessEnvironment(environment);
        player.start(game.path("out/play"), {});
        QVERIFY(player.waitForStarted());
        const auto mapped = [&] { return toQt(files::read(QString("/proc/%1/maps").arg(player.processId()))); };
        // The cover is a JPEG, and the last thing to need a library.
        QTRY_VERIFY_WITH_TIMEOUT(mapped().contains("libqjpeg"), 60'000);
        const QStringList qt = mapped().split('\n').filter(QRegularExpression("libQt|/libq|libsndfile"));
        player.kill();
        player.waitForFinished();
        QVERIFY(!qt.filter("libQt6Widgets").isEmpty());
        QCOMPARE(qt.filter(QFileInfo(game.path("out")).canonicalFilePath()), qt);
    }

    void aTarGzUnpacksToAGameThatPlaysAndJoinsTheMenu() {
        SKIP_ON_WINDOWS(needsLinux);
        const Lighthouse game([](model::Header& header) { header.title = "Lamp\nExec=evil"; });
        QVERIFY(runExport(jobFor(game, "linux", "lämp.tar.gz")));
        QCOMPARE(outputOf("tar", {"xf", "lämp.tar.gz"}, game.path("")), "");
        VERIFY_HAS(outputOf(game.path("lämp/play"), {"--json"}, "/"), "The boats are still out");
        outputOf("env", {"XDG_DATA_HOME=" + game.path("data"), "lämp/play", "--add-to-menu"}, game.path(""));
        const QStringList entries = entriesIn(game.path("data/applications"));
        QCOMPARE(entries.size(), 1);
        const QStringList lines = toQt(files::read(game.path("data/applications/" + entries[0]))).split('\n');
        QCOMPARE(lines.filter("Exec="), QStringList({"Name=Lamp Exec=evil", "Exec=sh play"}));
        QVERIFY(QFile::exists(lines.filter("Icon=").value(0).mid(5)));
    }

    void aZipHoldsThePageAndReplacesOnlyItsLike() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        const Lighthouse game;
        for (const char* name : {"web.zip", "web.zip", "web", "web"}) {
            QVERIFY(runExport(jobFor(game, "web", name)));
        }
        VERIFY_HAS(refusalOf(jobFor(game, "web", "web.tar.gz")), "ends in .zip");
        SKIP_ON_WINDOWS(needsLinux);
        QCOMPARE(outputOf("cmake", {"-E", "tar", "xf", "web.zip"}, game.path("")), "");
        QVERIFY(files::read(game.path("index.html")) == files::read(game.path("web/index.html")));
    }

    void anyTargetIsPackedAndReplacesItsOwnExport() {
        const Lighthouse game;
        const TitleTarget target;
        for (const char* name : {"out", "out", "out.zip", "out.zip"}) {
            QCOMPARE(refusalOf({game.program(), game.path("game"), {}, &target, game.path(name)}), "none");
        }
        QCOMPARE(toQt(files::read(game.path("out/title.txt"))), "The Unlit Lamp");
        SKIP_ON_WINDOWS(needsLinux);
        QCOMPARE(outputOf("cmake", {"-E", "tar", "tf", "out.zip"}, game.path("")), ".wend-bundle\ntitle.txt\n");
    }

    void nothingOfTheAuthorsIsOverwritten() {
        const Lighthouse game;
        game.write("site/index.html", "my own page");
        game.write("mine.zip", "my own archive");
        // On Windows this makes a shortcut, which is the author's just as well.
        QVERIFY(QDir().mkpath(game.path("linked")) && QFile::link(game.path("site"), game.path("linked/site")));
        const QStringList before = entriesIn(game.path(""));
        for (const char* name : {"game", "site", "mine.zip", "linked", ""}) {
            VERIFY_HAS(refusalOf(jobFor(game, "web", name)), "no export wrote");
        }
        VERIFY_HAS(refusalOf(jobFor(game, "web", "site/index.html")), "this is a file");
        QCOMPARE(entriesIn(game.path("")), before);
    }

    void aCancelledExportLeavesAllAsItWas() {
        const Lighthouse game;
        QVERIFY(runExport(jobFor(game, "linux", "out")));
        const QStringList before = entriesIn(game.path(""));
        for (const char* name : {"out", "new/deep/out", "new/out.tar.gz"}) {
            QVERIFY(!runExport(jobFor(game, "linux", name), [](ExportStep step, double share) {
                return step != ExportStep::Writing || share < 0.05;
            }));
            QCOMPARE(entriesIn(game.path("")), before);
        }
    }

    void aFailingWalkthroughStopsTheCommand() {
        const Lighthouse game;
        game.write("game/walkthroughs/stale.walk", "go east\ngo up\n");
        QProcess command;
        command.start(WEND_BIN_DIR "/wend", {"export", game.file(), "--target", "linux", "-o", game.path("out")});
        QVERIFY(command.waitForFinished());
        QCOMPARE(command.exitCode(), 1);
        VERIFY_HAS(command.readAllStandardError().constData(), "\"stale\" fails at line 2");
        QVERIFY(!QFile::exists(game.path("out")));
    }

    void thePageChecksCancelsAndRemembers() {
        const Lighthouse game;
        game.write("game/walkthroughs/stale.walk", "go up\n");
        Author author;
        author.workspace().document.open(game.file());
        author.keys("Ctrl+Shift+E");
        author.click("Linux program");
        author.click("Pack it into one archive, to upload");
        QCOMPARE(author.widget<QLineEdit>("Destination").text(),
                 QDir::toNativeSeparators(game.path("game/lighthouse-linux.tar.gz")));
        author.click("Export");
        QTRY_VERIFY(author.sees("Export anyway"));
        VERIFY_HAS(author.words(), "“stale”, a play that you recorded, no longer works.");
        author.click("Export anyway");
        QVERIFY(author.sees("Progress"));
        author.click("Cancel");
        QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("Cancelled."), 60'000);
        QVERIFY(!QFile::exists(game.path("game/lighthouse-linux.tar.gz")));
        author.workspace().document.open(game.file());
        author.keys("Ctrl+Shift+E");
        QCOMPARE(author.widget<QLineEdit>("Destination").text(),
                 QDir::toNativeSeparators(game.path("game/lighthouse-linux.tar.gz")));
    }

    void thePageExportsForWindowsOrSaysHowToGetThePlayer() {
        const Lighthouse game;
        Author author;
        author.workspace().document.open(game.file());
        author.keys("Ctrl+Shift+E");
        author.click("Windows program");
        author.click("Export");
        if (!QFile::exists(kitFolder("windows") + "/wend-player.exe")) {
            QTRY_VERIFY_WITH_TIMEOUT(author.words().contains("the Windows player is missing"), 60'000);
        } else {
            QTRY_VERIFY_WITH_TIMEOUT(author.sees("Show folder"), 60'000);
            QVERIFY(QFile::exists(game.path("game/lighthouse-windows/The Unlit Lamp.exe")));
            QCOMPARE(author.sees("Play it"), findExportTarget("windows")->playsHere());
        }
    }

    void thePageEndsWithPlayItAndShowFolder() {
        if (!hasWebKit()) {
            QSKIP("This build has no web kit.");
        }
        const Lighthouse game;
        Author author;
        author.workspace().document.open(game.file());
        QDesktopServices::setUrlHandler("file", this, "noteUrl");
        author.keys("Ctrl+Shift+E");
        author.click("Pack it into one archive, to upload");
        author.click("Export");
        QTRY_VERIFY_WITH_TIMEOUT(author.sees("Play it"), 60'000);
        author.click("Show folder");
        author.click("Play it");
        QTRY_COMPARE_WITH_TIMEOUT(opened_.size(), 2, 60'000);
        QDesktopServices::unsetUrlHandler("file");
        QVERIFY(QFile::exists(opened_[0].toLocalFile() + "/lighthouse-web.zip"));
        VERIFY_HAS(toQt(files::read(opened_[1].toLocalFile())), "<title>The Unlit Lamp</title>");
    }

    void thePreviewSetsTheThemeAndFollowsUndo() {
        const Lighthouse game;
        Author author;
        author.workspace().document.open(game.file());
        author.check();
        LookPreview preview(author.workspace());
        preview.setWindowModality(Qt::ApplicationModal);
        preview.show();
        Author::settle();
        const auto pageColour = [&] {
            return preview.findChild<PlayView*>()->grab().toImage().pixelColor(2, 2).name();
        };
        VERIFY_HAS(author.words(&preview), "The boats are still out");
        author.click("Night");
        QCOMPARE(toQt(author.project().header().theme), "night");
        QCOMPARE(pageColour(), "#171a21");
        author.click("Font of the story");
        author.choose({"Typewriter"});
        QCOMPARE(toQt(author.project().header().look.font), "mono");
        author.workspace().document.undoStack().setIndex(0);
        QCOMPARE(pageColour(), "#f9f4e8");
        QVERIFY(!theme().isDark);
    }
};

WEND_SUITE(ExportTest)
#include "export_test.moc"
