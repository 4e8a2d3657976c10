#include "tests/editor/cli/process.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace wend::test {

class CommandsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void everyTemplateMakesASoundProject() {
        const Workspace work;
        const QStringList lines = work.wend({"new", "--list"}).out.split('\n', Qt::SkipEmptyParts);
        QVERIFY(lines.size() >= 2);
        for (const QString& line : lines) {
            const QString name = line.section(' ', 0, 0);
            QCOMPARE(work.wend({"new", name, "--template", name}).status, 0);
            QCOMPARE(work.wend({"check", name}).status, 0);
            QCOMPARE(work.wend({"test", name}).status, 0);
            const QString made = work.read(name + '/' + name + ".wend.json");
            QCOMPARE(work.wend({"format", name}).status, 0);
            QCOMPARE(work.wend({"new", name}).status, 2);
            QCOMPARE(work.read(name + '/' + name + ".wend.json"), made);
        }
    }

    void anUnusableCallOrFileGivesStatus2_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("chek") << "Did you mean \"check\"?";
        QTest::newRow("check") << "Usage: wend check";
        QTest::newRow("check two/a.wend.json --fast") << "fast";
        QTest::newRow("check missing") << "missing";
        QTest::newRow("check two") << "a.wend.json";
        QTest::newRow("format bad.wend.json") << "bad.wend.json: line 2, column 1";
        QTest::newRow("new game --template none") << "none";
        QTest::newRow("test two/a.wend.json missing.walk") << "missing.walk";
        QTest::newRow("play two/a.wend.json --seed x") << "seed";
        QTest::newRow("play two/a.wend.json --load bad.wend.json") << "bad.wend.json: the save is damaged";
    }

    void anUnusableCallOrFileGivesStatus2() {
        QFETCH(QString, message);
        const Workspace work;
        work.write("bad.wend.json", "{\"wend\": 1,\n}");
        work.write("two/a.wend.json", R"({"wend": 1, "start": "a", "locations": [{"id": "a"}]})");
        work.write("two/b.wend.json", "{}");
        const Finished run = work.wend(QString(QTest::currentDataTag()).split(' '));
        QCOMPARE(run.status, 2);
        QCOMPARE(run.out, "");
        VERIFY_SAYS(run.err, message);
    }

    void aGameWithErrorsGivesStatus1ButCanBeFormatted() {
        const Workspace work;
        work.write("a.wend.json",
                   R"({"wend": 1, "start": "a", "locations": [{"id": "a", "exits": [{"id": "n", "to": "b"}]}]})");
        for (const char* command : {"check", "test", "play"}) {
            const Finished run = work.wend({command, "."});
            QCOMPARE(run.status, 1);
            VERIFY_SAYS(run.err, "a.wend.json: locations/a/exits/n/to: error: ");
        }
        const QJsonDocument report = QJsonDocument::fromJson(work.wend({"check", ".", "--json"}).out.toUtf8());
        QCOMPARE(report["problems"][0]["severity"].toString(), "error");
        QCOMPARE(report["problems"][0]["place"].toString(), "locations/a/exits/n/to");
        QCOMPARE(work.wend({"format", "."}).status, 0);
        VERIFY_SAYS(work.read("a.wend.json"), "\n          \"to\": \"b\"\n");
    }

    void warningsAreNoFailure() {
        const Finished run = Workspace().wend({"check", testGame("chance")});
        QCOMPARE(run.status, 0);
        VERIFY_SAYS(run.err, "warning: The file \"pictures/die.png\"");
    }

    void testReplaysWalkthroughs() {
        const Workspace work;
        const Finished all = work.wend({"test", testGame("cloak-of-darkness")});
        QCOMPARE(all.status, 0);
        VERIFY_SAYS(all.out, "2 of 2 walkthroughs passed");
        work.write("wrong.walk", "go south\nexpect score == 1\n");
        const Finished one = work.wend({"test", testGame("cloak-of-darkness"), "wrong.walk"});
        QCOMPARE(one.status, 1);
        VERIFY_SAYS(one.err, "wrong.walk:2: expected score == 1, but score is 0");
    }
};

WEND_SUITE(CommandsTest)

} // namespace wend::test

#include "commands_test.moc"
