#include "editor/export/linux_target.h"
#include "tests/editor/export/sample_project.h"
#include "tests/support/suite.h"

#include <QFileInfo>
#include <QRegularExpression>
#include <QTest>

namespace wend::test {

class LinuxBundleTest : public QObject {
    Q_OBJECT

    LinuxTarget target_;

private Q_SLOTS:
    void initTestCase() {
        if (!QFile::exists(kitFolder("linux") + "/play")) {
            QSKIP("This build has no Linux kit.");
        }
    }

    void itIsUnder41Megabytes() {
        const SampleProject project;
        QCOMPARE(project.exportTo(target_, "out"), "");
        qint64 bytes = 0;
        for (const QString& path : entriesIn(project.path("out"))) {
#ifndef NDEBUG
            // Unoptimised programs are several times their size. The libraries are the same in every build.
            if (path.startsWith("bin/wend-")) {
                bytes += 2'500'000;
                continue;
            }
#endif
            bytes += QFileInfo(project.path("out/" + path)).size();
        }
        QVERIFY2(bytes < 41'000'000, qPrintable(QString::number(bytes)));
    }

    void onlyItsProgramsAreMarkedAsSuch() {
        const SampleProject project;
        QStringList programs;
        for (const BundleFile& file : target_.makeBundle(project.program()->source, project.path("game"), {})) {
            if (file.isProgram) {
                programs << file.path;
            }
        }
        QCOMPARE(programs.join(' '), "play.desktop bin/wend-player bin/wend-terminal play");
    }

    void itPlaysInAnyLocale_data() {
        QTest::addColumn<QString>("locale");
        for (const char* locale : {"C", "ja_JP.EUC-JP"}) {
            QTest::newRow(locale) << locale;
        }
    }

    void itPlaysInAnyLocale() {
        if (!target_.playsHere()) {
            QSKIP("It runs a program that is built for Linux.");
        }
        QFETCH(QString, locale);
        const SampleProject project;
        const QStringList variables{"LC_ALL=" + locale};
        for (int time = 0; time < 2; ++time) {
            VERIFY_TELLS(project.run(WEND_BIN_DIR "/wend", {"export", "game", "--target", "linux", "-o", "井戸.tar.gz"},
                                     variables),
                         "Exported");
        }
        QCOMPARE(project.run("tar", {"xf", "井戸.tar.gz"}), "");
        VERIFY_TELLS(project.run(project.path("井戸/play"), {"--json"}, variables), "井戸 بئر");
    }

    void aFolderThatWasWrittenOnWindowsStartsWithSh() {
        if (!target_.playsHere()) {
            QSKIP("It runs a program that is built for Linux.");
        }
        const SampleProject project;
        QCOMPARE(project.exportTo(target_, "out"), "");
        for (const char* path : {"out/play", "out/bin/wend-player", "out/bin/wend-terminal"}) {
            QVERIFY(QFile::setPermissions(project.path(path), QFile::ReadOwner | QFile::WriteOwner));
        }
        VERIFY_TELLS(project.run("sh", {"out/play", "--json"}), "井戸 بئر");
    }

    void whatIsLoadedLaterFindsAllItNeedsInTheBundle() {
        if (!target_.playsHere()) {
            QSKIP("It runs a program that is built for Linux.");
        }
        const SampleProject project;
        const QString kit = kitFolder("linux");
        const QRegularExpression own("lib(Qt6|icu|jack|webp|wend-|xkbcommon)");
        for (const char* module : {"plugins/platforms/libqxcb.so", "plugins/platforms/libqwayland-generic.so",
                                   "plugins/wayland-shell-integration/libxdg-shell.so",
                                   "plugins/imageformats/libqwebp.so", "lib/libportaudio.so.2"}) {
            const QString listing = project.run("sh", {"-c", R"(ldd -r "$0" 2>&1)", kit + '/' + module},
                                                {"LD_LIBRARY_PATH=" + kit + "/lib"});
            const QStringList libraries = listing.split('\n').filter(own);
            QVERIFY2(!libraries.isEmpty() && !listing.contains("undefined symbol"), qPrintable(listing));
            QCOMPARE(libraries.filter("=> " + kit), libraries);
        }
    }
};

WEND_SUITE(LinuxBundleTest)

} // namespace wend::test

#include "linux_bundle_test.moc"
