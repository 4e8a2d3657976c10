#include "player/support/files/files.h"
#include "tests/support/suite.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QRandomGenerator>
#include <QTemporaryDir>
#include <QTest>
#include <QThread>

using namespace wend;

class KillsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// `wend format` saves as the editor does, and `wend play` as the players do.
    void aKillWhileSavingLeavesTheOldFileOrTheNew_data() {
        QTest::addColumn<bool>("isPlayersSave");
        QTest::newRow("a project") << false;
        QTest::newRow("a player's save") << true;
    }

    void aKillWhileSavingLeavesTheOldFileOrTheNew() {
        QFETCH(bool, isPlayersSave);
        const QTemporaryDir folder;
        const QString project = folder.filePath("g.wend.json");
        const QString target = isPlayersSave ? folder.filePath("g.save") : project;
        const std::string game = "{\"wend\": 1, \"start\": \"a\", \"locations\": [{\"id\": \"a\", \"exits\": [{\"id\": "
                                 "\"on\", \"to\": \"a\"}]}], \"notes\": \"" +
                                 std::string(500'000, 'x') + "\"}";
        files::write(project, game);
        const auto save = [&](const QByteArray& moves, qint64 killAfterMicroseconds) {
            QProcess wend;
            wend.start(WEND_BIN_DIR "/wend", isPlayersSave ? QStringList{"play", project, "--json", "--seed", "1"}
                                                           : QStringList{"format", project});
            wend.write(moves + "save " + target.toUtf8() + '\n');
            wend.waitForBytesWritten();
            wend.closeWriteChannel();
            if (killAfterMicroseconds >= 0) {
                QThread::usleep(killAfterMicroseconds);
                wend.kill();
            }
            wend.waitForFinished();
        };
        if (isPlayersSave) {
            save({}, -1);
        }
        const std::string before = files::read(target);
        QElapsedTimer clock;
        clock.start();
        save("go on\n", -1);
        const std::string after = files::read(target);
        QVERIFY(after != before);

        // The moment of the kill hunts for the one at which the file changes, whatever the machine's speed.
        double moment = static_cast<double>(clock.nsecsElapsed()) / 1000;
        QRandomGenerator dice(7);
        int finished = 0;
        constexpr int kills = 200;
        for (int round = 0; round < kills; ++round) {
            files::write(target, before);
            save("go on\n", qRound64(moment * (0.9 + 0.2 * dice.generateDouble())));
            const std::string now = files::read(target);
            QVERIFY(now == before || now == after);
            finished += now == after ? 1 : 0;
            moment *= now == after ? 0.9 : 1.1;
        }
        QVERIFY2(finished > 0 && finished < kills, "The kills did not fall on both sides of the save.");
    }
};

WEND_SUITE(KillsTest)

#include "kills_test.moc"
