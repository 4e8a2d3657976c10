#include "runtime/base/numbers.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {

class NumbersTest : public QObject {
    Q_OBJECT

    static Session sessionOfCase(const QString& name) {
        return Session(loadGame(files::read(WEND_SOURCE_DIR "/tests/cases/text/" + name + ".wend.json")));
    }

private Q_SLOTS:
    void aPurseCanPayWhatItShows() {
        Session session = sessionOfCase("decimals");
        VERIFY_CONTAINS(session.screen().passage.text, "Also 110, rounded up 110.");
        for (const char* left : {"Purse: 0.2.", "Purse: 0.1.", "Purse: 0."}) {
            session.perform("do stall buy");
            VERIFY_CONTAINS(session.screen().passage.text, left);
        }
        COMPARE_TEXT(session.screen().locked.at(0).reason, "Too dear.");
    }

    void whatPrintsAlikeIsEqual_data() {
        QTest::addColumn<QString>("claim");
        for (const char* claim : {"0.1 + 0.2 == 0.3",
                                  "not (0.1 + 0.2 > 0.3)",
                                  "1 / 3 * 3 == 1",
                                  "100000 / 3 * 3 == 100000",
                                  "(1000 / 3 - 333) * 3 == 1",
                                  "floor((1000 / 3 - 333) * 3) == 1",
                                  "2 / 3 >= 0.6666666667",
                                  "floor(0.57 * 100) == 57",
                                  "round(1.005 * 100) == 101",
                                  "0.3 % 0.1 == 0",
                                  "1 % 0.1 == 0",
                                  "-0.1 % 0.3 == 0.2",
                                  "5.5 % 2 == 1.5",
                                  "-1 % 4 == 3",
                                  "1 % (1 / 3) == 0",
                                  "contains([0.3], 0.1 + 0.2)",
                                  "position([1, 2 / 3], 0.6666666667) == 2",
                                  "[1 / 3] - [0.3333333333] == []",
                                  "item([7, 8, 9], 0.3 / 0.1) == 9",
                                  R"(text(100000 * 1.1) == "110000")",
                                  R"(text(10000000.3 - 10000000) == "0.3")",
                                  "0.0000000002 > 0.0000000001",
                                  "1e-12 * 1e12 == 1",
                                  "1e15 + 1 > 1e15",
                                  R"(number("３") == 3)"}) {
            QTest::newRow(claim) << claim;
        }
    }
    void whatPrintsAlikeIsEqual() {
        QFETCH(const QString, claim);
        QVERIFY(sessionWith("").evaluate(toStd(claim)) == Value(true));
    }

    void sumsOfCentsNeverDrift() {
        std::minstd_rand random(1);
        for (const std::int64_t start : {0LL, 100'000LL, 10'000'000'000LL}) {
            std::int64_t cents = start;
            double purse = static_cast<double>(cents) / 100;
            for (int payment = 0; payment < 20'000; ++payment) {
                const int amount = static_cast<int>(random() % 2001) - 1000;
                cents += amount;
                purse = decimalSum(purse, amount / 100.0);
                QVERIFY(purse == static_cast<double>(cents) / 100);
            }
        }
    }

    void shopsAndWoundsGoByWhatIsShown() {
        Session session = sessionWith(
            R"json("variables": [{"id": "gold", "value": 0.3}, {"id": "hp", "value": 1}],
            "protagonist": {"health": "hp"},
            "entities": [{"id": "stall", "in": "hall", "shop": {"currency": "gold"}},
                         {"id": "nuts", "in": "stall", "portable": true, "price": 0.1, "count": 3}])json",
            R"("actions": [{"id": "bleed", "effects": [{"do": "add", "target": "hp", "value": "-1 / 7"}]}])");
        session.perform("buy nuts");
        QVERIFY(session.evaluate("gold") == Value(0));
        for (int wound = 0; wound < 7; ++wound) {
            session.perform("do hall bleed");
        }
        QVERIFY(session.screen().mode == Mode::Ended);
    }

    void answersAreReadAsReadersTypeThem() {
        Session session = sessionOfCase("answers");
        for (const auto& [typed, meant] :
             {std::pair("３", 3.0), {"٣", 3}, {"1,5", 1.5}, {"\u3000１２．５\u3000", 12.5}}) {
            session.perform("do a number");
            session.perform(std::string("answer ") + typed);
            QCOMPARE(session.evaluate("n").number(), meant);
        }
    }

    void theLanguageSettlesWhatCouldBeEither() {
        const auto read = [](const char* typed, const char* language) {
            const std::optional<double> number = parseTypedNumber(typed, language);
            return number ? toQt(formatNumber(*number)) : "refused";
        };
        QCOMPARE(read("1,500", "en"), "1500");
        QCOMPARE(read("1,500", "de"), "1.5");
        QCOMPARE(read("1.500", ""), "1.5");
        QCOMPARE(read("1.500", "de-DE"), "1500");
        QCOMPARE(read("1.500", "es-MX"), "1.5");
        for (const char* language : {"en", "de"}) {
            for (const char* typed :
                 {"1,234.5", "1.234,5", "1\u202F234,5", "1'234.5", "1234.5", "١٬٢٣٤٫٥", "1.2345e3"}) {
                QCOMPARE(read(typed, language), "1234.5");
            }
            QCOMPARE(read("0,125", language), "0.125");
            QCOMPARE(read("0.125", language), "0.125");
            QCOMPARE(read("12,34,567", language), "1234567");
            QCOMPARE(read("\u200F−.5", language), "-0.5");
            QCOMPARE(read("007", language), "7");
            for (const char* typed :
                 {"", "-", "--1", "+-1", ",", "1,", "1,2,3", "1 2", "1;5", "three", "3 apples", "1.2.3"}) {
                QCOMPARE(read(typed, language), "refused");
            }
        }
    }
};

WEND_SUITE(NumbersTest)

} // namespace wend::test

#include "numbers_test.moc"
