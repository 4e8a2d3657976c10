#pragma once

#include "runtime/state/dice.h"

#include <vector>

namespace wend::prover {

/// Dice that come out each way in turn, as a move is made again and again.
class EveryRoll final : public Dice {
public:
    int draw(const Draw& draw) override;

    /// Before the first try of a move.
    void start();
    /// Before each later try. Gives false when there is none.
    bool advance();
    /// Skips the other ways for the dice after so many to fall, with those before them as they are.
    void skipAfter(std::size_t dice) { dice_.resize(dice); }
    /// Of the try that has just been made, or is being made.
    std::vector<int> outcomes() const;
    /// Whether there were too many ways, so that some were left out.
    bool hasSkipped() const { return hasSkipped_; }

private:
    struct Die {
        int outcome = 0;
        /// What it shows next; the same as `outcome` if that is its last.
        int following = 0;
    };

    std::vector<Die> dice_;
    std::size_t drawn_ = 0;
    int tries_ = 0;
    bool hasSkipped_ = false;
};

} // namespace wend::prover
