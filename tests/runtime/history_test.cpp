#include "runtime/state/state.h"
#include "tests/runtime/fixtures.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {
namespace {

/// Mostly a move on offer, and now and then a step that only a play-test takes. Gives whether it was a move.
bool takeRandomStep(Session& session, std::minstd_rand& random) {
    const Screen& screen = session.screen();
    if (screen.moves.empty() || random() % 20 == 0) {
        session.jump(std::string(screen.location));
        return true;
    }
    if (random() % 20 == 0) {
        session.reseed(random());
        return false;
    }
    const bool wantsYes = screen.answerKind == Value::Kind::Boolean;
    session.perform(screen.mode == Mode::Question ? (wantsYes ? "answer yes" : "answer 7")
                                                  : screen.moves[random() % screen.moves.size()].id);
    return true;
}

} // namespace

class HistoryTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void undoAndRedoRestoreTheExactState_data() { addGameRows(); }

    void undoAndRedoRestoreTheExactState() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        for (std::uint32_t seed = 1; seed <= 4; ++seed) {
            std::minstd_rand random(seed);
            Session session(game, {seed, {}});
            std::vector<std::pair<State, std::string>> past{{session.state(), screenJson(session)}};
            while (past.size() < 60) {
                if (!takeRandomStep(session, random)) {
                    past.pop_back();
                }
                past.emplace_back(session.state(), screenJson(session));
            }
            for (std::size_t i = past.size() - 1; i-- > 0;) {
                session.undo();
                QVERIFY(session.state() == past[i].first);
                COMPARE_TEXT(screenJson(session), past[i].second);
            }
            QVERIFY(!session.canUndo());
            for (std::size_t i = 1; i < past.size(); ++i) {
                session.redo();
                QVERIFY(session.state() == past[i].first);
                COMPARE_TEXT(screenJson(session), past[i].second);
            }
            Session loaded(game);
            QVERIFY(loaded.load(session.save()).empty());
            QVERIFY(loaded.state() == session.state());
        }
    }

    void undoGivesTheSameDiceAgain() {
        Session session = sessionOf("chance");
        for (int round = 0; round < 10; ++round) {
            session.perform("do protagonist throw");
            const Value first = session.evaluate("sum");
            session.undo();
            session.perform("do protagonist throw");
            QVERIFY(session.evaluate("sum") == first);
        }
    }
};

WEND_SUITE(HistoryTest)

} // namespace wend::test

#include "history_test.moc"
