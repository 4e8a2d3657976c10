#include "editor/analysis/prover/moves/every_roll.h"

#include <algorithm>

namespace wend::prover {
namespace {

constexpr int mostTries = 50'000;
constexpr std::int64_t mostSides = 1000;
constexpr std::size_t mostDice = 40;

/// The first outcome from `from` on that can come up, or else `otherwise`.
int firstPossible(const Draw& draw, int from, int otherwise) {
    for (int outcome = from; outcome <= draw.high; ++outcome) {
        if (draw.weights.empty() || draw.weights[outcome - draw.low] > 0) {
            return outcome;
        }
    }
    return otherwise;
}

} // namespace

int EveryRoll::draw(const Draw& draw) {
    // A move that rolls until it is lucky would never end on low dice alone.
    const bool isLeftToChance = drawn_ >= mostDice;
    if (drawn_ == dice_.size()) {
        dice_.push_back({isLeftToChance ? seededDraw(tries_, Stream::Play, drawn_, draw)
                                        : firstPossible(draw, draw.low, draw.low)});
    }
    Die& die = dice_[drawn_++];
    const std::int64_t sides = std::int64_t{draw.high} - draw.low + 1;
    if (isLeftToChance || sides > mostSides) {
        hasSkipped_ = hasSkipped_ || sides > 1;
        die.following = isLeftToChance ? die.outcome
                                       : static_cast<int>(std::min<std::int64_t>(die.outcome + sides / 16, draw.high));
    } else {
        die.following = firstPossible(draw, die.outcome + 1, die.outcome);
    }
    return die.outcome;
}

void EveryRoll::start() {
    dice_.clear();
    drawn_ = 0;
    tries_ = 0;
    hasSkipped_ = false;
}

bool EveryRoll::advance() {
    while (!dice_.empty() && dice_.back().following == dice_.back().outcome) {
        dice_.pop_back();
    }
    if (dice_.empty()) {
        return false;
    }
    dice_.back().outcome = dice_.back().following;
    drawn_ = 0;
    if (++tries_ == mostTries) {
        hasSkipped_ = true;
        return false;
    }
    return true;
}

std::vector<int> EveryRoll::outcomes() const {
    std::vector<int> outcomes;
    outcomes.reserve(drawn_);
    for (std::size_t i = 0; i < drawn_; ++i) {
        outcomes.push_back(dice_[i].outcome);
    }
    return outcomes;
}

} // namespace wend::prover
