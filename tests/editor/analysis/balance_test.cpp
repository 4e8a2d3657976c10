#include "editor/analysis/balance/odds.h"
#include "editor/analysis/balance/random_play.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

namespace wend::test {

class BalanceTest : public QObject {
    Q_OBJECT

    const std::atomic<bool> never_ = false;

    /// Each blow hits half the time for 1, and the sword makes the protagonist's hit for 2.
    const QString duel_ = R"("protagonist": {"health": "health", "death": "lost"}, "slots": [{"id": "hand"}],
        "variables": [{"id": "health", "value": 1}, {"id": "attack", "value": 1}],
        "combat": {"damage": "(roll(1, 2) - 1) * attacker.attack", "moves": ["attack"]},
        "locations": [{"id": "hall"}, {"id": "den"}],
        "entities": [{"id": "rat", "in": "den", "fights": true, "values": {"health": 2, "attack": 1}},
                     {"id": "sword", "in": "den", "portable": true, "slot": "hand", "bonus": {"attack": 1}}])";

    const QString bite_ =
        R"({"id": "bite", "on": "fight", "effects": [{"do": "inflict", "status": "sick", "who": "protagonist"}]})";

private Q_SLOTS:
    void oddsMatchTheSums() {
        const Game game = checkedGame(smallProject(duel_));
        QCOMPARE(balance::provisionsOf(*game).size(), 1U);
        QCOMPARE(toQt(balance::provisionsOf(*game).front().id), "sword");
        // Whoever strikes first lands the first hit two times in three, and the other one time in three.
        const balance::Odds armed = balance::oddsAgainstEachFoe(*game, {"sword"}, 3000, never_).at(0);
        QVERIFY2(std::abs(armed.chanceToWin() - 2.0 / 3) < 0.03, qPrintable(QString::number(armed.chanceToWin())));
        const balance::Odds bare = balance::oddsAgainstEachFoe(*game, {}, 3000, never_).at(0);
        QVERIFY2(std::abs(bare.chanceToWin() - 2.0 / 9) < 0.03, qPrintable(QString::number(bare.chanceToWin())));
    }

    void aWinCostsTheHealthThatIsLost() {
        const Game game = checkedGame(smallProject(QString(duel_)
                                                       .replace("(roll(1, 2) - 1) * ", "")
                                                       .replace(R"("health", "value": 1)", R"("health", "value": 9)")));
        const balance::Odds odds = balance::oddsAgainstEachFoe(*game, {}, 10, never_).at(0);
        QCOMPARE(odds.costs, std::vector<double>(10, 1));
        QCOMPARE(odds.health, 9.0);
    }

    void aPlayerWithNoHealthGetsNoOdds() {
        const Game game = checkedGame(smallProject(QString(duel_).replace(R"("health": "health", )", "")));
        const balance::Odds odds = balance::oddsAgainstEachFoe(*game, {}, 10, never_).at(0);
        QCOMPARE(odds.fights, 0);
        QVERIFY(toQt(odds.obstacle).contains("no health"));
    }

    void defendsCuresAndFleesWhereThatPays_data() {
        QTest::addColumn<QString>("combat");
        QTest::addColumn<QString>("more");
        QTest::addColumn<int>("wins");
        QTest::addColumn<int>("flights");
        const QString herb = R"(, "actions": [{"id": "herb", "combat": true, "once": true,
            "effects": [{"do": "cure", "status": "sick", "who": "protagonist"}]}])";
        const QString sickly = R"j("damage": "when(attacker == protagonist, 1, 0)", "moves": ["attack"])j";
        QTest::newRow("only a blow after a defence gets through")
            << R"j("damage": "when(attacker == protagonist, when(braced(), 3, 0), 0)")j" << "" << 10 << 0;
        QTest::newRow("the sickness kills") << sickly << "" << 0 << 0;
        QTest::newRow("unless it is cured") << sickly << herb << 10 << 0;
        QTest::newRow("a hopeless fight") << R"("damage": 1, "flee": true)" << "" << 0 << 10;
        QTest::newRow("with no way out") << R"("damage": 1, "flee": false)" << "" << 0 << 0;
    }

    void defendsCuresAndFleesWhereThatPays() {
        QFETCH(QString, combat);
        QFETCH(QString, more);
        QFETCH(int, wins);
        QFETCH(int, flights);
        const Game game = checkedGame(smallProject(QString(R"("combat": {%1},
            "protagonist": {"health": "health", "death": "lost" %2}, "variables": [{"id": "health", "value": 5}],
            "statuses": [{"id": "sick", "lasts": 9, "damage": 2}], "locations": [{"id": "hall"}],
            "entities": [{"id": "rat", "in": "hall", "fights": true, "values": {"health": 6}, "actions": [%3]}])")
                                                       .arg(combat, more, combat.contains("moves") ? bite_ : "")));
        const balance::Odds odds = balance::oddsAgainstEachFoe(*game, {}, 10, never_).at(0);
        QCOMPARE(std::ssize(odds.costs), wins);
        QCOMPARE(odds.flights, flights);
    }

    void aFormulaThatFailsIsNamed() {
        const Game game = checkedGame(smallProject(QString(duel_).replace("* attacker.attack", "/ (attack - 1)")));
        QVERIFY(toQt(balance::oddsAgainstEachFoe(*game, {}, 10, never_).at(0).obstacle).contains("divides by zero"));
    }

    void randomPlayCountsTheGamesInWhichEachIsMet() {
        const balance::Frequencies found = balance::playAtRandom(*checkedGame(smallProject(chuteGame)), {});
        // The first move is the key or the drop, and the rest is forced.
        QCOMPARE(found.games, 1000);
        QVERIFY(std::abs(found.endings[0].games - 500) < 60);
        QCOMPARE(found.endings[1].games, 0);
        QCOMPARE(found.unfinished, 1000 - found.endings[0].games);
        QCOMPARE(toQt(found.others[1].place.text()), "locations/pit");
        QCOMPARE(found.others[1].games, 1000);
    }
};

WEND_SUITE(BalanceTest)

} // namespace wend::test

#include "balance_test.moc"
