#include "runtime/protocol/walkthrough.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

namespace wend::test {

class WalkthroughTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void reportsTheLineThatFails_data() {
        QTest::addColumn<QString>("message");
        QTest::newRow("expect turn == 1 and visits(hall) == 5") << "visits(hall) is 1";
        QTest::newRow("expect turn") << "expected a condition";
        QTest::newRow("expect tunr == 1") << "tunr";
        QTest::newRow("expect text A bare hall") << "An open yard.";
        QTest::newRow("expect no text An open yard") << "did not expect";
        QTest::newRow("expect ending fell") << "has not ended";
        QTest::newRow("expect mode combat") << "explore";
        QTest::newRow("expect move go north") << "it is absent";
        QTest::newRow("expect no move go back") << "it is on offer";
        QTest::newRow("expect locked go back") << "it is on offer";
        QTest::newRow("go north") << "On offer: go back";
        QTest::newRow("dice three") << "whole numbers";
        QTest::newRow("seed -1") << "whole number";
    }

    void reportsTheLineThatFails() {
        QFETCH(QString, message);
        const std::string lines = std::string("# A comment\r\n\r\n  go   north \r\n") + QTest::currentDataTag();
        const auto failure = runWalkthrough(loadGame(projectBytes("exits")), Walkthrough::parse(lines));
        QVERIFY(failure);
        QCOMPARE(failure->line, 4);
        VERIFY_CONTAINS(failure->message, toStd(message));
    }

    void aVariableMayShareAWordOfExpect() {
        const Game game = loadGame(
            projectWith(R"("variables": [{"id": "locked", "value": true},)"
                        R"({"id": "ending", "value": true}, {"id": "mode", "value": 1}, {"id": "text", "value": 1}])"));
        const auto failure = runWalkthrough(
            game,
            Walkthrough::parse("expect locked\nexpect ending and locked\nexpect mode - 1 == 0\nexpect text == 1"));
        QVERIFY(!failure);
    }

    void readsNoBreakSpacesAsSpaces() {
        const std::string lines = replaced("go north\nexpect text An open yard.", " ", "\u00A0");
        QVERIFY(!runWalkthrough(loadGame(projectBytes("exits")), Walkthrough::parse(lines)));
    }

    void jumpsAndEditsTakeNoTurn() {
        const auto failure =
            runWalkthrough(loadGame(projectBytes("exits")),
                           Walkthrough::parse("jump cellar\nset barred false\nexpect at(cellar) and turn == 0 and not "
                                              "barred\nundo\nexpect barred\nundo\nexpect at(hall)"));
        QVERIFY2(!failure, failure ? failure->message.c_str() : "");
    }
};

WEND_SUITE(WalkthroughTest)

} // namespace wend::test

#include "walkthrough_test.moc"
