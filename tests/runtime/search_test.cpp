#include "runtime/rules/step.h"
#include "runtime/saves/saved_state.h"
#include "tests/runtime/fixtures.h"
#include "tests/runtime/rambler.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {

class SearchTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void playWithNoTextMatchesASession_data() { addGameRows(); }

    void playWithNoTextMatchesASession() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        for (std::uint32_t seed = 1; seed <= 6; ++seed) {
            Session session(game, {seed, {}});
            World world(*game);
            ReplayedDice dice(seed);
            Play opening(world, nullptr, &dice);
            openGame(opening);
            std::minstd_rand random(seed);
            for (int step = 0; step < 50; ++step) {
                State told = session.state();
                told.cells[State::at(Global::Seed)] = told.cells[State::at(Global::Rolls)] = 0;
                QVERIFY(playsTheSame(world.state(), told));
                const std::vector<Move> moves = movesOnOffer(world);
                QCOMPARE(moves.size(), session.screen().moves.size());
                if (moves.empty()) {
                    break;
                }
                const std::size_t chosen = random() % moves.size();
                session.perform(session.screen().moves[chosen].id + ' ' + anyAnswer(world));
                playSilently(world, moves[chosen], dice);
            }
        }
    }
};

WEND_SUITE(SearchTest)

} // namespace wend::test

#include "search_test.moc"
