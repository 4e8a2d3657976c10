#include "runtime/format/project_format.h"
#include "runtime/model/references.h"
#include "runtime/program/program.h"
#include "runtime/wend.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

#include <cmath>
#include <string>
#include <utility>

namespace wend::test {
namespace {

/// The menu, a move to a line, with each note in brackets.
std::string menuWithNotes(const Session& session) {
    std::string lines;
    for (const MenuItem& item : session.menu()) {
        lines += item.label + (item.note.empty() ? "" : " [" + item.note + ']') + '\n';
    }
    return lines;
}

std::string firstProblemIn(std::string_view members, std::string_view hall = {}) {
    const Game game = loadGame(projectWith(members, hall));
    if (problemsOf(game).empty()) {
        return {};
    }
    const Problem& problem = problemsOf(game).front();
    return problem.code + " at " + problem.place + ": " + problem.message;
}

/// Each of so many records names the next one twice.
std::string doublingChain(int length, const std::string& record, const std::string& last) {
    std::string list;
    for (int i = 0; i < length; ++i) {
        const std::string next = 'r' + std::to_string(i + 1);
        list += toStd(toQt(record).replace("ID", 'r' + QString::number(i)).replace("NEXT", toQt(next))) + ',';
    }
    return list + replaced(last, "ID", 'r' + std::to_string(length));
}

} // namespace

class RolePlayingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aChoiceShowsItsOdds() {
        Session session = sessionOf("checks");
        // 21 of the 36 rolls are 7 or more, and 26 are 6 or more.
        VERIFY_CONTAINS(menuWithNotes(session), "Climb the wall [Might · 58%]\nStare the dog down [Presence · 58%]");
        session.perform("use gloves");
        VERIFY_CONTAINS(menuWithNotes(session), "Climb the wall [Might · 72%]");
        session.perform("talk guard");
        COMPARE_TEXT(menuWithNotes(session), "Smile [Charm · 58%]\n");
    }

    void theOddsAreThoseOfPlay_data() {
        QTest::addColumn<QString>("rules");
        QTest::addColumn<int>("sides");
        QTest::newRow("over") << R"("sides": 4, "difficulty": 11)" << 4;
        QTest::newRow("under") << R"("sides": 5, "rule": "roll_under", "difficulty": 1)" << 5;
    }

