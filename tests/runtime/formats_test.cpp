#include "player/support/files/files.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/wend.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <QTest>

namespace wend::test {

/// Files as format 1 wrote them. They are never rewritten, and every later Wend must open them whole.
class FormatsTest : public QObject {
    Q_OBJECT

    static std::string sample(const char* name) {
        return files::read(QString(WEND_SOURCE_DIR "/tests/formats/1/") + name);
    }

private Q_SLOTS:
    void aProjectOpensAndPassesItsWalkthrough() {
        const Game game = loadGame(sample("mill.wend.json"));
        QVERIFY(problemsOf(game).empty());
        const auto failure = runWalkthrough(game, Walkthrough::parse(sample("by-force.walk")));
        QVERIFY2(!failure, failure ? failure->message.c_str() : "");
    }

    void savesLoadWithTheirHistory() {
        Session session(loadGame(sample("mill.wend.json")));
        QVERIFY(session.load(sample("at-a-question.save")).empty());
        session.perform("answer Ada");
        VERIFY_CONTAINS(session.screen().passage.text, "Well, Ada?");

        QVERIFY(session.load(sample("in-a-fight.save")).empty());
        QVERIFY(session.evaluate("goblin.health == 4 and health == 6") == session.evaluate("true"));
        session.undo();
        QVERIFY(session.evaluate("goblin.health") == session.evaluate("10"));
    }
};

WEND_SUITE(FormatsTest)

} // namespace wend::test

#include "formats_test.moc"
