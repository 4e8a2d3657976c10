#include "editor/export/program_resources.h"
#include "editor/export/windows_target.h"
#include "tests/editor/export/sample_project.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QImage>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QStandardPaths>
#include <QTest>

namespace wend::test {

/// Most of these use a kit of their own, whose program was made by MinGW from tiny-player.c and tiny-player.rc.
class WindowsBundleTest : public QObject {
    Q_OBJECT

    static constexpr quint32 manifestType = 24;

    static QByteArray tinyPlayer() {
        return QByteArray::fromStdString(
            files::read(WEND_SOURCE_DIR "/tests/editor/export/tiny-player/tiny-player.exe"));
    }

    static WindowsTarget withTinyKit(const SampleProject& project) {
        project.write("kit/wend-player.exe", tinyPlayer());
        project.write("kit/Qt6Core.dll", "a library");
        project.write("kit/licences/wend.txt", "a licence");
        return WindowsTarget(project.path("kit"));
    }

    static QImage largestIconOf(const QByteArray& program) {
        return QImage::fromData(pe::readResources(program).at(pe::iconType).rbegin()->second.begin()->second);
    }

    static QByteArray utf16(const QString& text) {
        QByteArray bytes;
        pe::appendUtf16(bytes, text + QChar::Null);
        return bytes;
    }

private Q_SLOTS:
    void itHasOneProgramTheGameAndTheNotices() {
        const SampleProject project(
            R"("title": "井戸", "author": "Ünal", "version": "1.2 beta", "cover": "blue.webp",)");
        QCOMPARE(project.exportTo(withTinyKit(project), "out"), "");
        QCOMPARE(entriesIn(project.path("out")).join(' '),
                 ".wend-bundle NOTICE.txt Qt6Core.dll game/blue.webp game/game.wend.json licences/wend.txt 井戸.exe");
        VERIFY_TELLS(QString::fromUtf8(project.read("out/NOTICE.txt")), "\"井戸.exe\"");

        const pe::Resources resources = pe::readResources(project.read("out/井戸.exe"));
        QVERIFY(resources.at(manifestType) == pe::readResources(tinyPlayer()).at(manifestType));
        QCOMPARE(resources.at(pe::iconGroupType).size(), 1U);
        const QByteArray details = resources.at(pe::versionType).at(1U).begin()->second;
        for (const char* text : {"井戸", "Ünal", "1.2 beta"}) {
            QVERIFY2(details.contains(utf16(text)), text);
        }
        const QImage icon = largestIconOf(project.read("out/井戸.exe"));
        QCOMPARE(icon.size(), QSize(256, 256));
        QCOMPARE(icon.pixelColor(128, 128), QColor(Qt::blue));
        // The cover is wider than it is high.
        QCOMPARE(icon.pixelColor(128, 5).alpha(), 0);
    }

