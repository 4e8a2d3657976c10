#include "editor/analysis/balance/odds.h"
#include "editor/analysis/replay/reasons.h"
#include "runtime/protocol/walkthrough.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <atomic>

namespace wend::test {

class EncountersTest : public QObject {
    Q_OBJECT

    const std::atomic<bool> never_ = false;

    /// Three rats of 2 health, and a protagonist with this much. Every blow does 1 and takes no dice.
    static Game nest(int health, const QString& entities = {}, const QString& actions = {}, const QString& more = {}) {
        return checkedGame(smallProject(QString(R"j("combat": {"damage": 1, "moves": ["attack"]},
            "protagonist": {"health": "health", "death": "lost", "actions": [%3]},
            "variables": [{"id": "health", "value": %1, "max": %1}, {"id": "mana", "value": 1}],
            "kinds": [{"id": "rat", "values": {"health": 2}}],
            "locations": [{"id": "hall", "actions": [{"id": "leave", "if": "destroyed(nest)", "effects": [WIN]}]}],
            "entities": [{"id": "nest", "in": "hall", "foes": [{"count": 3, "foe": "rat"}]} %2] %4)j")
                                            .arg(QString::number(health), entities, actions, more)));
    }

    static constexpr auto dog = R"(, {"id": "dog", "in": "hall", "companion": true, "values": {"health": 1}})";
    static constexpr auto potion = R"(, {"id": "potion", "in": "inventory", "portable": true, "consumable": true,
        "actions": [{"id": "drink", "on": "use", "effects": [{"do": "heal", "who": "protagonist", "amount": 9}]}]})";
    static constexpr auto blast =
        R"({"id": "blast", "combat": true, "target": "all_foes", "paid_in": "mana", "cost": %1,
        "effects": [{"do": "harm", "who": "defender", "amount": 1}]})";

    balance::Odds oddsIn(const Game& game, const std::vector<std::string>& loadout) const {
        const std::vector<balance::Odds> all = balance::oddsAgainstEachFoe(*game, loadout, 200, never_);
        return all.size() == 1 ? all.front() : throw std::runtime_error("An encounter is one fight.");
    }

