#include "tests/runtime/rambler.h"

#include "runtime/rules/step.h"
#include "runtime/rules/talk.h"

#include <QTest>

#include <random>

namespace wend::test {

std::vector<Move> movesOnOffer(World& world) {
    Play play(world);
    Situation situation;
    survey(play, situation);
    std::vector<Move> moves;
    for (const Possibility& possibility : situation.moves) {
        if (!possibility.locked) {
            moves.push_back(possibility.move);
        }
    }
    return moves;
}

std::string anyAnswer(World& world) {
    Play play(world);
    return world.agenda().questions.empty() ? "" : answerKind(play) == Value::Kind::Boolean ? "true" : "7";
}

void playSilently(World& world, const Move& move, Dice& dice) {
    Play play(world, nullptr, &dice);
    makeMove(play, move, anyAnswer(world));
}

void ramble(const Program& program, const std::function<void(const World&, const Move&)>& visit) {
    for (std::uint32_t seed = 1; seed <= 6; ++seed) {
        std::minstd_rand random(seed);
        ReplayedDice dice(seed);
        World world(program);
        Play opening(world, nullptr, &dice);
        openGame(opening);
        for (int step = 0; step < 40 && !QTest::currentTestFailed(); ++step) {
            const std::vector<Move> moves = movesOnOffer(world);
            if (moves.empty()) {
                break;
            }
            const Move move = moves[random() % moves.size()];
            world.forget();
            visit(world, move);
            playSilently(world, move, dice);
        }
    }
}

} // namespace wend::test
