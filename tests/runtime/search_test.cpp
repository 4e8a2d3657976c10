#include "runtime/rules/step.h"
#include "runtime/saves/saved_state.h"
#include "runtime/search/state_packer.h"
#include "tests/runtime/fixtures.h"
#include "tests/runtime/rambler.h"
#include "tests/support/suite.h"

#include <random>

namespace wend::test {
namespace {

std::string packed(const StatePacker& packer, const World& world) {
    std::string bytes;
    packer.pack(world.state(), bytes);
    return bytes;
}

/// Each move on offer, with the bytes of the state that it leads to.
std::vector<std::pair<Move, std::string>> futuresOf(const StatePacker& packer, World world) {
    std::vector<std::pair<Move, std::string>> futures;
    for (const Move& move : movesOnOffer(world)) {
        const World::Mark mark = world.mark();
        ReplayedDice dice(1);
        playSilently(world, move, dice);
        futures.emplace_back(move, packed(packer, world));
        world.rollBack(mark);
    }
    return futures;
}

} // namespace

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

    void equalBytesMeanEqualFutures_data() { addGameRows(); }

    void equalBytesMeanEqualFutures() {
        QFETCH(QString, folder);
        const Game game = loadGame(projectBytes(folder));
        const StatePacker packer(*game);
        ramble(*game, [&](const World& world, const Move&) {
            const std::string bytes = packed(packer, world);
            World unpacked(*game);
            packer.unpack(bytes, unpacked);
            QVERIFY(packed(packer, unpacked) == bytes);
            QVERIFY(futuresOf(packer, unpacked) == futuresOf(packer, world));
        });
    }

    void packsOnlyWhatMatters() {
        const Game game = loadGame(projectBytes("cloak-of-darkness"));
        const StatePacker packer(*game);
        const auto bytesAfter = [&](std::initializer_list<std::string_view> moves) {
            std::string bytes;
            packer.pack(sessionOf("cloak-of-darkness", moves).state(), bytes);
            return bytes;
        };
        QVERIFY(bytesAfter({}) == bytesAfter({"go west", "go east"}));
        QVERIFY(bytesAfter({"go south"}) != bytesAfter({"go south", "do bar grope"}));
        QVERIFY(bytesAfter({"go west", "do hook hang"}).size() < 32);
    }
};

WEND_SUITE(SearchTest)

} // namespace wend::test

#include "search_test.moc"
