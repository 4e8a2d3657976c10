#include "runtime/saves/new_game.h"

#include "runtime/rules/step.h"

namespace wend {
namespace {

class ExtremeDice : public Dice {
public:
    explicit ExtremeDice(bool isHighest) : isHighest_(isHighest) {}

    int draw(const Draw& draw) override {
        int outcome = isHighest_ ? draw.high : draw.low;
        const int last = isHighest_ ? draw.low : draw.high;
        while (outcome != last && !draw.weights.empty() && draw.weights[outcome - draw.low] <= 0) {
            outcome += isHighest_ ? -1 : 1;
        }
        return outcome;
    }

private:
    bool isHighest_;
};

World opened(const Program& program, std::uint32_t seed, Dice* dice) {
    World world(program);
    world.set(Global::Seed, static_cast<std::int32_t>(seed));
    const World::Mark bare = world.mark();
    try {
        Play play(world, nullptr, dice);
        openGame(play);
    } catch (const ScriptError&) {
        world.rollBack(bare);
    }
    world.forget();
    return world;
}

} // namespace

World newGame(const Program& program, std::uint32_t seed) {
    return opened(program, seed, nullptr);
}

std::vector<World> possibleNewGames(const Program& program, std::uint32_t seed) {
    std::vector<World> worlds;
    worlds.push_back(newGame(program, seed));
    if (worlds.front().get(Global::Rolls) != 0) {
        for (const bool isHighest : {false, true}) {
            ExtremeDice dice(isHighest);
            worlds.push_back(opened(program, seed, &dice));
        }
    }
    return worlds;
}

} // namespace wend