    void anAuthorsTextStaysText() {
        const SampleProject project(QString(R"("title": "%1 <a>\u0000\u0022$INSTDIR\\..", "author": "a@",)")
                                        .replace('@', QString("🌊").repeated(40'000)));
        QCOMPARE(project.exportTo(withTinyKit(project), "out"), "");
        VERIFY_TELLS(QString::fromUtf8(project.read("out/NOTICE.txt")), "\"%1 a $INSTDIR.exe\"");
        const pe::Resources resources = pe::readResources(project.read("out/%1 a $INSTDIR.exe"));
        const QByteArray details = resources.at(pe::versionType).at(1U).begin()->second;
        QVERIFY(details.contains(utf16("%1 <a>\"$INSTDIR\\..")));
        QVERIFY(details.contains(utf16('a' + QString("🌊").repeated(124))));
    }

    void withoutACoverThatShowsItHasWendsIcon() {
        for (const char* cover : {"", R"("cover": "drawing.svg",)", R"("cover": "gone.png",)"}) {
            const SampleProject project(cover);
            QCOMPARE(project.exportTo(withTinyKit(project), "out"), "");
            QCOMPARE(largestIconOf(project.read("out/Game.exe")).pixelColor(128, 30).name(), "#2c6e5a");
        }
    }

    void theProgramIsNamedForTheGame_data() {
        QTest::addColumn<QString>("title");
        QTest::addColumn<QString>("name");
        const auto row = [](const char* tag, const QString& title, const QString& name) {
            QTest::newRow(tag) << title << name;
        };
        row("Arabic", "البئر", "البئر.exe");
        row("forbidden signs", "Who/What: \"Me?\"\n", "Who What Me.exe");
        row("only those", "???", "Game.exe");
        row("dots", "...And Then...", "And Then.exe");
        row("a device", "Con", "Con_.exe");
        row("a device and more", "aux.power", "aux_.power.exe");
        row("no device", "Conquest", "Conquest.exe");
        row("long", 'a' + QString("🌊").repeated(100), 'a' + QString("🌊").repeated(29) + ".exe");
    }

    void theProgramIsNamedForTheGame() {
        QFETCH(QString, title);
        QFETCH(QString, name);
        model::Header header;
        header.title = toStd(title);
        QCOMPARE(WindowsTarget().entryPointFor(header), name);
    }

    void aZipMarksItsNamesAsUnicodeAndIsReplacedByTheNext() {
        const SampleProject project(R"("title": "井戸",)");
        for (int time = 0; time < 2; ++time) {
            QCOMPARE(project.exportTo(withTinyKit(project), "井戸.zip"), "");
        }
        const QByteArray zip = project.read("井戸.zip");
        constexpr int fromFlagsToName = 23;
        const qsizetype name = zip.indexOf("井戸.exe", zip.indexOf("PK\3\4", 1));
        QVERIFY(name > fromFlagsToName && (zip[name - fromFlagsToName] & 8) != 0);
    }

    void aFileThatWindowsCouldNotUnpackIsRefused() {
        if (WindowsTarget().playsHere()) {
            QSKIP("Such files cannot be made here.");
        }
        const SampleProject device({}, R"("image": "aux.gif",)");
        device.write("game/aux.gif", "a picture");
        VERIFY_TELLS(device.exportTo(withTinyKit(device), "out"), "aux.gif: Windows allows no file of this name");
        const SampleProject twins(R"("cover": "BLINK.gif",)", R"("image": "blink.gif",)");
        QCOMPARE(twins.exportTo(withTinyKit(twins), "out"), "");
        QCOMPARE(entriesIn(twins.path("out/game")).size(), 2);
        twins.write("game/BLINK.gif", "another");
        VERIFY_TELLS(twins.exportTo(withTinyKit(twins), "out"), "would be the same file");
    }

    void aBuildWithoutThePlayerSaysHowToGetIt() {
        const SampleProject project;
        const WindowsTarget target(project.path("kit"));
        VERIFY_TELLS(target.description(), "./run windows");
        VERIFY_TELLS(project.exportTo(target, "out"), "./run windows");
        QVERIFY(!QFile::exists(project.path("out")));
    }

    void aPlayerThatIsCutShortIsRefused() {
        const SampleProject project;
        const WindowsTarget target = withTinyKit(project);
        for (qsizetype size = 0; size < tinyPlayer().size(); size += 97) {
            project.write("kit/wend-player.exe", tinyPlayer().left(size));
            VERIFY_TELLS(project.exportTo(target, "out"), "wend-player.exe: this is not a whole program");
        }
    }

    void anotherToolReadsTheIcon() {
        if (QStandardPaths::findExecutable("wrestool").isEmpty()) {
            QSKIP("There is no wrestool.");
        }
        const SampleProject project(R"("cover": "blink.gif",)");
        QCOMPARE(project.exportTo(withTinyKit(project), "out"), "");
        QCOMPARE(project.run("wrestool", {"-x", "--type=14", "--name=IDI_ICON1", "-o", "game.ico", "out/Game.exe"}),
                 "");
        QCOMPARE(project.run("icotool", {"-l", "game.ico"}).count("--bit-depth=32"), 6);
        QCOMPARE(project.run("icotool", {"-x", "--width=32", "-o", "small.png", "game.ico"}), "");
        QCOMPARE(QImage(project.path("small.png")).pixelColor(16, 16), QColor(Qt::red));
    }

    void theCommandReportsAsJson() {
        const bool hasKit = QFile::exists(kitFolder("windows") + "/wend-player.exe");
        const SampleProject project(R"("title": "Well", "cover": "drawing.svg",)");
        const QStringList arguments{"export", "game", "--target", hasKit ? "windows" : "linux", "-o", "out", "--json"};
        const QJsonDocument report = QJsonDocument::fromJson(project.run(WEND_BIN_DIR "/wend", arguments).toUtf8());
        QVERIFY(report["exported"].toBool());
        QCOMPARE(report["start"].toString(), hasKit ? "Well.exe" : "play");
        QVERIFY(QFile::exists(project.path(report["output"].toString() + '/' + report["start"].toString())));
        QCOMPARE(report["problems"][0]["code"].toString(), "unfit-asset");
    }

    void theRealPlayerIsSmallAndSpeaksTheLineProtocol() {
        if (!QFile::exists(kitFolder("windows") + "/wend-player.exe")) {
            QSKIP("This build has no Windows kit.");
        }
        const SampleProject project(R"("title": "井戸",)");
        const WindowsTarget target;
        QCOMPARE(project.exportTo(target, "out"), "");
        qint64 bytes = 0;
        for (const QString& path : entriesIn(project.path("out"))) {
            bytes += QFileInfo(project.path("out/" + path)).size();
        }
        QVERIFY2(bytes < 35'000'000, qPrintable(QString::number(bytes)));
        QCOMPARE(entriesIn(project.path("out")).filter(".exe"), QStringList{"井戸.exe"});

        QStringList command{project.path("out/井戸.exe"), "--json"};
        if (!target.playsHere()) {
            if (QStandardPaths::findExecutable("wine").isEmpty()) {
                QSKIP("There is no Wine to play it under.");
            }
            command = QStringList{WEND_SOURCE_DIR "/packaging/windows/with-wine", "wine"} + command;
        }
        const QString played = project.run(command.front(), command.mid(1), {}, "go again\n");
        VERIFY_TELLS(played, "井戸 بئر");
        QVERIFY(played.count('\n') == 2 && !played.contains('\r'));
    }
};

WEND_SUITE(WindowsBundleTest)

} // namespace wend::test

#include "windows_bundle_test.moc"
