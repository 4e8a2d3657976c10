#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/program/program.h"

#include <atomic>
#include <functional>

namespace wend::balance {

/// How often a player who chooses blindly meets each part of a game. It proves nothing.
struct Frequencies {
    struct Count {
        /// `endings/rung`, `locations/attic`, `dialogues/talk/nodes/greet`.
        GamePlace place;
        /// In how many games it was met at least once.
        int games = 0;
    };
    int games = 0;
    /// Those that came to no ending, and those that ended in a death that has no ending of its own.
    int unfinished = 0;
    int deaths = 0;
    std::vector<Count> endings;
    /// Locations, entities, actions and lines.
    std::vector<Count> others;
};

struct RandomPlayOptions {
    int games = 1000;
    int mostMoves = 300;
    const std::atomic<bool>* cancelled = nullptr;
    /// Is told now and then how many games have been played.
    std::function<void(int)> onProgress;
};

/// Game N has seed N, so the same game always gives the same counts. The game must have no errors.
Frequencies playAtRandom(const Program& program, const RandomPlayOptions& options);

} // namespace wend::balance
