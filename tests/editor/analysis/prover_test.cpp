#include "runtime/protocol/walkthrough.h"
#include "tests/editor/analysis/houses/house.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

namespace wend::test {

using prover::Report;
using prover::Verdict;

class ProverTest : public QObject {
    Q_OBJECT

    /// The time is ample, so that no verdict depends on the machine; the memory ends a search that has no end.
    static prover::Options patient() {
        prover::Options options;
        options.seconds = 500;
        options.megabytes = 4;
        options.smallGame = 2000;
        return options;
    }
    static Report proved(const QString& members, const prover::Options& options = patient()) {
        return prover::prove(checkedGame(smallProject(members)), options);
    }

private Q_SLOTS:
    void aKeyLeftAboveADrop() {
        const Report report = proved(chuteGame);
        QVERIFY(report.isComplete && report.showsFault());
        QCOMPARE(joinedLines(report.endings[0].walkthrough), "take key, go down, do pit open");
        QCOMPARE(report.endings[1].reachable, Verdict::No);
        QCOMPARE(report.deadEnds.size(), 1U);
        QVERIFY(report.deadEnds[0].isStuck);
        QCOMPARE(joinedLines(report.deadEnds[0].walkthrough), "go down");
        QCOMPARE(toQt(report.deadEnds[0].why),
                 "There is no way back to Hall. \"Open the hatch\" in Pit needs the brass key, "
                 "which is in Hall, out of reach.");
    }

    void anIntendedDeadEndIsNoFault() {
        const Report report =
            proved(QString(chuteGame).replace(R"("to": "pit")", R"("to": "pit", "tags": ["intended_dead_end"])"));
        QVERIFY(report.deadEnds.at(0).isIntended && !report.showsFault());
    }

    void eitherOfTwoKeysWillDo() {
        const Report report = proved(R"("locations": [{"id": "hall", "exits": [{"id": "down", "to": "pit"}]},
            {"id": "pit", "actions": [{"id": "a", "with": "key", "effects": [WIN]}, {"id": "b", "with": "bar", "effects": [WIN]}]}],
            "entities": [{"id": "key", "in": "hall", "portable": true}, {"id": "bar", "in": "hall", "portable": true}])");
        QCOMPARE(joinedLines(report.deadEnds.at(0).walkthrough), "go down");
    }

    void goldSpentOnTheWrongThing() {
        const Report report = proved(R"("variables": [{"id": "gold", "value": 5}],
            "locations": [{"id": "hall", "actions": [{"id": "quit", "effects": [LOSE]},
                {"id": "cake", "once": true, "effects": [{"do": "add", "target": "gold", "value": -1}]},
                {"id": "ferry", "if": "gold >= 5", "effects": [WIN]}]}])");
        QCOMPARE(report.deadEnds.size(), 1U);
        QVERIFY(!report.deadEnds[0].isStuck && !report.showsFault());
        QCOMPARE(toQt(report.deadEnds[0].why), "\"ferry\" in hall needs \"gold is at least 5\", but gold is 4.");
    }

