#include "editor/app/save_progress.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"
#include "tests/benchmarks/shapes/games/shapes.h"
#include "tests/support/suite.h"
#include "tests/support/window/author.h"

#include <QApplication>
#include <QDir>

namespace wend::test {

class LargeFilesTest : public QObject {
    Q_OBJECT

    static void openWithPictures(Author& author, int count, qsizetype bytes) {
        for (int i = 0; i < count; ++i) {
            author.write(QString("pictures/p%1.png").arg(i), QByteArray(bytes, 'x'));
        }
        const std::string project = benchmark::projectOf(benchmark::shapeCalled("pictures"), count);
        author.workspace().document.open(author.write("game.wend.json", QByteArray::fromStdString(project)));
    }

    static QStringList entriesOf(const QTemporaryDir& folder) {
        return QDir(folder.path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

private Q_SLOTS:
    void aSaveThatIsStoppedAtAnyPictureChangesNothing() {
        Author author;
        openWithPictures(author, 3, 10);
        Document& document = author.workspace().document;
        const QString before = document.path();
        const QTemporaryDir elsewhere;
        for (const double stop : {0.0, 0.3, 0.5, 0.8}) {
            const auto progress = [stop](double share) {
                if (share >= stop) {
                    throw InputError("stop");
                }
            };
            QVERIFY_THROWS_EXCEPTION(
                InputError, document.saveAs(elsewhere.filePath("copy.wend.json"), IfChanged::Refuse, progress));
            QCOMPARE(entriesOf(elsewhere), QStringList());
            QCOMPARE(document.path(), before);
        }
    }

    void aSlowSaveCanBeCancelled() {
        Author author;
        openWithPictures(author, 60, 2'000'000);
        const QTemporaryDir elsewhere;
        Author::whenAsked([&] { author.click("Cancel"); });
        QVERIFY(!saveWithProgress(author.workspace().document, elsewhere.filePath("copy.wend.json"), IfChanged::Refuse,
                                  &author.window()));
        QCOMPARE(entriesOf(elsewhere), QStringList());
        QVERIFY(!QApplication::activeModalWidget());
    }

    void aLargeFileIsKnownAgainThoughItsBytesAreNotKept() {
        const QTemporaryDir folder;
        const QString file = folder.filePath("game.wend.json");
        const std::string padding(FileVersion::mostBytesKept, ' ');
        const std::string bytes = R"({"wend": 2, "title": "One"})" + padding;
        files::write(file, bytes);
        const ProjectFolder opened(file);
        const FileVersion& version = *opened.base().file;
        QCOMPARE(opened.fileState(), FileState::Unchanged);
        QVERIFY(version.bytes(file) == bytes);

        files::write(file, R"({"wend": 2, "title": "Two"})" + padding);
        QCOMPARE(opened.fileState(), FileState::Changed);
        QCOMPARE(version.bytes(file), format::writeProject(version.game));
        files::remove(file);
        QCOMPARE(format::readProject(version.bytes(file)).header->title, "One");
    }
};

WEND_SUITE(LargeFilesTest)

} // namespace wend::test

#include "large_files_test.moc"
