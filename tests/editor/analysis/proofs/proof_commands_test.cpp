#include "player/support/files/files.h"
#include "tests/support/suite.h"
#include "tests/support/vault_game.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>
#include <QTest>

namespace wend::test {

class ProofCommandsTest : public QObject {
    Q_OBJECT

    QTemporaryDir folder_;
    QString out_;
    QString err_;

    /// Gives the exit status.
    int run(const QString& command, const QByteArray& members, const QStringList& options = {}) {
        const QString file = folder_.filePath("game.wend.json");
        files::write(file, (R"({"wend": 2, )" + members + '}').toStdString());
        QProcess process;
        process.start(WEND_BIN_DIR "/wend", QStringList{command, file} + options);
        process.waitForFinished(120'000);
        out_ = QString::fromUtf8(process.readAllStandardOutput());
        err_ = QString::fromUtf8(process.readAllStandardError());
        return process.exitStatus() == QProcess::NormalExit ? process.exitCode() : -1;
    }

    int exportGame(const QByteArray& members) {
        return run("export", members, {"--target", "linux", "-o", folder_.filePath("out")});
    }

    static QByteArray mended() { return vaultGame().replace(R"("do": "destroy", "entity": "key")", R"("do": "say")"); }

private Q_SLOTS:
    void proveGivesEachClaimAVerdict() {
        const QByteArray claims =
            R"x(, "claims": [{"id": "lives", "if": "slain"}, {"id": "sane", "if": "slain and not slain"},
            {"id": "mortal", "if": "slain", "must": "stay possible"}, {"id": "vague"}])x";
        QCOMPARE(run("prove", mended() + claims, {"--json"}), 1);
        const QJsonValue results = QJsonDocument::fromJson(out_.toUtf8())["claims"];
        QCOMPARE(results[0]["holds"], "no");
        QCOMPARE(results[0]["walkthrough"], QJsonArray{"do hall slay"});
        QCOMPARE(results[1]["holds"], "yes");
        QCOMPARE(results[2]["holds"], "yes");
        QCOMPARE(results[3]["holds"], "unknown");
        QCOMPARE(run("prove", mended() + claims), 1);
        QVERIFY2(out_.contains("lives (must never happen): broken.") && out_.contains("      do hall slay\n") &&
                     out_.contains("mortal (must stay possible): proved"),
                 qPrintable(out_));
    }

    void onlyABrokenClaimFailsTheCommand() {
        QCOMPARE(
            run("prove", mended() + R"(, "claims": [{"id": "sane", "if": "slain and not slain"}, {"id": "vague"}])"),
            0);
    }

    void exportMentionsWhatItFindsAndLeavesClaimsOut() {
        QCOMPARE(exportGame(vaultGame() + R"(, "claims": [{"id": "lives", "name": "SECRET", "if": "slain"}])"), 0);
        QVERIFY2(out_.contains("The story has a dead end. Claims: 0 proved, 1 broken"), qPrintable(out_));
        QVERIFY2(err_.contains(R"(locations/hall/actions/give: warning: "Give it away" is a dead end.)") &&
                     err_.contains("claims/lives/if: warning:"),
                 qPrintable(err_));
        const QString published = toQt(files::read(folder_.filePath("out/game/game.wend.json")));
        QVERIFY(published.contains("locket") && !published.contains("SECRET") && !published.contains("claims"));

        QCOMPARE(exportGame(mended()), 0);
        QVERIFY2(out_.contains("No choice can make this game unwinnable"), qPrintable(out_));
        QCOMPARE(exportGame(vaultGame().replace(R"("win")", R"("neutral")")), 0);
        QVERIFY2(out_.startsWith("Exported.") && !err_.contains("dead end"), qPrintable(out_ + err_));
    }
};

WEND_SUITE(ProofCommandsTest)

} // namespace wend::test

#include "proof_commands_test.moc"
