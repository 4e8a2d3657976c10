#include "runtime/program/program.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

class ClaimsTest : public QObject {
    Q_OBJECT

    const std::string purse_ = R"("variables": [{"id": "gold"}])";
    const std::string dig_ =
        R"("actions": [{"id": "dig", "once": true, "effects": [{"do": "add", "target": "gold", "value": 1}]}])";

private Q_SLOTS:
    void aClaimChangesNeitherScreensNorSaves() {
        Session plain = sessionWith(purse_, dig_);
        Session claimed = sessionWith(purse_ + R"(, "claims": [{"id": "poor", "if": "gold > 0"}])", dig_);
        QVERIFY(claimed.program().claims.at(0).condition);
        QVERIFY(plain.perform("do hall dig") && claimed.perform("do hall dig"));
        COMPARE_TEXT(screenJson(claimed), screenJson(plain));
        COMPARE_TEXT(claimed.save(), plain.save());
    }

    void aFaultyClaimIsWarnedOfAndStopsNoPlay_data() {
        QTest::addColumn<QString>("condition");
        QTest::addColumn<QString>("code");
        QTest::newRow("unfinished") << "" << "missing-field";
        QTest::newRow("misspelt") << "glod > 0" << "unknown-name";
        QTest::newRow("by chance") << "roll(1, 6) > gold" << "dice";
    }

    void aFaultyClaimIsWarnedOfAndStopsNoPlay() {
        QFETCH(QString, condition);
        QFETCH(QString, code);
        const Session session =
            sessionWith(purse_ + ", \"claims\": [{\"id\": \"c\", \"if\": \"" + toStd(condition) + "\"}]");
        const Problem& problem = session.program().problems.at(0);
        QCOMPARE(toQt(problem.code), code);
        COMPARE_TEXT(problem.place, "claims/c/if");
        QVERIFY(problem.severity == Severity::Warning);
        QVERIFY(!session.program().claims.at(0).condition);
    }
};

WEND_SUITE(ClaimsTest)

} // namespace wend::test

#include "claims_test.moc"