private Q_SLOTS:
    void balancePlaysTheWholeEncounter() {
        // The best order leaves 3, 2, 2, 1 and 1 to strike back.
        const balance::Odds odds = oddsIn(nest(10), {});
        QCOMPARE(toQt(odds.name), "three rats");
        QCOMPARE(odds.costs, std::vector<double>(200, 9));
        QCOMPARE(oddsIn(nest(9), {}).chanceToWin(), 0.0);
    }

    void balanceUsesAbilitiesPotionsAndCompanions() {
        QCOMPARE(oddsIn(nest(9, {}, QString(blast).arg(1)), {}).costs, std::vector<double>(200, 6));
        QCOMPARE(oddsIn(nest(9, potion), {"potion"}).chanceToWin(), 1.0);
        QCOMPARE(oddsIn(nest(9, potion), {}).chanceToWin(), 0.0);
        QCOMPARE(oddsIn(nest(9, dog), {"dog"}).chanceToWin(), 1.0);
        QCOMPARE(oddsIn(nest(9, dog), {}).chanceToWin(), 0.0);
        QCOMPARE(balance::startingLoadout(*nest(9, QString(dog) + potion)),
                 (std::vector<std::string>{"dog", "potion"}));
    }

    void balancePlaysTheChosenClass() {
        const Game game = nest(9, {}, QString(blast).arg(2),
                               R"(, "classes": [{"id": "page"}, {"id": "witch", "bonus": {"mana": 1}}])");
        QCOMPARE(balance::startingLoadout(*game), std::vector<std::string>{"page"});
        QCOMPARE(oddsIn(game, {"page"}).chanceToWin(), 0.0);
        QCOMPARE(oddsIn(game, balance::startingLoadout(*game, "witch")).chanceToWin(), 1.0);
    }

    void theProverFindsJustTheWinsThatThereAre_data() {
        QTest::addColumn<int>("health");
        QTest::addColumn<QString>("entities");
        QTest::addColumn<QString>("actions");
        QTest::addColumn<bool>("isWinnable");
        QTest::newRow("just enough health") << 10 << "" << "" << true;
        QTest::newRow("one too little") << 9 << "" << "" << false;
        QTest::newRow("an ability") << 7 << "" << QString(blast).arg(1) << true;
        QTest::newRow("an ability is too little") << 6 << "" << QString(blast).arg(1) << false;
        QTest::newRow("an ability that costs too much") << 9 << "" << QString(blast).arg(2) << false;
        QTest::newRow("a companion") << 6 << dog << "" << true;
    }

    void theProverFindsJustTheWinsThatThereAre() {
        QFETCH(int, health);
        QFETCH(QString, entities);
        QFETCH(QString, actions);
        QFETCH(bool, isWinnable);
        const Game game = nest(health, entities, actions);
        const prover::Report report = prover::prove(game, {});
        QVERIFY(report.isComplete);
        QCOMPARE(report.winnable, isWinnable ? prover::Verdict::Yes : prover::Verdict::No);
        if (isWinnable) {
            // Neither the copies nor what they are made from count as out of reach.
            QCOMPARE(joinedPlaces(report.unreached), "");
            const QString walkthrough =
                joinedLines(report.endings.front().walkthrough).replace(", ", "\n") + "\nexpect ending won\n";
            QVERIFY(!runWalkthrough(game, Walkthrough::parse(toStd(walkthrough))));
        }
    }

    void theProverFollowsAStatThroughACallAndACheck() {
        const QString members = R"("variables": [{"id": "wits", "value": 0}, {"id": "might", "value": 0}],
            "routines": [{"id": "train", "parameters": [{"id": "skill", "type": "stat"}],
                "effects": [{"do": "add", "value": 1, "target": "skill"}]}],
            "locations": [{"id": "hall", "actions": [
                {"id": "study", "once": true, "effects": [{"do": "call", "routine": "train", "with": {"skill": "%1"}}]},
                {"id": "try", "effects": [{"do": "check", "stat": "wits", "difficulty": 13, "then": [WIN], "else": [LOSE]}]}]}])";
        QCOMPARE(prover::prove(checkedGame(smallProject(members.arg("wits"))), {}).winnable, prover::Verdict::Yes);
        QCOMPARE(prover::prove(checkedGame(smallProject(members.arg("might"))), {}).winnable, prover::Verdict::No);
    }

    void theProverWinsAnEncounterAsOftenAsItComesBack_data() {
        QTest::addColumn<QString>("repeats");
        QTest::addColumn<bool>("isWinnable");
        QTest::newRow("once") << "false" << false;
        QTest::newRow("again and again") << "true" << true;
    }

    void theProverWinsAnEncounterAsOftenAsItComesBack() {
        QFETCH(QString, repeats);
        QFETCH(bool, isWinnable);
        const Game game = checkedGame(smallProject(QString(R"("combat": {"damage": 1},
            "variables": [{"id": "tails", "max": 9}, {"id": "wins", "max": 9}],
            "kinds": [{"id": "rat", "values": {"health": 2}, "loot": [{"item": "tails"}]}],
            "locations": [{"id": "hall", "actions": [{"id": "leave", "if": "tails == 6 and wins == 3", "effects": [WIN]},
                {"id": "hunt", "effects": [{"do": "fight", "entity": "nest",
                                            "then": [{"do": "add", "value": 1, "target": "wins"}]}]}]}],
            "entities": [{"id": "nest", "foes": [{"count": 2, "foe": "rat"}], "repeats": %1}])")
                                                       .arg(repeats)));
        const prover::Report report = prover::prove(game, {});
        QCOMPARE(report.winnable, isWinnable ? prover::Verdict::Yes : prover::Verdict::No);
        QCOMPARE(balance::oddsAgainstEachFoe(*game, {}, 1, never_).size(), 1U);
    }

    void whyNotSpeaksAsTheAuthorWrote() {
        Session session(checkedGame(smallProject(R"j("variables": [{"id": "might", "value": 2}],
            "statuses": [{"id": "weak", "unit": "turns", "bonus": {"might": -1}}],
            "setup": [{"do": "inflict", "status": "weak", "who": "protagonist"}],
            "kinds": [{"id": "rat", "values": {"health": 1}, "loot": [{"item": "tail"}]}],
            "locations": [{"id": "hall", "actions": [{"id": "lift", "if": "might >= 2 and has(tail)"}]}],
            "entities": [{"id": "tail"}, {"id": "nest", "in": "hall", "foes": [{"count": 2, "foe": "rat"}]}])j")));
        const std::vector<playtest::Reason> reasons = playtest::reasonsAgainstMove(session, "do hall lift");
        QCOMPARE(reasons.at(0).words(), "needs “might is at least 2”, but might is 1");
        QCOMPARE(reasons.at(1).words(), "needs “tail is carried”, but tail is nowhere");
        QCOMPARE(reasons.at(1).resources.size(), 3U);
        session.perform("fight nest");
        session.set("nest_rat_1.health", "0");
        session.perform("defend");
        QCOMPARE(playtest::reasonsAgainstMove(session, "do protagonist attack_1").at(0).words(),
                 "the first rat has fallen");
    }

    void whyNotNamesTheCostAndTheStatus() {
        Session session(nest(9, {}, QString(blast).arg(2) + R"(, {"id": "spit", "combat": true, "if": "cursed"})",
                             R"(, "statuses": [{"id": "cursed"}])"));
        session.perform("fight nest");
        QCOMPARE(playtest::reasonsAgainstMove(session, "do protagonist blast").back().words(),
                 "needs “mana is at least 2”, but mana is 1");
        QCOMPARE(playtest::reasonsAgainstMove(session, "do protagonist spit_at_1").back().words(),
                 "needs “cursed is true”");
    }
};

WEND_SUITE(EncountersTest)

} // namespace wend::test

#include "encounters_test.moc"
