#include "tests/editor/cli/process.h"
#include "tests/support/suite.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QScopeGuard>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>
#endif

namespace wend::test {

class PlayCommandTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playsByNumbersWrappedAndWithNoColourInAPipe() {
        const Finished run = Workspace().wend({"play", testGame("cloak-of-darkness")}, "2\n2\n2\n1\n1\n3\n2\n");
        QCOMPARE(run.status, 0);
        VERIFY_SAYS(run.out, "\n 1. South\n 2. West\n");
        VERIFY_SAYS(run.out, "You hang it up.");
        QVERIFY(!run.out.contains('\x1b'));
        for (const QString& line : run.out.split('\n')) {
            QVERIFY2(line.size() <= 40, qPrintable(line));
        }
    }

    void undoesSavesAndLoads() {
        const Workspace work;
        const QString game = testGame("cloak-of-darkness");
        const Finished first = work.wend({"play", game}, "1\nUndo\n2\ndrop cloak\nsave\n99\nquit\n1\n");
        VERIFY_SAYS(first.out, "(Undo: South)");
        VERIFY_SAYS(first.out, "There is no choice 99.");
        const Finished second = work.wend({"play", game}, "load\ni\nu\ni\n");
        VERIFY_SAYS(second.out, "Cloakroom\n");
        VERIFY_SAYS(second.out, "You are carrying nothing.");
        VERIFY_SAYS(second.out, "Inventory\n 1. Velvet cloak (in use)");
    }

    void setsTypographyAndWaitsAtAPause() {
        const Workspace work;
        const QString description = "- tea\n- eggs\n\n> Dear A,\n> come.\n\n![A mill](m.png \"Dusk\")\n"
                                    "[[See->https://example.org]]{pause}Later.";
        const QJsonArray exits{QJsonObject{{"id", "again"}, {"to", "a"}}};
        const QJsonArray locations{QJsonObject{{"id", "a"}, {"description", description}, {"exits", exits}}};
        work.write("a.wend.json",
                   QJsonDocument(QJsonObject{{"wend", 2}, {"start", "a"}, {"locations", locations}}).toJson());
        const QString held = work.wend({"play", "a.wend.json"}).out;
        VERIFY_SAYS(held, "\n• tea\n• eggs\n\n    Dear A,\n    come.\n\n[A mill] Dusk\n\nSee <https://example.org>\n\n "
                          "1. Continue\n");
        QVERIFY(!held.contains("Later") && !held.contains("Again"));
        const QString read = work.wend({"play", "a.wend.json"}, "\n").out;
        VERIFY_SAYS(read, "Later.\n\n 1. Again");
    }

