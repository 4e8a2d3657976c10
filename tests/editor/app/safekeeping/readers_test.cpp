#include "player/support/files/files.h"
#include "tests/fuzz/readers.h"
#include "tests/support/suite.h"

#include <QDirIterator>
#include <QRandomGenerator>
#include <QStringEncoder>
#include <QTest>

using namespace wend;

/// Replays what the fuzzer starts from and what it has found, and a few seeded mutations of each. An input's own name
/// says what must come of it: "sound" is read and "refused" is refused. A finding of the fuzzer may be either.
class ReadersTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyReaderHasAnInputToReadAndOneToRefuse() {
        const QFileInfoList readers =
            QDir(WEND_SOURCE_DIR "/tests/fuzz/inputs").entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot);
        QVERIFY(!readers.isEmpty());
        for (const QFileInfo& reader : readers) {
            const QDir inputs(reader.filePath());
            QVERIFY2(inputs.exists("sound") && inputs.exists("refused"), qPrintable(reader.fileName()));
        }
    }

    void trophiesAreReadInAnyEncodingUpToTheirLimit() {
        const std::string earned = R"({"earned": ["wet"]})";
        const QByteArray wide = QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(toQt(earned));
        QVERIFY(test::feedReader("trophies", wide.toStdString()));
        QVERIFY(!test::feedReader("trophies", earned + std::string(4U << 20U, ' ')));
    }

    void damagedInputIsReadOrRefused_data() {
        QTest::addColumn<QString>("path");
        for (QDirIterator file(WEND_SOURCE_DIR "/tests/fuzz/inputs", QDir::Files, QDirIterator::Subdirectories);
             file.hasNext();) {
            const QString path = file.next();
            QTest::newRow(qPrintable(path.section('/', -2))) << path;
        }
    }

    void damagedInputIsReadOrRefused() {
        QFETCH(QString, path);
        const std::string reader = path.section('/', -2, -2).toStdString();
        const std::string bytes = files::read(path);
        QRandomGenerator dice(1);
        const auto somewhere = [&] {
            return static_cast<std::size_t>(dice.bounded(static_cast<int>(bytes.size()) + 1));
        };
        std::string input = bytes;
        try {
            const bool isRead = test::feedReader(reader, input);
            const QString name = QFileInfo(path).fileName();
            if (name.startsWith("sound") || name.startsWith("refused")) {
                QCOMPARE(isRead, name.startsWith("sound"));
            }
            for (int round = 0; round < 150; ++round) {
                input = std::string(bytes).replace(somewhere(), dice.bounded(6),
                                                   bytes.substr(somewhere(), dice.bounded(6)));
                test::feedReader(reader, input);
            }
        } catch (const std::exception& fault) {
            QFAIL((fault.what() + ("\n" + input)).c_str());
        }
    }
};

WEND_SUITE(ReadersTest)

#include "readers_test.moc"
