#include "editor/analysis/replay/suite.h"
#include "editor/analysis/words/condition_words.h"
#include "editor/analysis/words/predicates.h"
#include "player/support/files/qt_strings.h"
#include "tests/editor/analysis/small_games.h"
#include "tests/support/suite.h"

#include <QTest>

namespace wend::test {

class WordsTest : public QObject {
    Q_OBJECT

    static std::shared_ptr<const Program> game() {
        return checkedGame(smallProject(R"j("clock": {"starts": 9, "minutes": 10},
            "variables": [{"id": "gold", "name": "Gold", "value": 1}, {"id": "toll", "name": "Toll", "value": 3},
                          {"id": "wet", "name": "Soaked", "value": false}],
            "quests": [{"id": "tithe", "name": "The tithe", "objectives": [{"id": "ask", "name": "Ask around"}]}],
            "entities": [{"id": "key", "name": "brass key", "in": "bridge", "values": {"bent": false}}],
            "locations": [{"id": "hall", "name": "Hall", "actions": [{"id": "leave", "label": "Leave", "effects": [WIN]}],
                           "exits": [{"id": "over", "label": "Cross", "to": "bridge", "if": "gold > 2", "locked": "No."}]},
                          {"id": "bridge", "name": "Old bridge"}])j"));
    }

    static playtest::WalkthroughResult resultOf(const QString& walkthrough) {
        return playtest::runSuite(game(), {{"try", toStd(walkthrough)}}).results.front();
    }

private Q_SLOTS:
    void aConditionReadsAsInTheForms_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("visits(bridge) > 0") << "Old bridge has been visited";
        QTest::newRow("visits(bridge) >= 2") << "the number of visits to Old bridge is at least 2";
        QTest::newRow("gold >= toll") << "Gold is at least Toll";
        QTest::newRow("(gold > 3) and not key.bent") << "Gold is more than 3 and brass key · bent is false";
        QTest::newRow("wet or has(key) and at(hall)")
            << "Soaked is true or (brass key is carried and Hall is where the player is)";
        QTest::newRow("not (wet and done(tithe.ask))") << "not (Soaked is true and Ask around is completed)";
        QTest::newRow("roll(2, 6) + gold >= 7") << "a roll of 2d6 + Gold is at least 7";
        QTest::newRow("hour() == 9") << "the hour is 9";
        QTest::newRow("(gold + 1) * 2 > toll") << "(Gold + 1) * 2 > Toll";
        QTest::newRow("gold >") << "gold >";
    }
    void aConditionReadsAsInTheForms() {
        QTEST(toQt(ConditionWording(*game()).ofCondition(QTest::currentDataTag())), "words");
    }

    void everyPredicateHasASentence() {
        for (const Predicate& predicate : predicates()) {
            const QString source = QString(predicate.pattern).replace("%1", "x").replace("%2", "\"y\"");
            for (const ConditionPart& part : partsOfCondition(toStd(source))) {
                QVERIFY2(part.kind != ConditionPart::Kind::Formula, qPrintable(source));
            }
        }
    }

    void anUnmetExpectationSaysWhatIsSo_data() {
        QTest::addColumn<QString>("words");
        QTest::newRow("gold == 7") << "Expected “Gold is 7”, but Gold is 1.";
        QTest::newRow("wet") << "Expected “Soaked is true”, but that is not so.";
        QTest::newRow("wet and gold == 1")
            << "Expected “Soaked is true and Gold is 1”, but “Soaked is true” does not hold.";
        QTest::newRow("has(key)") << "Expected “brass key is carried”, but brass key is in Old bridge.";
        QTest::newRow("here == bridge") << "Expected “Here is Old bridge”, but the player is in Hall.";
        QTest::newRow("visits(hall) == 2")
            << "Expected “the number of visits to Hall is 2”, but the number of visits to Hall is 1.";
        QTest::newRow("move go over") << "Expected “Cross” to be on offer, but it is locked.";
        QTest::newRow("no move do hall leave") << "Expected no move “Leave”, but it is on offer.";
        QTest::newRow("mode combat") << "Expected “a fight is on”, but the player is free to move.";
        QTest::newRow("ending won") << "Expected the ending “won”, but the game has not ended.";
        QTest::newRow("text Rain") << "Expected the text “Rain”, but the last move showed “Hall”.";
        QTest::newRow("page diary") << "Expected the page “diary”, but there is no such page just now.";
        QTest::newRow("gold") << "expected a condition, but \"gold\" is 1";
    }
    void anUnmetExpectationSaysWhatIsSo() {
        const playtest::WalkthroughResult result =
            resultOf(QString("seed 4\n\n# Now.\nexpect ") + QTest::currentDataTag());
        QTEST(result.unmetExpectation, "words");
        QCOMPARE(result.line, 4);
        QVERIFY(result.refusedMove.isEmpty());
    }

    void aRefusedMoveIsKnownByItsLabel() {
        QCOMPARE(resultOf("go over").refusedMove, "Cross");
        QCOMPARE(resultOf("do hall leave\ndo hall leave").refusedMove, "Leave");
        for (const char* line : {"undo", "seed many", "set nothing 1"}) {
            const playtest::WalkthroughResult result = resultOf(line);
            QVERIFY2(!result.failure.empty() && result.refusedMove.isEmpty() && result.unmetExpectation.isEmpty(),
                     line);
        }
    }
};

WEND_SUITE(WordsTest)

} // namespace wend::test

#include "words_test.moc"