    void yesOrNoIsChosenByNumber() {
        const Workspace work;
        work.write(
            "a.wend.json",
            R"({"wend": 1, "start": "a", "variables": [{"id": "ok", "value": false, "name": "Ready", "show": true}],
            "locations": [{"id": "a", "actions": [{"id": "ask", "effects": [{"do": "ask", "target": "ok", "text": "Well?"}]}]}]})");
        const Finished run = work.wend({"play", "a.wend.json"}, "1\n1\n");
        VERIFY_SAYS(run.out, " 1. Yes\n 2. No\n");
        QVERIFY2(run.out.contains("Ready yes", Qt::CaseInsensitive), qPrintable(run.out));
    }

    void keepsToTheLimitOfUndo() {
        const Workspace work;
        work.write(
            "a.wend.json",
            R"({"wend": 1, "start": "a", "undo_limit": 1, "locations": [{"id": "a", "actions": [{"id": "wait"}]}]})");
        const Finished run = work.wend({"play", "a.wend.json"}, "1\n1\nu\nu\n");
        QCOMPARE(run.out.count("(Undo"), 1);
        VERIFY_SAYS(run.out, "no further");
    }

    void savingOverwritesOnlySaves() {
        const Workspace work;
        work.write("notes.txt", "Keep me.");
        const Finished run = work.wend({"play", testGame("exits")}, "save notes.txt\nsave a\nsave a\n");
        QCOMPARE(work.read("notes.txt"), "Keep me.");
        QCOMPARE(run.out.count("The game is saved."), 2);
    }

    void aLinkKeepsItsNumberAndLookDescribesAgain() {
        const Workspace work;
        work.write(
            "a.wend.json",
            R"({"wend": 1, "start": "a", "locations": [{"id": "b", "description": "Inside."},)"
            R"({"id": "a", "description": "A [[crack->b]].", "exits": [{"id": "in", "to": "b", "listed": false}],)"
            R"("actions": [{"id": "wait"}]}]})");
        VERIFY_SAYS(work.wend({"play", "."}, "2\n1\n").out, "Inside.");
        QCOMPARE(work.wend({"play", "."}, "2\nlook\n").out.count("A crack."), 2);
    }

    void anAnswerIsNotTakenForACommand() {
        const Finished run = Workspace().wend({"play", testGame("questions")}, "1\nquit\n/undo\n");
        VERIFY_SAYS(run.out, "Welcome, quit.");
        QCOMPARE(run.out.count("Your name?"), 2);
    }

    void aGameCannotDriveTheTerminal() {
        const Workspace work;
        work.write("a.wend.json",
                   R"({"wend": 1, "start": "a", "locations": [{"id": "a", "description": "x\u001bcy"}]})");
        VERIFY_SAYS(work.wend({"play", "."}).out, "x\uFFFDcy");
    }

    void theProtocolRepeatsWithASeedAndResumesFromASave() {
        const Workspace work;
        const auto speak = [&](const QStringList& options, const QString& lines) {
            return work.wend(QStringList{"play", testGame("chance"), "--json"} + options, lines)
                .out.split('\n', Qt::SkipEmptyParts);
        };
        const QString ask = "eval random(1, 1000000)";
        const QStringList first = speak({"--seed", "5"}, "do protagonist throw\nsave a.save\nnonsense\n" + ask);
        QCOMPARE(first.size(), 5);
        QVERIFY(QJsonDocument::fromJson(first[3].toUtf8())["error"].isString());
        QCOMPARE(speak({"--seed", "5"}, "do protagonist throw\n" + ask).last(), first.last());
        QVERIFY(speak({"--seed", "6"}, "do protagonist throw\n" + ask).last() != first.last());
        QCOMPARE(speak({"--load", "a.save"}, ask).last(), first.last());
    }

    void theProtocolAnswersBeforeItsInputEnds() {
        QProcess game;
        game.start(WEND_BIN_DIR "/wend", {"play", testGame("exits"), "--json"});
        const auto location = [&] {
            for (bool alive = true; alive && !game.canReadLine();) {
                alive = game.waitForReadyRead(120'000);
            }
            return QJsonDocument::fromJson(game.readLine())["location"].toString();
        };
        QCOMPARE(location(), "hall");
        game.write("go north\n");
        QCOMPARE(location(), "yard");
        game.closeWriteChannel();
        QVERIFY(game.waitForFinished(120'000));
        QCOMPARE(game.exitCode(), 0);
    }

    void aPageIsReadByTypingItsName() {
        const Finished run = Workspace().wend({"play", testGame("journal")}, "talk oda\njournal\nCHARACTER\n1\n");
        VERIFY_SAYS(run.out.simplified(), "Journal ● · Character");
        VERIFY_SAYS(run.out, "○ Ask at the inn");
        VERIFY_SAYS(run.out, "  Health 10 / 10\n");
        VERIFY_SAYS(run.out, "Done: Ask at the inn");
        const Finished spoken = Workspace().wend({"play", testGame("journal"), "--json"}, "page @codex\n");
        VERIFY_SAYS(spoken.out, R"("pages":[{"id":"@character","title":"Character"})");
        VERIFY_SAYS(spoken.out, "A village on");
    }

    void showsBothSidesOfAnEncounterAndTurnsToAFoe() {
        const Finished run = Workspace().wend({"play", testGame("encounters")}, "go north\nfight band\n9\n1\n");
        VERIFY_SAYS(run.out, "Firebolt [3 Mana · all foes]");
        VERIFY_SAYS(run.out,
                    "Against you\n  First goblin 6 / 6\n  Second goblin 6 / 6\n  Third goblin 2 / 6 · Your target");
        VERIFY_SAYS(run.out, "With you\n  Wren 14 / 20");
    }

    void showsTheTimeAndRetriesFromACheckpoint() {
        VERIFY_SAYS(Workspace().wend({"play", testGame("clock")}).out, "Day 1, afternoon · gold 5");
        const Finished run = Workspace().wend({"play", testGame("trophies")}, "1\n2\nretry\n3\nendings\n");
        VERIFY_SAYS(run.out, "2 / 2");
    }

    void onlyAReaderAtATerminalKeepsAchievements() {
#ifdef Q_OS_LINUX
        const Workspace work;
        const int keyboard = posix_openpt(O_RDWR | O_NOCTTY);
        QVERIFY(keyboard >= 0 && grantpt(keyboard) == 0 && unlockpt(keyboard) == 0);
        const int terminal = open(ptsname(keyboard), O_RDWR | O_NOCTTY);
        const auto closing = qScopeGuard([&] {
            close(terminal);
            close(keyboard);
        });
        const auto play = [&](bool isAtTerminal, const QByteArray& lines, const QStringList& options = {}) {
            QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
            environment.insert("HOME", work.path("home"));
            environment.insert("XDG_DATA_HOME", work.path("data"));
            QProcess process;
            process.setProcessEnvironment(environment);
            if (isAtTerminal) {
                process.setChildProcessModifier([terminal] { dup2(terminal, STDIN_FILENO); });
            }
            process.start(WEND_BIN_DIR "/wend", QStringList{"play", testGame("trophies")} + options);
            // Ctrl+D ends a terminal's input.
            const QByteArray keys = lines + '\x04';
            const bool isSent = (isAtTerminal ? write(keyboard, keys.data(), keys.size()) : process.write(lines)) > 0;
            process.closeWriteChannel();
            return isSent && process.waitForFinished() ? QString(process.readAllStandardOutput()) : QString();
        };
        const QByteArray earning = "go on\ndo bridge peer\ndo bridge crawl\n";
        VERIFY_SAYS(play(false, earning), "A head for heights");
        VERIFY_SAYS(play(true, earning, {"--json"}), "A head for heights");
        QVERIFY(!QDir(work.path("data")).exists());

        VERIFY_SAYS(play(true, earning), "A head for heights");
        const QString later = play(true, "achievements\nendings\n");
        VERIFY_SAYS(later, "✓ A head for heights");
        VERIFY_SAYS(later, "✓ Across");
        VERIFY_SAYS(play(false, "achievements\n"), "○ A head for heights");
#else
        QSKIP("It needs a pseudo-terminal, and a data folder that the environment can move.");
#endif
    }
};

WEND_SUITE(PlayCommandTest)

} // namespace wend::test

#include "play_command_test.moc"
