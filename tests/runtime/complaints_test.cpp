#include "runtime/program/program.h"
#include "runtime/wend.h"
#include "tests/support/suite.h"

#include <QTest>

namespace wend::test {

namespace {

const char* const gameUpToCondition = "{\"wend\": 1, \"start\": \"a\", \"variables\": [{\"id\": \"gold\"}], "
                                      "\"locations\": [{\"id\": \"a\", \"actions\": [{\"id\": \"b\", \"if\": ";

Problem problemWith(const std::string& condition) {
    const Game game = loadGame(std::string(gameUpToCondition) + compactJson(Json(condition)) + "}]}]}");
    return game->problems.at(0);
}

} // namespace

class ComplaintsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void aProblemSaysWhatItIsAboutAndWhatWasMeant() {
        const Problem problem = problemWith("1 < glod");
        QCOMPARE(problem.message,
                 std::string("Nothing in the game has the id \"glod\". Did you mean \"gold\"? (At character 5.)"));
        QVERIFY(problem.complaint.isAbout("glod") && !problem.complaint.isAbout("gold"));
        QCOMPARE(problem.complaint.suggestion, std::string("gold"));
    }

    void anAuthorsWordsAreNoSuggestionAndNoPattern() {
        const Problem problem = problemWith("\"%2 Did you mean \\\"gold\\\"?\"");
        QVERIFY(problem.message.starts_with("\"%2 Did you mean"));
        QVERIFY(problem.complaint.suggestion.empty());
    }

    void aTranslationMayReorderTheArguments() {
        const PatternLookup german = [](std::string_view pattern) -> std::string {
            if (pattern == "%1 is %2, but %3 is needed here.") {
                return "Statt %2 (%1): %3.";
            }
            return pattern == "a list" ? "Liste" : "ja/nein";
        };
        QCOMPARE(problemWith("[1]").complaint.words(german), std::string("Statt Liste (\"[1]\"): ja/nein."));
    }
};

WEND_SUITE(ComplaintsTest)

} // namespace wend::test

#include "complaints_test.moc"
