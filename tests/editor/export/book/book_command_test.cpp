#include "editor/export/export_job.h"
#include "player/support/files/files.h"
#include "tests/editor/export/book/book_games.h"
#include "tests/editor/export/book/printed_book.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace wend::test {

class BookCommandTest : public QObject {
    Q_OBJECT

    /// Gives the exit status. There is no display, and a platform that would need one is asked for.
    int exportBook(const QString& game, const QString& target, const QString& name, const QStringList& options = {}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.remove("DISPLAY");
        environment.remove("WAYLAND_DISPLAY");
        environment.insert("QT_QPA_PLATFORM", "xcb");
        QProcess wend;
        wend.setProcessEnvironment(environment);
        wend.setProcessChannelMode(QProcess::MergedChannels);
        wend.start(WEND_BIN_DIR "/wend",
                   QStringList{"export", WEND_SOURCE_DIR "/" + game, "--target", target, "-o", folder_.filePath(name)} +
                       options);
        wend.waitForFinished(120'000);
        said_ = wend.readAll();
        return wend.exitCode();
    }
    QByteArray bytesOf(const QString& name) const {
        return QByteArray::fromStdString(files::read(folder_.filePath(name)));
    }

    QTemporaryDir folder_;
    QByteArray said_;

private Q_SLOTS:
    void aBookGoesToAFileOrAFolderAndReplacesAnEarlierOne_data() {
        QTest::addColumn<QString>("target");
        QTest::addColumn<QString>("destination");
        QTest::addColumn<QString>("file");
        QTest::newRow("a PDF") << "pdf" << "Words.PDF" << "Words.PDF";
        QTest::newRow("an EPUB") << "epub" << "new/words.epub" << "new/words.epub";
        QTest::newRow("a folder") << "pdf" << "print" << "print/book.pdf";
    }
    void aBookGoesToAFileOrAFolderAndReplacesAnEarlierOne() {
        QFETCH(const QString, target);
        QFETCH(const QString, destination);
        QFETCH(const QString, file);
        QVERIFY2(exportBook("tests/editor/export/book/ford", target, destination) == 0, said_.constData());
        QVERIFY2(exportBook("templates/story", target, destination) == 0, said_.constData());
        if (target == "epub") {
            QVERIFY(readEpub(bytesOf(file)).front.contains("In Other Words"));
        } else {
            QVERIFY(bytesOf(file).startsWith("%PDF") && bytesOf(file).endsWith("%%EOF\n"));
            QVERIFY(!hasPoppler() || readPdf(bytesOf(file)).front.contains("In Other Words"));
        }
        QVERIFY(!QFile::exists(QFileInfo(folder_.filePath(file)).dir().filePath(".wend-bundle")));
    }

    void aBookTakesOneOfTheGamesLanguages() {
        const QString ford = "tests/editor/export/book/ford";
        QVERIFY2(exportBook(ford, "epub", "furt.epub", {"--language", "de"}) == 0, said_.constData());
        QByteArray all;
        for (const auto& [name, contents] : unzipped(bytesOf("furt.epub"))) {
            all += contents;
        }
        QVERIFY(all.contains("Die Furt") && all.contains("So wird gespielt"));
        QCOMPARE(exportBook(ford, "epub", "vad.epub", {"--language", "sv"}), 2);
        QCOMPARE(exportBook(ford, "web", "page", {"--language", "de"}), 2);
        QVERIFY2(said_.contains("Only a book takes a language"), said_.constData());
    }

    void anAuthorsOwnFileIsKept() {
        files::write(folder_.filePath("thesis.pdf"), "%PDF-1.4 mine");
        QCOMPARE(exportBook("templates/story", "pdf", "thesis.pdf"), 2);
        QVERIFY2(said_.contains("no export wrote it"), said_.constData());
        QCOMPARE(bytesOf("thesis.pdf"), "%PDF-1.4 mine");
    }

    void aNameMustFitItsTarget() {
        QCOMPARE(exportBook("templates/story", "epub", "wrong.pdf"), 2);
        QVERIFY2(said_.contains("only the pdf target"), said_.constData());
    }

    void theWindowsJobCanBeCancelledWhileTheBookIsMade() {
        const ExportJob job{
            gameIn("templates/gamebook"), {}, {}, findExportTarget("epub"), folder_.filePath("late.epub")};
        int reports = 0;
        // The first report comes before the typesetter is started.
        QVERIFY(
            !runExport(job, [&](ExportStep step, double) { return step != ExportStep::Gathering || ++reports < 2; }));
        QCOMPARE(reports, 2);
        QVERIFY(!QFile::exists(job.destination));
    }

    void aRefusalWritesNothing() {
        QCOMPARE(exportBook("tests/games/creation", "pdf", "none/none.pdf"), 2);
        QVERIFY2(said_.contains("asks for a typed answer"), said_.constData());
        QVERIFY(!QFile::exists(folder_.filePath("none")));
    }
};

WEND_SUITE(BookCommandTest)

} // namespace wend::test

#include "book_command_test.moc"
