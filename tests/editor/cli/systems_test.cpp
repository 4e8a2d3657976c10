#include "tests/editor/cli/process.h"
#include "tests/support/suite.h"
#include "tests/support/systems.h"

#include <QDir>

namespace wend::test {

/// The commands behave alike on every system.
class SystemsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProjectWorksWhereverItLies_data() {
        QTest::addColumn<QString>("folder");
        QTest::newRow("several scripts") << "Игры/水車 🎲/طاحونة";
        QTest::newRow("past 260 characters") << (QString(70, 'x') + '/').repeated(5) + "mill";
    }

    void aProjectWorksWhereverItLies() {
        QFETCH(QString, folder);
        const Workspace work;
        VERIFY_SAYS(work.wend({"new", folder, "--template", "gamebook"}).out, folder.section('/', -1) + ".wend.json");
        const Finished checked = work.wend({"check", folder});
        QVERIFY2(checked.out.endsWith("no problems\n"), qPrintable(checked.out + checked.err));
        QCOMPARE(work.wend({"test", folder}).status, 0);
        const QString save = folder + "/ü.save";
        work.wend({"play", folder, "--json"}, "save " + save + '\n');
        QCOMPARE(work.wend({"play", folder, "--json", "--load", save}).status, 0);
        QCOMPARE(work.wend({"manuscript", folder, "-o", folder + "/ü.docx"}).status, 0);
        QCOMPARE(work.wend({"manuscript", folder, "--apply", folder + "/ü.docx"}).status, 0);
    }

    void streamsCarryUtf8WithBareNewlines() {
        const Workspace work;
        work.write("g.wend.json", R"({"wend": 1, "start": "é", "locations": [
            {"id": "é", "description": "Один\n\nдва", "exits": [{"id": "北", "to": "b"}]}, {"id": "b", "name": "海"}]})");
        for (const char* program : {WEND_BIN_DIR "/wend", WEND_BIN_DIR "/wend-player"}) {
            const QStringList command = QString(program).endsWith("wend") ? QStringList("play") : QStringList();
            // Ctrl+Z would end a stream that Windows took for text.
            const Finished run = work.run(program, command + QStringList{".", "--json"}, "\x1A\r\ngo 北\r\n", {});
            QCOMPARE(run.out.count('\n'), 3);
            VERIFY_SAYS(run.out.section('\n', 0, 0), "Один");
            VERIFY_SAYS(run.out.section('\n', 2, 2), "海");
            QVERIFY(!run.out.contains('\r'));
        }
        const QString prose = work.wend({"play", "."}, "1\r\n").out;
        VERIFY_SAYS(prose, "Один\n\nдва\n");
        VERIFY_SAYS(prose, "海");
        QVERIFY(work.wend({"check", "нет"}).err.endsWith("нет: there is no such file or folder\n"));
    }

    void theNameOfADeviceIsRefusedWhereItIsOne() {
        const Workspace work;
        const Finished made = work.wend({"new", "CON"});
        const Finished saved = work.wend({"play", testGame("exits"), "--json"}, "save nul.save\n");
        if (isWindows) {
            VERIFY_SAYS(made.err, "Windows allows no file or folder called \"CON\"");
            VERIFY_SAYS(saved.out, "Windows allows no file or folder called");
            QVERIFY(QDir(work.path("")).isEmpty());
        } else {
            QCOMPARE(made.status, 0);
            QVERIFY(!work.read("nul.save").isEmpty());
        }
    }
};

WEND_SUITE(SystemsTest)

} // namespace wend::test

#include "systems_test.moc"
