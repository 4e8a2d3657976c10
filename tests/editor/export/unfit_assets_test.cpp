#include "editor/analysis/lint/check.h"
#include "tests/editor/export/sample_project.h"
#include "tests/support/suite.h"

#include <QBuffer>
#include <QImage>
#include <QTest>

namespace wend::test {

/// The check names each file that some player would not show or play as the others do.
class UnfitAssetsTest : public QObject {
    Q_OBJECT

    static QByteArray sample(const QString& path) {
        return QByteArray::fromStdString(files::read(WEND_SOURCE_DIR "/tests/" + path));
    }

    static QByteArray savedAs(const char* format) {
        QImage picture(40, 30, QImage::Format_RGB32);
        picture.fill(Qt::blue);
        QBuffer buffer;
        picture.save(&buffer, format);
        return buffer.data();
    }

    static QString warningsOf(const SampleProject& project) {
        QStringList found;
        for (const Problem& problem : checkProject(*project.program(), project.path("game"))) {
            if (problem.code.ends_with("-asset")) {
                found << toQt(problem.place + ": " + problem.message);
            }
        }
        return found.join('\n');
    }

private Q_SLOTS:
    void aFileIsJudgedByItsContent_data() {
        QTest::addColumn<QString>("field");
        QTest::addColumn<QByteArray>("contents");
        QTest::addColumn<QString>("warning");
        const auto row = [](const char* name, const QString& field, const QByteArray& contents, const QString& words) {
            QTest::newRow(name) << field << contents << words;
        };
        const QByteArray png = savedAs("png");
        const QByteArray webp = sample("cases/media/blink.webp");
        const QByteArray animationChunk = QByteArray::fromHex("00000008 6163544c 00000002 00000000 f38d9370");
        constexpr int afterPngHeader = 33;
        row("PNG", "image", png, "");
        row("PNG with a tail", "image", png + "tail", "");
        row("JPEG", "image", savedAs("jpeg"), "");
        row("BMP", "image", savedAs("bmp"), "");
        row("GIF", "image", sample("cases/media/blink.gif"), "");
        row("WebP", "image", sample("cases/media/blue.webp"), "");
        row("moving WebP", "image", webp, "");
        row("SVG", "image", sample("cases/media/drawing.svg"), "is an SVG drawing");
        row("PPM", "image", savedAs("ppm"), "not a picture that every player shows");
        row("empty picture", "image", {}, "not a picture that every player shows");
        row("sound as picture", "image", sample("cases/media/tone.flac"), "not a picture that every player shows");
        row("short PNG", "image", png.chopped(20), "damaged or cut short");
        row("short WebP", "image", webp.chopped(20), "damaged or cut short");
        row("moving PNG", "image", QByteArray(png).insert(afterPngHeader, animationChunk), "moves only in a browser");
        row("vast", "image",
            QByteArray::fromHex("47494638396130753075800000000000ffffff2c00000000307530750002024401003b"),
            "more than 50 million pixels");
        row("WAV", "music", sample("player/lighthouse/sounds/bell.wav"), "");
        row("Vorbis", "music", sample("player/lighthouse/sounds/sea.ogg"), "");
        row("MP3", "music", sample("cases/media/stereo.mp3"), "");
        row("Opus", "music", sample("cases/media/tone.opus"), "");
        row("FLAC", "music", sample("cases/media/tone.flac"), "");
        row("AIFF", "music", sample("cases/media/tone.aiff"), "not play in every browser");
        row("ADPCM", "music", sample("cases/media/adpcm.wav"), "not play in every browser");
        row("M4A", "music", QByteArray::fromHex("00000018") + "ftypM4A " + QByteArray(4000, '\0'),
            "not play on the desktop");
        row("picture as sound", "music", png, "not play on the desktop");
    }

    void aFileIsJudgedByItsContent() {
        QFETCH(QString, field);
        QFETCH(QByteArray, contents);
        QFETCH(QString, warning);
        const QString name = field == "image" ? "絵.png" : "音.mp3";
        const SampleProject project({}, QString(R"("%1": "%2",)").arg(field, name));
        project.write("game/" + name, contents);
        const QString found = warningsOf(project);
        if (warning.isEmpty()) {
            QCOMPARE(found, "");
        } else {
            VERIFY_TELLS(found, "locations/well/" + field + ": ");
            VERIFY_TELLS(found, name);
            VERIFY_TELLS(found, warning);
        }
    }

    void aPictureInATextIsJudgedAgainOnceItChanges() {
        const SampleProject project(R"json("intro": "![A plan](drawing.svg)", "look": {"font": "own.ttf"},)json");
        project.write("game/own.ttf", "no picture");
        QVERIFY(warningsOf(project).startsWith("intro: "));
        project.write("game/drawing.svg", sample("cases/media/blue.webp"));
        QCOMPARE(warningsOf(project), "");
    }
};

WEND_SUITE(UnfitAssetsTest)

} // namespace wend::test

#include "unfit_assets_test.moc"
