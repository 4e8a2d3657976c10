#include "runtime/format/project_format.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/rules/prologue.h"
#include "runtime/rules/stats.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

class JournalTest : public QObject {
    Q_OBJECT

    static Game inFormat(int format, std::string_view members) {
        return loadGame(R"({"wend": )" + std::to_string(format) + R"(, "start": "hall", )" + std::string(members) +
                        '}');
    }

    static constexpr std::string_view askingGame =
        R"("variables": [{"id": "hero", "value": "nobody"}], "intro": "Come in, {hero}.",
        "locations": [{"id": "hall", "description": "The hall."}, {"id": "cell", "description": "A cell for {hero}."}],
        "dialogues": [{"id": "where", "nodes": [{"id": "n", "choices": [{"id": "stay"},
            {"id": "jail", "effects": [{"do": "travel", "to": "cell"}]}]}]}],
        "setup": [{"do": "ask", "text": "Who?", "target": "hero", "then": [{"do": "talk", "dialogue": "where"}]}])";

private Q_SLOTS:
    void readingEveryPageChangesNothing() {
        Session session = sessionOf("journal", {"talk oda", "say ask", "go out", "fight rat"});
        const State before = session.state();
        const std::string screen = screenJson(session);
        QCOMPARE(session.pageTabs().size(), 4U);
        for (const PageTab& tab : session.pageTabs()) {
            COMPARE_TEXT(session.page(tab.id).text(), session.page(tab.id).text());
        }
        QVERIFY(session.state() == before);
        COMPARE_TEXT(screenJson(session), screen);
        QVERIFY(!session.page("letter").sections.front().passage.findLink("fen"));
        VERIFY_CONTAINS(refusalOf([&] { session.page("oda"); }), "There is no page");
    }

    void aStatIsShownOnlyWhileItsConditionHolds() {
        QVERIFY(sessionOf("journal").screen().stats.empty());
        QCOMPARE(sessionOf("journal", {"talk oda", "say ask", "go out", "do fen search"}).screen().stats.size(), 1U);
    }

    void aMistakeOnAPageIsShownThereAndFailsNoMove() {
        Session session = sessionWith(R"("variables": [{"id": "n", "show": true, "show_if": "1 / n > 0"}],
            "pages": [{"id": "sums", "if": "1 / n > 0", "text": "Share: {1 / n}"}])",
                                      R"("actions": [{"id": "wait"}])");
        session.perform("do hall wait");
        VERIFY_CONTAINS(session.page("sums").text(), "pages/sums/text: This divides by zero.");
    }

    void aSaveFindsAQuestAndAnObjectiveByTheirEarlierIds() {
        const std::string save = sessionOf("journal", {"talk oda", "say ask"}).save();
        std::string renamed = toStd(toQt(projectBytes("journal"))
                                        .replace("tithe.ask", "tithe.inquire")
                                        .replace("(tithe", "(urn")
                                        .replace("\"tithe", "\"urn"));
        renamed = replaced(renamed, R"("id": "urn",)", R"("id": "urn", "was": ["tithe"],)");
        renamed = replaced(renamed, R"({"id": "ask", "name")", R"({"id": "inquire", "was": ["ask"], "name")");
        // So that the moves no longer play, and the state has to be found by its ids.
        Session session(loadGame(replaced(renamed, R"({"id": "ask", "text")", R"({"id": "who", "text")")));
        QCOMPARE(session.load(save).size(), 1U);
        QVERIFY(session.evaluate("active(urn) and done(urn.inquire) and not done(urn.cart)").flag());
        QVERIFY2(session.evaluate("done(urn.ask)").flag(), "a walkthrough may have the earlier id");
        session.set("done(urn.cart)", "true");
        VERIFY_CONTAINS(session.page("@journal").text(), "✓ Find the cart");
    }

    void questionsComeBeforeTheStoryAndAllThatTheyLeadTo() {
        Session session(inFormat(2, askingGame));
        COMPARE_TEXT(session.screen().passage.text, "Who?");
        session.perform("answer Isa");
        QVERIFY(session.screen().isPrologue && session.screen().passage.text.empty());
        session.perform("say stay");
        COMPARE_TEXT(session.screen().passage.text, "Come in, Isa.\n\nhall\n\nThe hall.");
        session.undo();
        session.perform("say jail");
        COMPARE_TEXT(session.screen().passage.text, "Come in, Isa.\n\ncell\n\nA cell for Isa.");
        QVERIFY(session.evaluate("visits(hall) == 0 and visits(cell) == 1 and turn == 0").flag());
    }

    void formatOneHoldsBackOnlyItsWords() {
        const Game game = inFormat(1, askingGame);
        for (const Game& each : {game, loadGame(format::writeProject(game->source))}) {
            Session session(each);
            COMPARE_TEXT(session.screen().passage.text, "Who?");
            QVERIFY(session.screen().isPrologue && session.evaluate("visits(hall) == 1").flag());
            session.perform("answer Isa");
            COMPARE_TEXT(session.screen().passage.text, "");
            const std::string save = session.save();
            session.perform("say stay");
            COMPARE_TEXT(session.screen().passage.text, "Come in, Isa.\n\nhall\n\nThe hall.");
            QVERIFY(!session.screen().isPrologue && session.evaluate("turn == 1").flag());
            session.load(save);
            session.perform("say jail");
            COMPARE_TEXT(session.screen().passage.text, "Come in, Isa.\n\ncell\n\nA cell for Isa.");
        }
    }

    void aFormatOneWalkthroughMayStillExpectTheDescriptionFirst() {
        const auto passes = [](const char* lines) {
            return !runWalkthrough(inFormat(1, askingGame), Walkthrough::parse(lines));
        };
        QVERIFY(passes("expect text Come in, nobody. hall The hall. Who?\nanswer Isa\nsay stay\nexpect turn == 1"));
        QVERIFY(!passes("expect text A cell"));
    }

    void hoursCanBeRolled() {
        Session session = sessionWith(R"("clock": {"starts": 23, "minutes": 0})",
                                      R"j("actions": [{"id": "sleep", "effects": [
                                          {"do": "wait", "hours": "roll(1, 9000) - 1.25"}]}])j");
        int total = 23 * 60;
        for (const int rolled : {2, 1, 25, 49, 9000, 7}) {
            session.forceDice({rolled});
            session.perform("do hall sleep");
            total += std::max(0, rolled * 60 - 75);
            QVERIFY(session.evaluate("[day(), hour(), minute()]") ==
                    Value(Value::Items{1 + total / 1440, total / 60 % 24, total % 60}));
        }
    }

    void aGameOpensAsAChosenClassInOneCall() {
        const Game game = loadGame(projectBytes("creation"));
        for (const Index chosen : {0, 1}) {
            World world(*game);
            Play play(world);
            openGameAs(play, chosen);
            QVERIFY(!isInPrologue(world) && !world.talk());
            QVERIFY(world.stored(game->character.classes[chosen].playing).flag());
            QVERIFY(!world.stored(game->character.classes[1 - chosen].playing).flag());
            QCOMPARE(readVariable(play, game->character.points).number(), 0);
        }
    }

    void aJumpFromThePrologueMakesTheUsualCharacterFirst() {
        Session session = sessionOf("creation");
        session.jump("gate");
        QVERIFY(session.screen().mode == Mode::Explore);
        QVERIFY(session.evaluate(R"(playing(ranger) and health > 0 and "Wren" == name(protagonist) )").flag());
    }

    void theProtagonistIsPrintedByTheChosenName() {
        Session session = sessionWith(R"("protagonist": {"name": "Nobody"}, "creation": {"ask_name": true})",
                                      R"("description": "Well met, {protagonist}.")");
        session.perform("answer Moss");
        QVERIFY(session.screen().passage.text.find("Well met, Moss.") != std::string::npos);
    }

    void anEncountersFoesJoinTheListOfWhatIsSeen() {
        const Session session = sessionWith(R"("protagonist": {"health": "hp"}, "variables": [{"id": "hp", "value": 9}],
            "kinds": [{"id": "rat", "values": {"health": 1}}, {"id": "bat", "values": {"health": 1}}],
            "entities": [{"id": "pests", "in": "hall", "foes": [{"count": 2, "foe": "rat"}, {"foe": "bat"}]},
                {"id": "lamp", "in": "hall"}])",
                                            R"("name": "Hall")");
        const Passage& passage = session.screen().passage;
        QVERIFY2(passage.text.ends_with("You see a lamp, two rats and a bat."), passage.text.c_str());
        QCOMPARE(passage.marks.size(), 2U);
    }

    void theClockAgreesWithPlainArithmetic() {
        for (const int minutes : {1, 25, 60, 135, 1439, 1440}) {
            Session session = sessionWith(R"("clock": {"starts": 23, "minutes": )" + std::to_string(minutes) + '}',
                                          R"("actions": [{"id": "wait"}])");
            for (int turn = 1; turn <= 70; ++turn) {
                session.perform("do hall wait");
                const int total = 23 * 60 + turn * minutes;
                QVERIFY(session.evaluate("[day(), hour(), minute()]") ==
                        Value(Value::Items{1 + total / 1440, total / 60 % 24, total % 60}));
            }
        }
        COMPARE_TEXT(sessionOf("clock", {"do square idle"}).screen().time, "Day 1, dusk");
    }

    void aScheduleWaitsForAFightToEnd() {
        Session session = sessionWith(R"("clock": {"starts": 20, "minutes": 60}, "combat": {"preset": "blows"},
            "entities": [{"id": "troll", "fights": true, "values": {"health": 99}, "schedule": {"dusk": "hall", "night": "nowhere"}}])");
        session.perform("fight troll");
        session.perform("attack");
        QVERIFY(session.evaluate(R"(daytime() == "night" and present(troll))").flag());
        session.perform("flee");
        VERIFY_CONTAINS(session.screen().passage.text, "The troll leaves.");
    }

    void mistakesHaveAPlaceAndACause_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("expected");
        const auto row = [](const char* members, const char* expected) {
            QTest::newRow(expected) << members << expected;
        };
        row(R"("setup": [{"do": "wait", "hours": 1}])", "setup/0 no-clock");
        row(R"("intro": "{hour()}")", "intro no-clock");
        row(R"("entities": [{"id": "e", "schedule": {"dawn": "hall"}}])", "entities/e/schedule no-clock");
        row(R"("entities": [{"id": "e", "shop": {"hours": ["dawn"]}}])", "entities/e/shop/hours no-clock");
        row(R"("clock": {"minutes": 5}, "setup": [{"do": "wait", "hours": -1}])", "setup/0/hours out-of-range");
        row(R"("clock": {"minutes": -5})", "clock/minutes out-of-range");
        row(R"("clock": {"minutes": 5, "dusk": 11})", "clock/dusk out-of-range");
        row(R"("quests": [{"id": "q"}], "setup": [{"do": "complete", "quest": "q.x"}])", "setup/0/quest unknown-name");
        row(R"("setup": [{"do": "unlock", "entry": "hall"}])", "setup/0/entry wrong-reference");
        row(R"("intro": "{if done(hall)}x{end}")", "intro unknown-name");
        row(R"("intro": "{agree(1, 2)}")", "intro type");
        row(R"("variables": [{"id": "t", "value": ""}], "creation": {"raised": ["t"]})", "creation/raised type");
        row(R"("classes": [{"id": "c", "bonus": {"x": 1}}])", "classes/c/bonus/x unknown-name");
        row(R"("pages": [{"id": "p", "if": "roll(1, 6) > 1"}])", "pages/p/if dice");
    }

    void mistakesHaveAPlaceAndACause() {
        QFETCH(QString, members);
        QFETCH(QString, expected);
        const Game game = loadGame(projectWith(toStd(members)));
        QCOMPARE(game->problems.size(), 1U);
        QCOMPARE(toQt(game->problems.front().place + ' ' + game->problems.front().code), expected);
    }

    void theJournalsNewsFollowsTheLineThatBroughtIt() {
        Session session = sessionWith(R"("quests": [{"id": "tithe", "name": "The tithe"}],
            "entities": [{"id": "oda", "name": "Oda", "in": "hall", "dialogue": "plea"}],
            "dialogues": [{"id": "plea", "nodes": [{"id": "ask", "speaker": "oda", "text": "Find *it*.\n\nPlease.",
                "effects": [{"do": "start_quest", "quest": "tithe"}, {"do": "say", "text": "She sighs."}],
                "choices": [{"id": "yes"}]}]}])");
        session.perform("talk oda");
        const Passage& passage = session.screen().passage;
        COMPARE_TEXT(passage.text, "She sighs.\n\nOda: Find it.\n\nPlease.\n\nNew quest: The tithe");
        std::string styled;
        for (const Paragraph& paragraph : passage.paragraphs) {
            for (const Run& run : passage.runsOf(paragraph)) {
                styled += run.speaker || run.emphasis || run.strong ? '[' + std::string(run.text) + ']' : "";
            }
        }
        COMPARE_TEXT(styled, "[Oda:][it][New quest:]");
    }

    void aStatusGivenToAllFoesIsToldOnce() {
        Session session = sessionWith(R"("protagonist": {"health": "hp", "actions": [{"id": "hex", "combat": true,
                "target": "all_foes", "effects": [{"do": "inflict", "status": "dazed", "who": "defender"}]}]},
            "variables": [{"id": "hp", "value": 99}], "combat": {"damage": 1},
            "statuses": [{"id": "dazed", "name": "Dazed", "holds": true, "lasts": 9}],
            "kinds": [{"id": "rat", "name": "rat", "values": {"health": 1}}],
            "entities": [{"id": "pests", "in": "hall", "foes": [{"count": 2, "foe": "rat"}]}])");
        session.perform("fight pests");
        session.perform("do protagonist hex");
        COMPARE_TEXT(session.screen().passage.text, "The rats are dazed. The rats cannot fight.");
        session.perform("do protagonist attack_1");
        session.perform("do protagonist hex");
        COMPARE_TEXT(session.screen().passage.text, "The second rat is dazed. The second rat cannot fight.");
    }
};

WEND_SUITE(JournalTest)

} // namespace wend::test

#include "journal_test.moc"
