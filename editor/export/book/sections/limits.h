#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>

namespace wend::book {

struct Limits {
    std::size_t sections = 2'000;
    /// The search may meet several positions for each section, before it knows which have the same future.
    std::size_t positions = 30'000;
    /// In steps of some ten nanoseconds. It is counted and not timed, so every machine refuses the same games.
    std::uint64_t work = 400'000'000;
    std::size_t bytes = std::size_t{200} << 20U;
    /// How many ways the dice of one move may fall, and how many rolls may follow each other in it.
    std::size_t outcomes = 20'000;
    std::size_t rolls = 30;
};

/// The search gave up. Whoever catches this asks it why.
struct TooLarge : std::exception {
    explicit TooLarge(bool certainly = false) : isCertain(certainly) {}

    /// Whether the game is known to need too many sections, and is not merely too large to search.
    bool isCertain;
};

/// What a search has used. Both throw TooLarge.
class Budget {
public:
    explicit Budget(const Limits& allowed) : limits(allowed) {}

    void spend(std::size_t work) {
        work_ += work;
        if (work_ > limits.work) {
            throw TooLarge();
        }
    }
    void hold(std::size_t bytes) {
        bytes_ += bytes;
        if (bytes_ > limits.bytes) {
            throw TooLarge();
        }
    }

    const Limits limits;

private:
    std::uint64_t work_ = 0;
    std::size_t bytes_ = 0;
};

} // namespace wend::book
