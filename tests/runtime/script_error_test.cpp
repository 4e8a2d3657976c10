#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

class ScriptErrorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoesTheMove_data() {
        QTest::addColumn<QString>("effect");
        QTest::addColumn<QString>("place");
        QTest::addColumn<QString>("cause");
        const QString own = "locations/hall/actions/act/effects/2";
        QTest::newRow("division") << R"({"do": "set", "target": "n", "value": "1 / 0"})" << own + "/value"
                                  << "divides by zero";
        QTest::newRow("recursion") << R"({"do": "call", "routine": "again"})"
                                   << "routines/again"
                                   << "without end";
        QTest::newRow("events") << R"({"do": "hide", "entity": "blinker"})"
                                << "entities/blinker/actions"
                                << "without end";
        QTest::newRow("dialogue") << R"({"do": "talk", "dialogue": "loop"})"
                                  << "dialogues/loop/nodes/a"
                                  << "without end";
        QTest::newRow("text in itself") << R"({"do": "say", "text": "{echo}"})"
                                        << "routines/echo/text"
                                        << "without end";
        QTest::newRow("growing text") << R"({"do": "call", "routine": "grow"})"
                                      << "routines/grow/effects/0"
                                      << "text has grown";
        QTest::newRow("growing list") << R"({"do": "call", "routine": "heap"})"
                                      << "routines/heap/effects/0"
                                      << "list has grown";
        QTest::newRow("inside itself") << R"({"do": "move", "entity": "box", "to": "tin"})" << own << "inside itself";
        QTest::newRow("destination") << R"({"do": "travel", "to": "{word}"})" << own << "no location";
        QTest::newRow("no dialogue") << R"({"do": "talk", "entity": "box"})" << own << "has no dialogue";
        QTest::newRow("in a rule") << R"({"do": "set", "target": "n", "value": 7})"
                                   << "rules/odd/if"
                                   << "divides by zero";
        QTest::newRow("in a label") << R"({"do": "set", "target": "n", "value": 8})"
                                    << "actions/wait/label"
                                    << "divides by zero";
    }

    void undoesTheMove() {
        QFETCH(QString, effect);
        QFETCH(QString, place);
        QFETCH(QString, cause);
        Session session = sessionWith(
            R"("variables": [{"id": "n", "show": true}, {"id": "word", "value": "ab"}, {"id": "items", "value": [1]}],)"
            R"("entities": [{"id": "box", "in": "hall"}, {"id": "tin", "in": "box"}, {"id": "blinker", "actions": [)"
            R"({"id": "a", "on": "hide", "effects": [{"do": "reveal", "entity": "self"}]},)"
            R"({"id": "b", "on": "reveal", "effects": [{"do": "hide", "entity": "self"}]}]}],)"
            R"("dialogues": [{"id": "loop", "nodes": [{"id": "a", "next": [{"to": "a"}]}]}],)"
            R"("rules": [{"id": "odd", "if": "1 / (n - 7) > 9"}],)"
            R"("routines": [{"id": "again", "effects": [{"do": "call", "routine": "again"}]}, {"id": "echo", "text": "a{echo}"},)"
            R"({"id": "grow", "effects": [{"do": "add", "target": "word", "value": "word"}, {"do": "call", "routine": "grow"}]},)"
            R"({"id": "heap", "effects": [{"do": "add", "target": "items", "value": "items"}, {"do": "call", "routine": "heap"}]}])",
            R"x("actions": [{"id": "wait", "label": "{1 / (n - 8)}"}, {"id": "act", "once": true, "text": "{cycle a|b}", "effects": [)x"
            R"x({"do": "add", "target": "n", "value": "roll(1, 2)"}, {"do": "move", "entity": "box", "to": "inventory"},)x" +
                toStd(effect) + "]}]");
        session.perform("focus box");
        const State before = session.state();
        const std::string screen = screenJson(session);

        const std::string refusal = refusalOf([&] { session.perform("do hall act"); });
        VERIFY_CONTAINS(refusal, toStd(place));
        VERIFY_CONTAINS(refusal, toStd(cause));
        QVERIFY(session.state() == before);
        COMPARE_TEXT(screenJson(session), screen);
        QVERIFY(!session.canUndo());
        QVERIFY(session.perform("do hall wait"));
    }

    void aForcedDieMustBePossible() {
        Session session = sessionOf("chance");
        session.forceDice({7});
        VERIFY_CONTAINS(refusalOf([&] { session.perform("do protagonist throw"); }), "only 1 to 6");
        session.forceDice({6, 6});
        session.perform("do protagonist throw");
        QVERIFY(session.evaluate("sum") == Value(12));
    }

    void timersThatBreedAreStopped() {
        Session session =
            sessionWith(R"("routines": [{"id": "breed", "effects": [{"do": "after", "turns": 1, "effects": [)"
                        R"({"do": "call", "routine": "breed"}, {"do": "call", "routine": "breed"}]}]}],)"
                        R"("setup": [{"do": "call", "routine": "breed"}])",
                        R"("actions": [{"id": "wait"}])");
        const std::string refusal = refusalOf([&] {
            for (int turn = 0; turn < 15; ++turn) {
                session.perform("do hall wait");
            }
        });
        VERIFY_CONTAINS(refusal, "keep making more");
    }

    void anErrorInTheOpeningLeavesAGameToPlay() {
        Session session = sessionWith(R"("intro": "{1 / 0}")", R"("exits": [{"id": "out", "to": "yard"}])");
        VERIFY_CONTAINS(session.openingError(), "intro: This divides by zero");
        session.perform("go out");
        session.undo();
        COMPARE_TEXT(session.screen().location, "hall");
    }

    void anAnswerOfTheWrongTypeIsRefused() {
        Session session = sessionOf("questions", {"do desk enrol"});
        VERIFY_CONTAINS(refusalOf([&] { session.perform("answer " + repeated("a", 10'001)); }), "at most");
        session.perform("answer Wren");
        const State before = session.state();
        COMPARE_TEXT(refusalOf([&] { session.perform("answer old"); }), "Answer with a number.");
        QVERIFY(session.state() == before);
        session.perform("answer 30");
        COMPARE_TEXT(refusalOf([&] { session.perform("answer perhaps"); }), "Answer yes or no.");
    }
};

WEND_SUITE(ScriptErrorTest)

} // namespace wend::test

#include "script_error_test.moc"