    void aReasonHoldsNoFormula_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("need");
        QTest::newRow("a thing's flag") << "lamp.lit"
                                        << "\"head lamp · lit is true\", and nothing within reach makes it so.";
        QTest::newRow("a variable") << "not dark" << "\"Darkness is false\", and nothing within reach makes it so.";
        QTest::newRow("only the clause that fails")
            << "has(lamp) and lamp.oil > 0" << "\"head lamp · oil is more than 0\", but head lamp · oil is 0.";
        QTest::newRow("either of two") << "lamp.lit or not dark"
                                       << "\"head lamp · lit is true or Darkness is false\", but head lamp · lit is "
                                          "false and Darkness is true.";
    }

    void aReasonHoldsNoFormula() {
        QFETCH(QString, condition);
        QFETCH(QString, need);
        const Report report = proved(QString(R"("variables": [{"id": "dark", "name": "Darkness", "value": false}],
            "entities": [{"id": "lamp", "name": "head lamp", "in": "inventory", "values": {"lit": true, "oil": 1}},
                         {"id": "wick", "in": "hall"}],
            "locations": [{"id": "hall", "actions": [{"id": "read", "if": "NEED", "effects": [WIN]},
                {"id": "snuff", "once": true, "effects": [{"do": "set", "target": "lamp.lit", "value": false},
                    {"do": "set", "target": "lamp.oil", "value": 0}, {"do": "set", "target": "dark", "value": true},
                    {"do": "destroy", "entity": "wick"}]}]}])")
                                         .replace("NEED", condition));
        QCOMPARE(toQt(report.deadEnds.at(0).why), "\"read\" in hall needs " + need + " Now the wick is gone for good.");
    }

    void aVisitThatCanNoLongerBeMadeIsSaidInWords() {
        const Report report = proved(R"j("locations": [
            {"id": "hall", "exits": [{"id": "over", "to": "bridge"}, {"id": "down", "to": "pit"}]},
            {"id": "bridge", "name": "Old bridge", "exits": [{"id": "back", "to": "hall"}]},
            {"id": "pit", "actions": [{"id": "tell", "if": "visits(bridge) > 0", "effects": [WIN]}]}])j");
        const QString why = toQt(report.deadEnds.at(0).why);
        QVERIFY2(why.contains("needs \"Old bridge has been visited\""), qPrintable(why));
    }

    void movesThatOnlyWasteTimeAreOneDeadEnd() {
        const Report report = proved(R"("rules": [{"id": "boom", "if": "turn >= 3", "effects": [LOSE]}],
            "locations": [{"id": "hall", "exits": [{"id": "on", "to": "yard"}], "actions": [{"id": "hum"}, {"id": "sing"}]},
                          {"id": "yard", "actions": [{"id": "leave", "effects": [WIN]}]}])");
        QCOMPARE(report.deadEnds.size(), 1U);
        QCOMPARE(report.deadEnds[0].causes.size(), 2U);
        QVERIFY(report.deadEnds[0].why.starts_with("Time has run out"));
    }

    void aMoveThatStartsACountdownIsADeadEndOfItsOwn() {
        const Report report = proved(R"("rules": [{"id": "boom", "if": "turn >= 9", "effects": [LOSE]}],
            "locations": [{"id": "hall", "exits": [{"id": "on", "to": "yard"}], "actions": [{"id": "hum"},
                    {"id": "drink", "once": true, "effects": [{"do": "after", "turns": 2, "effects": [LOSE]}]}]},
                {"id": "yard", "exits": [{"id": "on", "to": "gate"}]}, {"id": "gate", "actions": [{"id": "leave", "effects": [WIN]}]}])");
        QCOMPARE(report.deadEnds.size(), 2U);
        QCOMPARE(joinedLines(report.deadEnds[0].walkthrough), "do hall drink");
        QVERIFY(!report.deadEnds[0].isTooLate && report.deadEnds[1].isTooLate);
    }

    void listsWhatNobodyCanReach() {
        const Report report = proved(R"("variables": [{"id": "lit", "value": false}],
            "locations": [{"id": "hall", "exits": [{"id": "up", "to": "attic", "if": "lit"}],
                           "actions": [{"id": "go", "effects": [WIN]}, {"id": "read", "if": "lit"}]}, {"id": "attic"}],
            "entities": [{"id": "owl", "in": "attic"}, {"id": "cook", "in": "hall", "dialogue": "chat"}],
            "dialogues": [{"id": "chat", "nodes": [{"id": "hello", "choices": [{"id": "owl", "if": "lit", "to": "secret"}, {"id": "bye"}]},
                                                   {"id": "secret"}]}])");
        QCOMPARE(joinedPlaces(report.unreached), "locations/attic, entities/owl, locations/hall/actions/read, "
                                                 "dialogues/chat/nodes/hello/choices/owl, dialogues/chat/nodes/secret");
    }

    void anErrorInATextUndoesTheMoveAndSoTheWin() {
        const Report report = proved(R"("variables": [{"id": "guests", "value": 0}],
            "locations": [{"id": "hall", "actions": [{"id": "share", "text": "{6 / guests} each.", "effects": [WIN]}]}])");
        QCOMPARE(report.winnable, Verdict::No);
        QCOMPARE(toQt(report.errors.at(0).place.text()), "locations/hall/actions/share/text");
        QCOMPARE(toQt(report.errors[0].message), "This divides by zero.");
        QCOMPARE(joinedLines(report.errors[0].walkthrough), "do hall share");
    }

    void anErrorInTheOpeningIsReported() {
        const Report report =
            proved(R"("variables": [{"id": "share"}], "setup": [{"do": "set", "target": "share", "value": "1 / share"}],
            "locations": [{"id": "hall", "actions": [{"id": "go", "effects": [WIN]}]}])");
        QCOMPARE(toQt(report.errors.at(0).place.text()), "setup/0/value");
        QCOMPARE(report.winnable, Verdict::Unknown);
    }

    void aTextThatFailsOnlyAtTimesRulesNothingOut() {
        const Report report = proved(R"("variables": [{"id": "zero"}],
            "routines": [{"id": "odd", "text": "{cycle {1 / zero}|fine}"}],
            "locations": [{"id": "hall", "actions": [{"id": "go", "text": "{odd}", "effects": [WIN]}]}])");
        QVERIFY(!report.isComplete);
        QCOMPARE(report.winnable, Verdict::Unknown);
    }

    void diceAreBranches() {
        const Report report = proved(R"("locations": [{"id": "hall", "actions": [{"id": "throw", "effects": [
            {"do": "if", "if": "roll(9, 6) == 54", "then": [WIN]}, {"do": "if", "if": "roll(2, 6) > 12", "then": [LOSE]}]}]}])");
        QVERIFY(report.isComplete);
        QCOMPARE(joinedLines(report.endings[0].walkthrough), "dice 6 6 6 6 6 6 6 6 6, do hall throw");
        QCOMPARE(report.endings[1].reachable, Verdict::No);
    }

    void tooManyRollsMeanUnknown() {
        const Report report = proved(R"("locations": [{"id": "hall", "actions": [{"id": "throw", "effects": [
            {"do": "if", "if": "random(1, 1000000) == 123457", "then": [WIN]}]}]}])");
        QCOMPARE(report.winnable, Verdict::Unknown);
        QVERIFY(report.deadEnds.empty());
    }

    void answersAreTriedOnEachSide() {
        const QString game =
            R"("variables": [{"id": "age"}, {"id": "word", "value": ""}], "locations": [{"id": "hall", "actions": [
            {"id": "ask", "effects": [{"do": "ask", "target": "age"}, {"do": "ask", "target": "word"}]},
            {"id": "pass", "if": "TEST and word == 'swordfish'", "effects": [WIN]}]}])";
        const Report between = proved(QString(game).replace("TEST", "age > 7 and age < 8"));
        QVERIFY(between.isComplete);
        QCOMPARE(joinedLines(between.endings[0].walkthrough),
                 "do hall ask, answer 7.5, answer swordfish, do hall pass");
        QCOMPARE(proved(QString(game).replace("TEST", "age > 8 and age < 7")).winnable, Verdict::No);

        const Report worked = proved(QString(game).replace("TEST", "age * age == 169"));
        QCOMPARE(worked.winnable, Verdict::Unknown);
        QVERIFY(joinedLines(worked.assumptions).contains("may miss a case"));
    }

    void numbersAndLettersAreAsInPlay_data() {
        QTest::addColumn<QString>("variable");
        QTest::addColumn<QString>("effect");
        QTest::addColumn<QString>("condition");
        QTest::newRow("a sum of constants") << "0.3" << R"("do": "set", "value": 0.3)" << "x == 0.1 + 0.2";
        QTest::newRow("a sum in a range") << "0.3" << R"("do": "set", "value": 0.3)" << "x - 0.1 - 0.1 >= 0.1";
        QTest::newRow("a capped counter") << "0" << R"("do": "add", "value": 0.33333333333334)" << "x == 1";
        QTest::newRow("an answer like a thousand") << "0" << R"("do": "ask")" << "x == 1.125";
        QTest::newRow("a composed accent") << R"("e\u0301")" << R"("do": "set", "value": "x")" << R"(x == '\u00e9')";
    }
    void numbersAndLettersAreAsInPlay() {
        QFETCH(QString, variable);
        QFETCH(QString, effect);
        QFETCH(QString, condition);
        const QString game =
            R"("language": "de", "variables": [{"id": "x", "value": %1}], "locations": [{"id": "hall", "actions": [
            {"id": "change", "effects": [{%2, "target": "x"}]}, {"id": "pass", "if": "%3", "effects": [WIN]}]}])";
        const Report report = proved(game.arg(variable, effect, condition));
        QCOMPARE(report.winnable, Verdict::Yes);
        QVERIFY(report.isComplete && report.unreached.empty());
        // The relaxed game, which is asked first here, must not rule it out either.
        QCOMPARE(prover::findWalkthrough(checkedGame(smallProject(game.arg(variable, effect, condition))),
                                         GamePlace("locations/hall/actions/pass"))
                     .exists,
                 Verdict::Yes);
    }

    void aCounterThatOnlyGrowsIsCapped() {
        const Report report = proved(R"("variables": [{"id": "knocks"}], "locations": [{"id": "hall", "actions": [
            {"id": "knock", "effects": [{"do": "add", "target": "knocks", "value": 2}]},
            {"id": "enter", "if": "knocks == 6 and turn % 2 == 0", "effects": [WIN]}, {"id": "wait"}]}])");
        QVERIFY(report.isComplete && report.states < 20);
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(report.deadEnds.at(0).walkthrough.size(), 4U);
    }

    void deadEndsAreSoughtAmongDropsWithAReason() {
        const QString game = QString(chuteGame).replace(R"("in": "hall")", R"("in": "inventory")");
        QVERIFY(proved(game).deadEnds.empty());
        prover::Options options = patient();
        options.allowsAnyDrop = true;
        QCOMPARE(joinedLines(proved(game, options).deadEnds.at(0).walkthrough), "drop key, go down");
        const Report squeezed = proved(R"json("entities": [{"id": "pack", "in": "inventory", "portable": true}],
            "locations": [{"id": "hall", "actions": [{"id": "squeeze", "if": "not has(pack)", "effects": [WIN]}]}])json");
        QCOMPARE(joinedLines(squeezed.endings[0].walkthrough), "drop pack, do hall squeeze");
    }

    void aWinThatNeedsADropIsFound_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("walkthrough");
        QTest::newRow("a guard refuses a sword") << R"json("locations": [{"id": "hall"}],
            "entities": [{"id": "sword", "portable": true, "in": "inventory"}, {"id": "guard", "in": "hall", "dialogue": "d"}],
            "dialogues": [{"id": "d", "nodes": [{"id": "halt", "next": [{"if": "has(sword)", "to": "no"}, {"to": "yes"}]},
                                                {"id": "no"}, {"id": "yes", "effects": [WIN]}]}])json"
                                                 << "drop sword, talk guard";
        QTest::newRow("a thing must be taken twice") << R"("variables": [{"id": "n"}],
            "locations": [{"id": "hall", "actions": [{"id": "win", "if": "n >= 2", "effects": [WIN]}]}],
            "entities": [{"id": "rock", "portable": true, "in": "hall", "actions": [
                {"id": "t", "on": "take", "effects": [{"do": "add", "target": "n", "value": 1}]}]}])"
                                                     << "take rock, drop rock, take rock, do hall win";
        QTest::newRow("only a drop passes time") << R"("locations": [{"id": "hall"}],
            "setup": [{"do": "after", "turns": 3, "effects": [WIN]}],
            "entities": [{"id": "rock", "portable": true, "in": "inventory"}])"
                                                 << "drop rock, take rock, drop rock";
    }
    void aWinThatNeedsADropIsFound() {
        QFETCH(QString, members);
        QFETCH(QString, walkthrough);
        const Report report = proved(members);
        QVERIFY(report.isComplete && report.deadEnds.empty() && report.unreached.empty());
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(joinedLines(report.endings[0].walkthrough), walkthrough);
    }

    void aPositionThatADropSavesIsNoDeadEnd() {
        // Whoever comes down at an odd turn has to let one pass, and can do so only with the rock.
        const Report report =
            proved(R"("entities": [{"id": "rock", "portable": true, "in": "inventory"}], "locations": [
            {"id": "hall", "exits": [{"id": "down", "to": "pit"}], "actions": [{"id": "hum"}]},
            {"id": "pit", "actions": [{"id": "leap", "if": "turn % 2 == 0", "effects": [WIN]}]}])");
        QVERIFY(report.isComplete);
        QCOMPARE(report.deadEnds.size(), 1U);
        QVERIFY(joinedLines(report.deadEnds[0].walkthrough).contains("drop rock"));
    }

    void whatADropMightChangeIsUnknownUntilThatIsTried() {
        // Lifting the rock counts up for ever, so no search that may drop it comes to an end.
        const Report report = proved(R"("variables": [{"id": "a"}, {"id": "b"}],
            "locations": [{"id": "hall", "actions": [{"id": "odd", "if": "a - b == 1", "effects": [WIN]}]}],
            "entities": [{"id": "rock", "portable": true, "in": "hall", "actions": [{"id": "t", "on": "take", "effects": [
                {"do": "add", "target": "a", "value": 4}, {"do": "add", "target": "b", "value": 2}]}]}])");
        QCOMPARE(report.winnable, Verdict::Unknown);
        QVERIFY(!report.isComplete && report.deadEnds.empty() && report.unreached.empty());
        QVERIFY(joinedLines(report.limits).contains("by dropping things"));
    }

    void aRouteMayNeedADrop() {
        const Game game = checkedGame(smallProject(R"("locations": [{"id": "hall"}, {"id": "cell"}],
            "setup": [{"do": "after", "turns": 1, "effects": [{"do": "travel", "to": "cell"}]}],
            "entities": [{"id": "rock", "portable": true, "in": "inventory"}])"));
        QCOMPARE(joinedLines(prover::findWalkthrough(game, GamePlace("locations/cell")).walkthrough), "drop rock");
    }

    void underALoadLimitAPlayerMayPlanAhead() {
        // The cave can be entered once, and whatever is dropped there is lost.
        const Report report = proved(R"("protagonist": {"capacity": 1}, "variables": [{"id": "paid", "value": false}],
            "entities": [{"id": "key", "in": "inventory", "portable": true}, {"id": "gem", "in": "cave", "portable": true}],
            "locations": [{"id": "cave", "exits": [{"id": "out", "to": "hall"}]},
                {"id": "hall", "exits": [{"id": "in", "to": "cave", "if": "visits(cave) == 0"}], "actions": [
                    {"id": "pay", "with": "gem", "effects": [{"do": "set", "target": "paid", "value": true}]},
                    {"id": "leave", "with": "key", "if": "paid", "effects": [WIN]}]}])");
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(toQt(report.endings[0].walkthrough.front()), "drop key");
    }

    void withNoEndingsAPlaceOfRestIsOne() {
        const Report report = prover::prove(checkedGame(R"({"wend": 1, "start": "a", "locations": [
            {"id": "a", "exits": [{"id": "on", "to": "home"}, {"id": "off", "to": "loop"}]}, {"id": "home"},
            {"id": "loop", "exits": [{"id": "again", "to": "loop"}]}]})"));
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(joinedLines(report.deadEnds.at(0).walkthrough), "go off");
    }

    void anEndlessGameIsUnknownUnlessAnArgumentSettlesIt() {
        const Report report = proved(R"("variables": [{"id": "a"}, {"id": "b"}], "locations": [{"id": "attic"},
            {"id": "hall", "actions": [{"id": "x", "effects": [{"do": "add", "target": "a", "value": 2}]},
            {"id": "y", "effects": [{"do": "add", "target": "b", "value": 2}]},
            {"id": "odd", "if": "a - b == 1", "effects": [WIN]}, {"id": "low", "if": "a < 0", "effects": [LOSE]}]}])");
        QVERIFY(!report.isComplete && !report.showsFault());
        QCOMPARE(report.winnable, Verdict::Unknown);
        QCOMPARE(report.endings[1].reachable, Verdict::No);
        QCOMPARE(joinedPlaces(report.unreached), "locations/attic, locations/hall/actions/low");
        QCOMPARE(joinedPlaces(report.undecided), "locations/hall/actions/odd");
        QCOMPARE(joinedLines(report.limits), "The memory ran out.");
    }

    void largeHouses_data() {
        QTest::addColumn<int>("locks");
        QTest::addColumn<int>("flaw");
        for (int row = 0; row < 9; ++row) {
            QTest::addRow("%d %d", row / 3, row % 3) << row / 3 << row % 3;
        }
    }
    void largeHouses() {
        QFETCH(int, locks);
        QFETCH(int, flaw);
        const House house{100,
                          30,
                          static_cast<House::Locks>(locks),
                          static_cast<House::Flaw>(flaw),
                          false,
                          static_cast<std::uint32_t>(locks * 3 + flaw)};
        const Report report = prover::prove(checkedGame(houseProject(house)), patient());
        QVERIFY(report.isComplete);
        QCOMPARE(report.winnable, house.flaw == House::Flaw::Sealed ? Verdict::No : Verdict::Yes);
        QCOMPARE(report.deadEnds.size(), house.flaw == House::Flaw::None ? 0U : 1U);
        QVERIFY(house.flaw != House::Flaw::Chute || report.deadEnds[0].walkthrough.back() == "go down");
    }

    void aHouseTooLargeToSearchGetsAGuidedSearch() {
        std::atomic<bool> cancelled = false;
        prover::Options options = patient();
        options.megabytes = 200;
        options.cancelled = &cancelled;
        options.onFindings = [&](const Report& early) {
            cancelled = early.winnable == Verdict::Yes && !early.deadEnds.empty();
        };
        const Report report =
            prover::prove(checkedGame(houseProject({40, 14, House::Locks::Keys, House::Flaw::Chute, true})), options);
        QVERIFY(!report.isComplete);
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(toQt(report.deadEnds.at(0).walkthrough.back()), "go down");
    }

    void aFightIsFactoredAndItsDeadEndsStayVisible() {
        // With the shield up, the player is safe and stuck.
        const QString game = R"json("protagonist": {"health": "health", "death": "lost"},
            "variables": [{"id": "health", "value": 40}, {"id": "shut", "value": false}],
            "combat": {"damage": "when(shut, 0, roll(1, 2))", "moves": ["attack"]},
            "locations": [{"id": "hall"}],
            "rules": [{"id": "cheer", "if": "destroyed(troll)", "effects": [WIN]}],
            "entities": [{"id": "troll", "in": "hall", "fights": true, "values": {"health": 40}, "actions": [
                {"id": "shield", "if": "self.health == 1", "effects": [{"do": "set", "target": "shut", "value": true}]},
                {"id": "gloat", "if": "self.health == 2", "effects": [{"do": "set", "target": "health", "value": "1 / (self.health - 2)"}]}]}])json";
        prover::Options options = patient();
        options.smallGame = 10;
        options.threads = 1;
        const Report report = proved(game, options);
        QVERIFY(report.isComplete);
        QCOMPARE(report.winnable, Verdict::Yes);
        QCOMPARE(toQt(report.errors.at(0).walkthrough.back()), "do troll gloat");
        QVERIFY(report.deadEnds.at(0).isStuck);
        QCOMPARE(toQt(report.deadEnds[0].walkthrough.back()), "do troll shield");
        QCOMPARE(toQt(report.deadEnds.at(1).walkthrough.back()), "attack");
    }

    void theNumberOfThreadsMakesNoDifference() {
        const Game game = checkedGame(houseProject({14, 5, House::Locks::Keys, House::Flaw::Chute}));
        prover::Options options = patient();
        options.reduces = false;
        options.megabytes = 200;
        const auto reportWith = [&](unsigned threads) {
            options.threads = threads;
            Report report = prover::prove(game, options);
            report.seconds = 0;
            return report;
        };
        const Report alone = reportWith(1);
        QVERIFY(alone.isComplete && alone.states > 1000);
        QCOMPARE(toQt(compactJson(toJson(reportWith(3)))), toQt(compactJson(toJson(alone))));
    }

    void findsBothEndingsOfTheMillAndCanBeCancelled() {
        std::atomic<bool> cancelled = false;
        prover::Options options = patient();
        options.cancelled = &cancelled;
        options.onFindings = [&](const Report& early) {
            cancelled = early.endings[0].reachable == Verdict::Yes && early.endings[1].reachable == Verdict::Yes;
        };
        const Report report = prover::prove(millGame(), options);
        QCOMPARE(toQt(report.limits.at(0)), "The search was cancelled.");
        for (const prover::EndingFinding& ending : report.endings) {
            const QString text =
                joinedLines(ending.walkthrough).replace(", ", "\n") + "\nexpect ending " + toQt(ending.id);
            QVERIFY(!runWalkthrough(millGame(), Walkthrough::parse(toStd(text))));
        }
    }

    void findsARouteToAPlace() {
        const Game game = checkedGame(smallProject(chuteGame));
        QCOMPARE(joinedLines(prover::findWalkthrough(game, GamePlace("locations/pit")).walkthrough), "go down");
        QCOMPARE(joinedLines(prover::findWalkthrough(game, GamePlace("locations/pit/actions/open")).walkthrough),
                 "take key, go down, do pit open");
        const Game sealed =
            checkedGame(smallProject(QString(chuteGame).replace(R"("in": "hall")", R"("in": "nowhere")")));
        QCOMPARE(prover::findWalkthrough(sealed, GamePlace("entities/key")).exists, Verdict::No);
    }
};

WEND_SUITE(ProverTest)

} // namespace wend::test

#include "prover_test.moc"
