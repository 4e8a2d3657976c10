#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

namespace wend::test {

class ProveCommandTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString out_;
    QString err_;

    /// Gives the exit status.
    int run(const QString& members, const QStringList& options = {}) {
        files::write(folder_.filePath("game.wend.json"), smallProject(members));
        QProcess process;
        process.start(WEND_BIN_DIR "/wend", QStringList{"prove", folder_.path()} + options);
        process.waitForFinished(120'000);
        out_ = QString::fromUtf8(process.readAllStandardOutput());
        err_ = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

private Q_SLOTS:
    void printsTheReportAsJson() {
        QCOMPARE(run(chuteGame, {"--json"}), 1);
        const QJsonObject report = QJsonDocument::fromJson(out_.toUtf8()).object();
        QCOMPARE(report["complete"], true);
        QCOMPARE(report["winnable"], "yes");
        QCOMPARE(report["endings"][0]["walkthrough"], (QJsonArray{"take key", "go down", "do pit open"}));
        QCOMPARE(report["endings"][1]["reachable"], "no");
        QCOMPARE(report["dead_ends"][0]["kind"], "stuck");
        QCOMPARE(report["unreached"], QJsonArray());
        QCOMPARE(report["errors"], QJsonArray());
        QVERIFY(report["assumptions"][0].toString().contains("may drop anything"));
    }

    void anOptionLiftsTheAssumptionOnDropping() {
        const QString game = QString(chuteGame).replace(R"("in": "hall")", R"("in": "inventory")");
        QCOMPARE(run(game), 0);
        QVERIFY2(out_.contains("can be won") && out_.contains("No dead ends"), qPrintable(out_));
        QCOMPARE(run(game, {"--any-drop"}), 1);
        QVERIFY2(out_.contains("stuck after \"Jump\"") && !out_.contains("gives a reason"), qPrintable(out_));
    }

    void refusesBadLimitsAndBrokenGames() {
        QCOMPARE(run(chuteGame, {"--time", "soon"}), 2);
        QVERIFY2(err_.contains("--time") && err_.contains("soon"), qPrintable(err_));
        QCOMPARE(run(chuteGame, {"--memory", "0"}), 2);
        QCOMPARE(run(QString(chuteGame).replace(R"("to": "pit")", R"("to": "pot")")), 1);
        QVERIFY2(err_.contains("locations/hall/exits/down/to"), qPrintable(err_));
    }
};

WEND_SUITE(ProveCommandTest)

} // namespace wend::test

#include "prove_command_test.moc"
