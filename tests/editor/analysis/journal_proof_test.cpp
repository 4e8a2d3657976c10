#include "editor/analysis/replay/reasons.h"
#include "tests/editor/analysis/oracle/oracle.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QTemporaryDir>

#include <random>

namespace wend::test {

class JournalProofTest : public QObject {
    Q_OBJECT

    static QString fileOf(const QString& game) {
        return WEND_SOURCE_DIR "/tests/games/" + game + '/' + game + ".wend.json";
    }

    static QByteArray outputOf(const QStringList& arguments) {
        QProcess process;
        process.start(WEND_BIN_DIR "/wend", arguments);
        process.waitForFinished(120'000);
        return process.readAllStandardOutput() + process.readAllStandardError();
    }

    /// A quest, classes, a clock and a schedule, wired at random. The third day ends it, so its states can be counted.
    static std::string wiredAtRandom(std::uint32_t seed) {
        std::mt19937 random(seed);
        const auto oneOf = [&](const QStringList& options) {
            return options[static_cast<int>(random() % options.size())];
        };
        const auto condition = [&] {
            return oneOf({"true", "active(q)", "done(q)", "not failed(q)", "done(q.a)", "playing(one)",
                          "present(guard)", "daytime() == 'night'", "hour() < 12", "day() == 2", "might > 1",
                          "unlocked(lore)", "visits(hall) == 1"});
        };
        const auto effect = [&] {
            return oneOf({R"({"do": "start_quest", "quest": "q"})", R"({"do": "complete", "quest": "q.a"})",
                          R"({"do": "complete", "quest": "q.b"})", R"({"do": "fail_quest", "quest": "q"})",
                          R"({"do": "unlock", "entry": "lore"})", R"({"do": "wait", "hours": 12})",
                          R"({"do": "wait_until", "time": "night"})"});
        };
        QString members =
            R"("clock": {"minutes": 720, "only_travel": FLAG, "starts": 1,
                      "dawn": 0, "morning": 1, "afternoon": 2, "dusk": 3, "night": 13},
            "creation": {"raised": ["might", "wits"], "points": 1},
            "variables": [{"id": "might", "value": 1}, {"id": "wits"}], "codex": [{"id": "lore"}],
            "classes": [{"id": "one", "effects": [DO]}, {"id": "two", "effects": [FIRST]}],
            "quests": [{"id": "q", "objectives": [{"id": "a"}, {"id": "b", "optional": FLAG}], "effects": [DO]}],
            "rules": [{"id": "late", "if": "day() > 2", "effects": [LOSE]}],
            "entities": [{"id": "guard", "schedule": {"morning": "yard", "night": "hall"}}],
            "locations": [
                {"id": "hall", "exits": [{"id": "out", "to": "yard", "if": "IF"}],
                 "actions": [{"id": "in", "on": "enter", "if": "IF", "effects": [DO]}, {"id": "x", "if": "IF", "effects": [DO]}]},
                {"id": "yard", "exits": [{"id": "back", "to": "hall"}],
                 "actions": [{"id": "y", "if": "IF", "effects": [DO]}, {"id": "win", "if": "IF and IF", "effects": [WIN]}]}])";
        const auto fill = [&](const QString& blank, const auto& pick) {
            for (qsizetype at = members.indexOf(blank); at >= 0; at = members.indexOf(blank)) {
                members.replace(at, blank.size(), pick());
            }
        };
        fill("FLAG", [&] { return oneOf({"true", "false"}); });
        fill("FIRST", [&] { return oneOf({"", R"({"do": "travel", "to": "yard"})"}); });
        fill("IF", condition);
        fill("DO", effect);
        return smallProject(members);
    }

private Q_SLOTS:
    void theProverAgreesWithAPlainSearch() {
        constexpr std::uint32_t games = 60;
        std::uint32_t winnable = 0;
        for (std::uint32_t seed = 1; seed <= games; ++seed) {
            const Game game = checkedGame(wiredAtRandom(seed));
            // The oracle takes numbers above 3 to be alike, so the only hours here are 1 and 13.
            const Truth truth = truthOf(*game, 20'000).value_or(Truth());
            const prover::Report report = prover::prove(game, {});
            const QByteArray which = "seed " + QByteArray::number(seed);
            QVERIFY2(truth.states > 0 && report.isComplete, which);
            QVERIFY2((report.winnable == prover::Verdict::Yes) == truth.isWinnable, which);
            QVERIFY2(report.deadEnds.empty() == (truth.isWinnable && truth.losses.empty()), which);
            for (const GamePlace& place : report.unreached) {
                QVERIFY2(truth.unreached.contains(place.text()), which + ' ' + place.text().c_str());
            }
            winnable += truth.isWinnable ? 1 : 0;
        }
        QVERIFY(winnable > 5 && winnable < games - 5);
    }

    void provesGamesThatUseThem_data() {
        QTest::addColumn<QString>("game");
        QTest::addColumn<bool>("hasDeadEnd");
        QTest::newRow("a quest that can fail") << "journal" << true;
        QTest::newRow("an ending for each class") << "creation" << false;
        QTest::newRow("days without end") << "clock" << false;
        QTest::newRow("chapters and achievements") << "trophies" << false;
        QTest::newRow("a key as loot") << "loot" << false;
    }

    void provesGamesThatUseThem() {
        QFETCH(QString, game);
        QFETCH(bool, hasDeadEnd);
        const QJsonObject report = QJsonDocument::fromJson(outputOf({"prove", fileOf(game), "--json"})).object();
        QCOMPARE(report["complete"], true);
        QCOMPARE(report["winnable"], "yes");
        QCOMPARE(!report["dead_ends"].toArray().isEmpty(), hasDeadEnd);
        QCOMPARE(report["unreached"], QJsonArray());
        for (const auto& ending : report["endings"].toArray()) {
            QCOMPARE(ending.toObject()["reachable"], "yes");
        }
    }

    void whyNotSpeaksOfTheQuestAndOfTheTime() {
        const auto reason = [](const QString& game, std::string_view move) {
            return playtest::reasonsAgainstMove(Session(checkedGame(files::read(fileOf(game)))), move).back().words();
        };
        QCOMPARE(reason("journal", "do inn home"), "needs “The missing tithe is completed”");
        QCOMPARE(reason("clock", "do square slip"), "needs “the day is at least 2”, but the day is 1");
    }

    void whatNoEffectEverGivesIsAWarning() {
        QTemporaryDir folder;
        files::write(folder.filePath("game.wend.json"), smallProject(R"("locations": [{"id": "hall", "actions": [
            {"id": "a", "effects": [{"do": "complete", "quest": "q.first"}, WIN]}, {"id": "b", "effects": [LOSE]}]}],
            "quests": [{"id": "q", "objectives": [{"id": "first"}, {"id": "second"}]}, {"id": "idle"}],
            "codex": [{"id": "known", "known": true}, {"id": "lore"}], "achievements": [{"id": "feat"}])"));
        QStringList places;
        for (const QString& line : QString::fromUtf8(outputOf({"check", folder.path()})).split('\n')) {
            if (line.contains("No effect")) {
                places << line.section(": ", 1, 1);
            }
        }
        QCOMPARE(places, (QStringList{"quests/q/objectives/second", "quests/idle", "codex/lore", "achievements/feat"}));
    }
};

WEND_SUITE(JournalProofTest)

} // namespace wend::test

#include "journal_proof_test.moc"
