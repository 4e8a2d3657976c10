#pragma once

#include "editor/analysis/prover/story/story_game.h"
#include "editor/analysis/prover/symbolic/state_sets.h"
#include "runtime/state/world.h"

#include <unordered_map>
#include <unordered_set>
#include <vector>

namespace wend::prover {

/// Tells the real states that are worth going on from, by the numbers that the story game leaves out. At one point of a
/// plan, a state is of interest if it sets a record for one of them. It only orders a search, and proves nothing.
class Gauges {
public:
    enum class News : std::uint8_t { Record, NoBetter, Seen };

    Gauges(const Program& real, const StoryGame& game);

    News note(World& world, std::size_t progress, const Digits& digits, double harmDone);
    double health(World& world) const;

private:
    struct Gauge {
        Index variable = none;
        /// 1 if more is better, and -1 if less is. A number of unknown use has a gauge of each sort.
        double direction = 1;
    };

    std::vector<Gauge> gauges_;
    std::vector<double> readings_;
    std::unordered_map<std::size_t, std::vector<double>> records_;
    std::unordered_set<std::size_t> seen_;
};

} // namespace wend::prover
