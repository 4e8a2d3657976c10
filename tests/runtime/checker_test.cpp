#include "runtime/base/limits.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

class CheckerTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void namesThePlace_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("hall");
        QTest::addColumn<QString>("code");
        const auto top = [](const char* place, const char* code, const char* json) {
            QTest::newRow(place) << json << "" << code;
        };
        const auto hall = [](const char* place, const char* code, const char* json) {
            QTest::newRow(place) << "" << json << code;
        };
        hall("locations/hall/exits/n/to", "unknown-name", R"("exits": [{"id": "n", "to": "yrad"}])");
        hall("locations/hall/exits/s/to", "missing-field", R"("exits": [{"id": "s"}])");
        hall("locations/hall/exits/n/id", "duplicate-id",
             R"("exits": [{"id": "n", "to": "yard"}, {"id": "n", "to": "yard"}])");
        hall("locations/hall/exits/n/if", "dice", R"x("exits": [{"id": "n", "to": "yard", "if": "roll(1, 6) > 3"}])x");
        hall("locations/hall/actions/a/if", "dice", R"x("actions": [{"id": "a", "if": "random(1, 6) > 3"}])x");
        hall("locations/hall/actions/a/on", "out-of-place", R"("actions": [{"id": "a", "on": "take"}])");
        hall("locations/hall/parent", "cycle", R"("parent": "hall")");
        hall("locations/hall/name", "wrong-type", R"("name": ["Hall"])");
        hall("locations/hall/image", "outside-project", R"("image": "../hall.png")");
        top("entities/hall/id", "duplicate-id", R"("entities": [{"id": "hall"}])");
        top("entities/self/id", "reserved-id", R"("entities": [{"id": "self"}])");
        top("entities/2nd/id", "bad-id", R"("entities": [{"id": "2nd"}])");
        top("entities/box/in", "cycle", R"("entities": [{"id": "box", "in": "box"}])");
        top("entities/box/kind", "wrong-reference", R"("entities": [{"id": "box", "kind": "yard"}])");
        top("entities/box/count", "out-of-range", R"("entities": [{"id": "box", "count": 1.5}])");
        top("entities/box/joins", "wrong-reference", R"("entities": [{"id": "box", "joins": "tin"}, {"id": "tin"}])");
        top("entities/box/bonus/luck", "unknown-name", R"("entities": [{"id": "box", "bonus": {"luck": 1}}])");
        top("kinds/a/kind", "cycle", R"("kinds": [{"id": "a", "kind": "b"}, {"id": "b", "kind": "a"}])");
        top("slots/hand/holds", "out-of-range", R"("slots": [{"id": "hand", "holds": 0}])");
        top("variables/n/max", "cycle", R"("variables": [{"id": "n", "max": "n + 1"}])");
        top("protagonist/health", "type", R"("variables": [{"id": "n", "value": ""}], "protagonist": {"health": "n"})");
        top("setup/0/value", "type",
            R"("variables": [{"id": "n"}], "setup": [{"do": "set", "target": "n", "value": true}])");
        top("setup/0/target", "type", R"("setup": [{"do": "set", "target": "turn", "value": 1}])");
        top("setup/0/do", "unknown-word", R"("setup": [{"do": "sing"}])");
        top("setup/0/entity", "missing-field", R"("setup": [{"do": "talk"}])");
        top("dialogues/d/nodes/a/choices/c/to", "unknown-name",
            R"("dialogues": [{"id": "d", "nodes": [{"id": "a", "choices": [{"id": "c", "to": "b"}]}]}])");
        top("messages/taken", "unknown-name", R"("messages": {"taken": "{thing}"})");
    }

    void namesThePlace() {
        QFETCH(QString, members);
        QFETCH(QString, hall);
        QFETCH(QString, code);
        const Game game = loadGame(projectWith(toStd(members), toStd(hall)));
        QCOMPARE(problemsOf(game).size(), 1U);
        COMPARE_TEXT(problemsOf(game)[0].place, QTest::currentDataTag());
        COMPARE_TEXT(problemsOf(game)[0].code, toStd(code));
        VERIFY_CONTAINS(refusalOf([&] { const Session session(game); }), QTest::currentDataTag());
    }

    void anUnknownKeyIsAWarningWithAHint() {
        const Game game = loadGame(projectWith("", R"("descripton": "Dim.")"));
        QCOMPARE(problemsOf(game).size(), 1U);
        QCOMPARE(problemsOf(game)[0].severity, Severity::Warning);
        VERIFY_CONTAINS(problemsOf(game)[0].message, "Did you mean \"description\"?");
        COMPARE_TEXT(Session(game).screen().location, "hall");
    }

    void aGamesOwnIdWinsOverAFunction() {
        QVERIFY(sessionWith(R"("variables": [{"id": "max", "value": 4}])").evaluate("max(max, 2)") == Value(4));
    }

    void refusesScriptsPastTheLimits() {
        const auto problemOf = [](const std::string& text) {
            const Game game = loadGame(projectWith("\"intro\": " + compactJson(text)));
            return problemsOf(game).empty() ? "" : problemsOf(game)[0].message;
        };
        const auto nested = [](std::size_t depth) {
            return '{' + repeated("(", depth) + '1' + repeated(")", depth) + '}';
        };
        COMPARE_TEXT(problemOf(nested(limits::scriptDepth)), "");
        VERIFY_CONTAINS(problemOf(nested(limits::scriptDepth + 1)), "nested at most");
        VERIFY_CONTAINS(problemOf(repeated("{if true}", 5000)), "nested at most");
        VERIFY_CONTAINS(problemOf("{1" + repeated("+1", limits::expressionTerms) + '}'), "parts");
        VERIFY_CONTAINS(problemOf("{\"" + repeated("a", limits::expressionBytes) + "\"}"), "bytes long");
        VERIFY_CONTAINS(problemOf(std::string(limits::textBytes + 1, 'a')), "bytes long");
    }

    void refusesKindsNestedPastTheLimit() {
        Json::Array kinds{Json(Json::Object{{"id", "k0"}})};
        for (std::size_t i = 0; i <= limits::hierarchyDepth; ++i) {
            kinds.emplace_back(Json::Object{{"id", 'k' + std::to_string(i + 1)}, {"kind", 'k' + std::to_string(i)}});
        }
        const Game game = loadGame(projectWith("\"kinds\": " + compactJson(kinds)));
        QCOMPARE(problemsOf(game).size(), 1U);
        VERIFY_CONTAINS(problemsOf(game)[0].message, "nested more than");
    }
};

WEND_SUITE(CheckerTest)

} // namespace wend::test

#include "checker_test.moc"
