#include "runtime/state/dice.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <set>

namespace wend::test {

class ScriptTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void evaluates_data() {
        QTest::addColumn<QString>("value");
        const auto row = [](const char* source, const char* value) { QTest::newRow(source) << value; };
        row("1 + 2 * 3 - 4 / 8", "6.5");
        row("(1 + 2) * -3", "-9");
        row("10 - 3 - 2", "5");
        row("[7 % 3, -7 % 3, 7 % -3, 7.5 % 2, 1e10 % 7, -6 % 3]", "[1,2,-2,1.5,4,0]");
        row("not 1 > 2 and 2 <= 2", "true");
        row("true or true and false", "true");
        row("false and 1 / 0 > 0", "false");
        row("[1 < 1, 1 >= 1, 1 != 1]", "[false,true,false]");
        row("\"a\" + \"b\" == \"ab\"", "true");
        row("[min(3, 1, 2), max(3, 1), abs(-2), floor(-1.5), ceil(-0.5), round(2.5), round(-2.5)]",
            "[1,3,2,-2,0,3,-3]");
        row("when(true, 1, 1 / 0)", "1");
        row("[1, 2, 1] - [1] + [3]", "[2,1,3]");
        row("length(\"né\")", "2");
        row("contains(\"lantern\", \"ant\")", "true");
        row("[here, previous]", "[\"hall\",\"nowhere\"]");
        row("roll(3, 1) + random(4, 4)", "7");
        row("[position([4, 5, 5], 5), position([4], 5), position(\"née\", \"e\"), position(\"a\", \"b\")]",
            "[2,0,3,0]");
        row("slice([1, 2, 3, 4], 2, 3) + slice([5, 6], -1, 1e30) + slice([7, 8], 2, 1)", "[2,3,5,6]");
        row("slice(\"déjà vu\", 2, 4) + \"!\"", "\"éjà!\"");
        row("text(2.5) + text(3) + text(true) + text(\"x\")", "\"2.53truex\"");
        row("[number(\" -1.5 \"), number(\"ten\")]", "[-1.5,0]");
        row("lower(\"ÉA Жž@1Ł\") + upper(\"éa жŽ`1ł\")", "\"éa жž@1łÉA ЖŽ`1Ł\"");
    }

    void evaluates() {
        QFETCH(QString, value);
        COMPARE_TEXT(compactJson(sessionWith("").evaluate(QTest::currentDataTag()).toJson()), toStd(value));
    }

    void refusesWhatCannotBeWorkedOut() {
        const Session session = sessionWith("");
        const auto refusal = [&](const char* source) { return refusalOf([&] { session.evaluate(source); }); };
        VERIFY_CONTAINS(refusal("1 % 0"), "divides by zero");
        VERIFY_CONTAINS(refusal("1e308 * 10"), "too large");
        VERIFY_CONTAINS(refusal("random(2, 1)"), "the lower comes first");
        VERIFY_CONTAINS(refusal("roll(1001, 6)"), "0 to 1000 dice");
        VERIFY_CONTAINS(refusal("item([1], 2)"), "no item 2");
    }

    void mistakesHaveAPosition_data() {
        QTest::addColumn<int>("column");
        QTest::addColumn<QString>("message");
        QTest::newRow("é {1 +}") << 7 << "a value";
        QTest::newRow("{if turn = 1}a{end}") << 10 << "==";
        QTest::newRow("{true && true}") << 7 << "\"and\"";
        QTest::newRow("{1 + true}") << 6 << "true or false";
        QTest::newRow("{if turn}a{end}") << 5 << "Compare it";
        QTest::newRow("{visits(hal)}") << 9 << "Did you mean \"hall\"?";
        QTest::newRow("{flor(1)}") << 2 << "Did you mean \"floor\"?";
        QTest::newRow("{abs(1, 2)}") << 2 << "takes 1 value";
        QTest::newRow("{hall.lit}") << 2 << "no value called";
        QTest::newRow("{self}") << 2 << "means nothing here";
        QTest::newRow("{1.2.3}") << 2 << "not a number";
        QTest::newRow("ab {if true}c") << 4 << "no {end}";
        QTest::newRow("ab {else}") << 4 << "no {if}";
        QTest::newRow("ab {turn") << 4 << "needs a";
        QTest::newRow("ab [[door->yard") << 4 << "This link";
        QTest::newRow("[[door->yrd]]") << 9 << "Did you mean \"yard\"?";
    }

    void mistakesHaveAPosition() {
        QFETCH(int, column);
        QFETCH(QString, message);
        const Game game = loadGame(projectWith("\"intro\": " + compactJson(QTest::currentDataTag())));
        QCOMPARE(problemsOf(game).size(), 1U);
        COMPARE_TEXT(problemsOf(game)[0].place, "intro");
        VERIFY_CONTAINS(problemsOf(game)[0].message, toStd(message));
        QCOMPARE(problemsOf(game)[0].column.value_or(0), static_cast<std::size_t>(column));
    }

    void shuffleDealsEachBeforeRepeating() {
        Session session = sessionWith("", R"("actions": [{"id": "muse", "text": "{shuffle a|b|c|d|e}"}])");
        std::set<std::string> orders;
        for (int round = 0; round < 4; ++round) {
            std::string dealt;
            for (int card = 0; card < 5; ++card) {
                session.perform("do hall muse");
                dealt += session.screen().passage.text;
            }
            QVERIFY2(std::is_permutation(dealt.begin(), dealt.end(), "abcde"), dealt.c_str());
            orders.insert(dealt);
        }
        QVERIFY(orders.size() > 1);
    }

    void proseLeavesTheDiceAlone() {
        Session plain = sessionOf("chance", {"do protagonist guess"});
        Session wordy = sessionOf("chance", {"do protagonist muse", "do protagonist guess", "do protagonist muse"});
        QVERIFY(plain.evaluate("random(1, 1000000)") == wordy.evaluate("random(1, 1000000)"));
    }

    // Recorded games depend on these numbers, which were worked out from SplitMix64 apart from this code.
    void diceNeverChange() {
        std::vector<int> drawn;
        drawn.reserve(4);
        for (std::uint64_t count = 0; count < 4; ++count) {
            drawn.push_back(seededDraw(7, Stream::Play, count, {1, 1000, {}}));
        }
        QVERIFY(drawn == std::vector<int>({222, 175, 828, 46}));
    }

    void picksFollowTheirWeights() {
        const std::array<double, 3> weights{1, 0, 3};
        std::array<int, 3> counts{};
        for (std::uint64_t count = 0; count < 4000; ++count) {
            ++counts.at(seededDraw(1, Stream::Play, count, {0, 2, weights}));
        }
        QCOMPARE(counts[1], 0);
        QVERIFY(counts[0] > 900 && counts[0] < 1100);
    }
};

WEND_SUITE(ScriptTest)

} // namespace wend::test

#include "script_test.moc"