    void theOddsAreThoseOfPlay() {
        QFETCH(QString, rules);
        QFETCH(int, sides);
        Session session = sessionWith(R"("variables": [{"id": "luck", "value": 6}, {"id": "wins"}], "checks": {)" +
                                          toStd(rules) + '}',
                                      R"("actions": [{"id": "try", "effects": [{"do": "check", "stat": "luck",
                "then": [{"do": "add", "value": 1, "target": "wins"}]}]}])");
        for (int roll = 0; roll < sides * sides; ++roll) {
            session.forceDice({1 + roll / sides, 1 + roll % sides});
            session.perform("do hall try");
        }
        const double percent = std::round(100 * session.evaluate("wins").number() / (sides * sides));
        QVERIFY(percent > 0 && percent < 100);
        COMPARE_TEXT(session.screen().moves.front().note, "luck · " + std::to_string(std::lround(percent)) + '%');
    }

    void oddsThatWouldBeStaleAreLeftOut() {
        const Session session = sessionWith(R"("variables": [{"id": "luck", "value": 6}])",
                                            R"("actions": [{"id": "try", "effects": [
            {"do": "add", "value": -1, "target": "luck"}, {"do": "check", "stat": "luck"}]}])");
        COMPARE_TEXT(session.screen().moves.front().note, "");
    }

    void aTextShowsARoutineWithItsArguments() {
        const Session session = sessionWith(
            R"("variables": [{"id": "gold", "value": 3}, {"id": "friend", "value": "Ann"}], "routines": [
                {"id": "coins", "parameters": [{"id": "n"}], "text": "{n} {if n == 1}coin{else}coins{end}"},
                {"id": "owes", "parameters": [{"id": "who", "type": "text"}, {"id": "n"}],
                 "text": "{who} owes {coins with n - 1}."},
                {"id": "last", "parameters": [{"id": "n"}], "text": "{coins with n * 2}."}],
                "setup": [{"do": "call", "routine": "last", "with": {"n": "gold + 1"}}])",
            R"("description": "{owes with friend, 2} {owes with upper(friend), gold}")");
        VERIFY_CONTAINS(session.screen().passage.text, "Ann owes 1 coin. ANN owes 2 coins.");
        VERIFY_CONTAINS(session.screen().passage.text, "8 coins.");
    }

    void aCheckInARoutineTakesTheNameOfItsArgument() {
        const Session session = sessionWith(
            R"("variables": [{"id": "wits", "name": "Wits", "value": 2}], "routines": [{"id": "trial",
               "parameters": [{"id": "skill", "type": "stat"}, {"id": "height"}],
               "effects": [{"do": "check", "stat": "skill", "difficulty": "height"}]}])",
            R"("actions": [{"id": "try", "effects": [{"do": "call", "routine": "trial",
               "with": {"skill": "wits", "height": 14}}]}])");
        COMPARE_TEXT(session.screen().moves.front().note, "Wits · 3%");
    }

    void choosingATargetIsNoMove() {
        Session session = sessionOf("encounters", {"go north", "fight band"});
        VERIFY_CONTAINS(menuWithNotes(session), "Attack the first goblin\nFirebolt [3 Mana · all foes]\n"
                                                "Trip (first goblin) [Attack · 83%]\nMend (Wren) [1 Mana]\n");
        QVERIFY(!session.perform("focus band_goblin_3"));
        QCOMPARE(session.historySize(), 2U);
        // A player retells the story whenever it draws.
        session.transcript(9);
        COMPARE_TEXT(session.menu().front().label, "Attack the third goblin");
        session.perform(session.menu().front().command);
        COMPARE_TEXT(session.menu().front().label, "Attack the third goblin");
        session.perform(session.menu().front().command);
        QVERIFY(session.screen().combatants.at(2).hasFallen);
        COMPARE_TEXT(session.menu().front().label, "Attack the first goblin");
        VERIFY_CONTAINS(refusalOf([&] { session.perform("focus band_goblin_3"); }), "cannot be looked at");
    }

    void aRoundIsOneParagraphAroundWhatIsBold() {
        Session session = sessionOf("encounters", {"go north", "fight band"});
        session.forceDice({6, 6});
        session.perform("do protagonist trip_at_1");
        const Passage& passage = session.screen().passage;
        COMPARE_TEXT(passage.runsOf(passage.paragraphs.at(0)).front().text, "Attack check passed.");
        QCOMPARE(passage.paragraphs.size(), 2U);
        QCOMPARE(passage.paragraphs.back().end, passage.text.size());
        VERIFY_CONTAINS(passage.text,
                        "against 9.\n\nThe first goblin takes 9 damage. The first goblin falls. You gain");
    }

    void aCheckAfterAnotherParagraphIsNotJoinedToTheRound() {
        Session session = sessionWith(R"("combat": {"damage": 1}, "variables": [{"id": "health", "value": 9}],
            "protagonist": {"health": "health", "actions": [{"id": "feint", "combat": true, "text": "You feint.",
                "effects": [{"do": "check", "stat": "health", "difficulty": 2,
                             "then": [{"do": "harm", "who": "defender", "amount": 2}]}]}]},
            "kinds": [{"id": "imp", "values": {"health": 9}}],
            "entities": [{"id": "band", "in": "hall", "foes": [{"foe": "imp"}]}])");
        session.perform("fight band");
        session.perform("do protagonist feint_at_1");
        const Passage& passage = session.screen().passage;
        VERIFY_CONTAINS(passage.text, "You feint.\n\nHealth check passed.");
        VERIFY_CONTAINS(passage.text, "against 2.\n\nThe imp takes 2 damage. The imp");
        QCOMPARE(passage.paragraphs.size(), 3U);
    }

    void aFoesFullHealthDoesNotFollowItsHealth() {
        Session session = sessionWith(R"("combat": {"damage": 0}, "variables": [{"id": "health", "value": 9}],
            "protagonist": {"health": "health", "actions": [{"id": "feed", "combat": true,
                "effects": [{"do": "add", "target": "defender.health", "value": 3}]}]},
            "kinds": [{"id": "imp", "values": {"health": 6}}, {"id": "ogre", "values": {"health": 4, "full_health": 12}}],
            "entities": [{"id": "band", "in": "hall", "foes": [{"foe": "imp"}, {"foe": "ogre"}]}])");
        session.perform("fight band");
        session.perform("do protagonist feed_at_1");
        QCOMPARE(session.screen().combatants.at(0).health, 9.0);
        QCOMPARE(session.screen().combatants.at(0).fullHealth, 6.0);
        QCOMPARE(session.screen().combatants.at(1).fullHealth, 12.0);
    }

    void aStatusIsToldOnceInAMoveUnlessItEndedBetween() {
        const std::string sting = R"({"do": "inflict", "status": "poisoned", "who": "protagonist"})";
        const std::string cure = R"({"do": "cure", "status": "poisoned", "who": "protagonist"})";
        Session session =
            sessionWith(R"("statuses": [{"id": "poisoned", "unit": "turns", "lasts": 5}])",
                        R"("actions": [{"id": "twice", "effects": [)" + sting + ',' + sting +
                            R"(]}, {"id": "anew", "effects": [)" + sting + ',' + cure + ',' + sting + "]}]");
        for (const auto& [move, times] :
             {std::pair("do hall twice", 1), std::pair("do hall twice", 1), std::pair("do hall anew", 2)}) {
            session.perform(move);
            QCOMPARE(toQt(session.screen().passage.text).count("You are poisoned."), times);
        }
    }

    void whatIsCarriedIsNumberedFirst() {
        Session session =
            sessionWith(R"("together": true, "kinds": [{"id": "vial", "name": "potion", "portable": true}],
            "entities": [{"id": "a", "kind": "vial", "in": "hall"}, {"id": "b", "kind": "vial", "in": "hall"},
                         {"id": "c", "kind": "vial", "in": "hall"}])");
        session.perform("take c");
        COMPARE_TEXT(session.screen().inventory.at(0).name, "potion");
        COMPARE_TEXT(session.screen().here.at(0).name, "second potion");
        session.perform("take a");
        COMPARE_TEXT(session.screen().inventory.at(1).name, "second potion");
        COMPARE_TEXT(session.screen().here.at(0).name, "third potion");
    }

    void likeThingsAreToldTogetherOnlyWhereTheGameAsks() {
        const std::string rats = R"("entities": [{"id": "a", "name": "rat", "in": "hall"},
            {"id": "b", "name": "cat", "in": "hall"}, {"id": "c", "name": "rat", "in": "hall"}])";
        VERIFY_CONTAINS(sessionWith(rats).screen().passage.text, "You see a rat, a cat and a rat.");
        const Session session = sessionWith(rats + R"(, "together": true)");
        VERIFY_CONTAINS(session.screen().passage.text, "You see two rats and a cat.");
        COMPARE_TEXT(menuWithNotes(session), "first rat\ncat\nsecond rat\n");
    }

    void whatBefallsSeveralFoesIsToldOnce() {
        Session session = sessionWith(R"("combat": {"damage": 0}, "variables": [{"id": "health", "value": 9}],
            "statuses": [{"id": "burning", "lasts": 2, "damage": 1, "holds": true}],
            "protagonist": {"health": "health", "actions": [
                {"id": "blaze", "combat": true, "target": "all_foes",
                 "effects": [{"do": "inflict", "status": "burning", "who": "defender"}]},
                {"id": "douse", "combat": true, "effects": [{"do": "cure", "status": "burning", "who": "defender"}]}]},
            "kinds": [{"id": "imp", "values": {"health": 9}}, {"id": "ogre", "values": {"health": 9}}],
            "entities": [{"id": "band", "in": "hall", "foes": [{"foe": "imp", "count": 3}, {"foe": "ogre"}]}])");
        session.perform("fight band");
        COMPARE_TEXT(session.screen().chosen, "Imps and ogre: Fight");
        session.perform("do protagonist blaze");
        COMPARE_TEXT(session.screen().passage.text,
                     "The imps and the ogre are burning. The imps and the ogre cannot fight. "
                     "The imps and the ogre take 1 damage (burning).");
        session.perform("do protagonist douse_at_2");
        VERIFY_CONTAINS(session.screen().passage.text,
                        "The first imp, the third imp and the ogre take 1 damage (burning). "
                        "The first imp, the third imp and the ogre are no longer burning.");
    }

    void aStatusBonusCountsWhereverTheStatIsRead() {
        Session session = sessionWith(R"("variables": [{"id": "might", "value": 2, "max": 6, "show": true}],
            "statuses": [{"id": "blessed", "unit": "turns", "bonus": {"might": 3}}],
            "sheet": [{"id": "body", "stats": ["might"]}],
            "entities": [{"id": "ox", "in": "hall", "values": {"health": 1, "might": 7},
                          "description": "Might {self.might}."}])",
                                      R"("actions": [{"id": "lift", "if": "might >= 5", "text": "With {might}."},
            {"id": "pray", "effects": [{"do": "inflict", "status": "blessed", "who": "protagonist"},
                                       {"do": "inflict", "status": "blessed", "who": "ox"}]},
            {"id": "train", "effects": [{"do": "set", "target": "might", "value": "might + 2"}]}])");
        VERIFY_CONTAINS(refusalOf([&] { session.perform("do hall lift"); }), "not on offer");
        session.perform("do hall pray");
        VERIFY_CONTAINS(session.page("@character").text(), "might 5");
        session.perform("inspect ox");
        COMPARE_TEXT(session.screen().passage.text, "Might 10.");
        session.perform("do hall lift");
        VERIFY_CONTAINS(session.screen().passage.text, "With 5.");
        session.perform("do hall train");
        COMPARE_TEXT(session.screen().stats.front().text, "6");
        session.perform("do hall lift");
        QVERIFY(session.evaluate("might == 4 and not blessed").flag());
    }

    void healthIsNeverShownBelowNought() {
        Session session = sessionOf("statuses", {"fight boar"});
        session.set("health", "1");
        session.perform("attack");
        QCOMPARE(session.evaluate("health").number(), -2.0);
        COMPARE_TEXT(session.screen().stats.front().text, "0");
    }

    void anActionIsListedUnderACopyOfWhatItNeeds() {
        Session session = sessionOf("loot", {"fight nest", "do protagonist attack_1", "do protagonist attack_2",
                                             "do protagonist attack_3", "do protagonist attack_3",
                                             "take nest_rat_1_tail_1", "focus nest_rat_1_tail_1"});
        VERIFY_CONTAINS(menuWithNotes(session), "Cat: Feed");
        session.perform("focus nest_rat_2_tail_1");
        QVERIFY(menuWithNotes(session).find("Feed") == std::string::npos);
    }

    void aOneOffThatTheStoryHasGivenIsNotLeftAgain() {
        Session session =
            sessionWith(R"("entities": [{"id": "key"}, {"id": "box", "in": "hall", "loot": [{"item": "key"}]}])",
                        R"("actions": [{"id": "smash", "effects": [{"do": "destroy", "entity": "box"}]},
            {"id": "beg", "effects": [{"do": "move", "entity": "key", "to": "inventory"}]}])");
        session.perform("do hall smash");
        QVERIFY(session.evaluate("inside(key, hall)").flag());
        session.undo();
        session.perform("do hall beg");
        session.perform("do hall smash");
        QVERIFY(session.evaluate("has(key)").flag());
    }

    void aSaveInAFightOutlastsARenameOfTheFoe() {
        const Session before = sessionOf("encounters", {"go north", "fight band", "do protagonist attack_2"});
        model::Game game = format::readProject(projectBytes("encounters"));
        const std::string imp = "imp";
        for (const model::Collection collection : {model::Collection::Kinds, model::Collection::Entities}) {
            for (model::Record& record : game.records(collection)) {
                const std::shared_ptr<model::Element> copy = record->table().copy(*record);
                model::replaceMentions(*copy, [&](std::string_view id) { return id == "goblin" ? &imp : nullptr; });
                if (copy->id == "goblin") {
                    copy->was = {std::exchange(copy->id, imp)};
                }
                record = copy;
            }
        }
        Session after(Program::compile(game));
        after.load(before.save());
        QCOMPARE(after.screen().mode, Mode::Combat);
        QCOMPARE(after.evaluate("band_imp_2.health").number(), 2.0);
    }

    void aMistakeHasItsPlace_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        const QString calling = R"("variables": [{"id": "gold"}], "routines": [{"id": "pay", "parameters":
            [{"id": "amount", "type": "%1"}]}], "setup": [{"do": "call", "routine": "pay", "with": {%2}}])";
        QTest::newRow("missing") << calling.arg("number", "") << "bad-parameter at setup/0/with/amount";
        QTest::newRow("misspelt") << calling.arg("number", R"("amont": 1)")
                                  << R"(setup/0/with/amont: "amont" is no parameter of "pay". Did you mean "amount"?)";
        QTest::newRow("type") << calling.arg("entity", R"("amount": 1)") << "type at setup/0/with/amount";
        QTest::newRow("no stat") << calling.arg("stat", R"("amount": "gold + 1")") << "takes a stat";
        const QString showing = R"("routines": [{"id": "pay", "parameters": [{"id": "n"}], "text": "%1"}])";
        QTest::newRow("shown without") << showing.arg("{pay}") << "bad-parameter at routines/pay/text";
        QTest::newRow("shown with too many") << showing.arg("{pay with 1, 2}") << "one value for each";
        QTest::newRow("shown with a wrong type") << showing.arg("{pay with true}") << "type at routines/pay/text";
        QTest::newRow("shown with dice") << showing.arg("{pay with roll(1, 6)}") << "dice at routines/pay/text";
        QTest::newRow("no routine") << showing.arg("{n with 1}") << "is no routine";
        QTest::newRow("shows itself") << showing.arg("{pay with n}") << "too-large at routines/pay/text";
        QTest::newRow("taken") << R"("routines": [{"id": "pay", "parameters": [{"id": "hall"}]}])"
                               << "bad-parameter at routines/pay/parameters/hall/id";
        QTest::newRow("changed") << R"("routines": [{"id": "pay", "parameters": [{"id": "n"}],
            "effects": [{"do": "set", "target": "n", "value": 1}]}])"
                                 << "cannot be changed";
        QTest::newRow("calls itself") << R"("routines": [{"id": "pay", "parameters": [{"id": "n"}],
            "effects": [{"do": "call", "routine": "pay", "with": {"n": "n"}}]}])"
                                      << "cycle at routines/pay/effects/0/routine";
        QTest::newRow("circle") << R"("formulas": [{"id": "a", "if": "b"}, {"id": "b", "if": "not a"}])"
                                << "cycle at formulas/b/if: This goes round in a circle: b > a > b.";
        QTest::newRow("dice") << R"j("formulas": [{"id": "a", "value": "roll(1, 6)"}],
            "variables": [{"id": "v", "max": "a"}])j"
                              << R"(dice at variables/v/max: The formula "a" cannot be used here.)";
        QTest::newRow("empty") << R"("entities": [{"id": "band", "foes": [{}]}])"
                               << "empty-encounter at entities/band/foes";
        QTest::newRow("nested") << R"("entities": [{"id": "band", "foes": [{"foe": "band"}]}])"
                                << "is an encounter itself";
        QTest::newRow("horde")
            << R"("kinds": [{"id": "rat"}], "entities": [{"id": "band", "foes": [{"foe": "rat", "count": 1e9}]}])"
            << "out-of-range at entities/band/foes/0/count";
        QTest::newRow("bonus to health") << R"("statuses": [{"id": "hale", "bonus": {"health": 1}}])"
                                         << "out-of-place at statuses/hale/bonus/health";
        QTest::newRow("no dice") << R"("checks": {"dice": 0})" << "out-of-range at checks/dice";
        QTest::newRow("unpaid") << R"("protagonist": {"actions": [{"id": "zap", "cost": 1}]})"
                                << "missing-field at protagonist/actions/zap/paid_in";
        QTest::newRow("no experience") << R"("entities": [{"id": "rat", "experience": 1}])"
                                       << "missing-field at advancement/experience";
        QTest::newRow("no health") << R"("setup": [{"do": "harm", "who": "protagonist", "amount": 1}])"
                                   << "missing-field at setup/0/who";
    }

    void aMistakeHasItsPlace() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        VERIFY_CONTAINS(firstProblemIn(toStd(members)), toStd(expected));
    }

    void expansionHasALimit() {
        const std::string formulas =
            doublingChain(60, R"({"id": "ID", "value": "NEXT + NEXT"})", R"({"id": "ID", "value": 1})");
        VERIFY_CONTAINS(firstProblemIn(R"("formulas": [)" + formulas + ']'), "too-large at formulas/r51/value");
        const std::string call = R"({"do": "call", "routine": "NEXT", "with": {"n": "n"}})";
        const std::string routines =
            doublingChain(30, R"({"id": "ID", "parameters": [{"id": "n"}], "effects": [)" + call + ',' + call + "]}",
                          R"({"id": "ID", "parameters": [{"id": "n"}]})");
        VERIFY_CONTAINS(firstProblemIn(R"("routines": [)" + routines + ']'), "too-large at routines/");
    }

    void aGameWithNoneOfThisGainsNothing() {
        const Game game = loadGame(projectBytes("combat"));
        QCOMPARE(game->entities.size(), game->source.entities().size());
        QCOMPARE(game->variables.size(), game->source.variables().size());
        QCOMPARE(game->rules.size(), game->source.rules().size());
        QVERIFY(!game->rolePlaying.hasNotes);
    }
};

WEND_SUITE(RolePlayingTest)

} // namespace wend::test

#include "role_playing_test.moc"
