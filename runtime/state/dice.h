#pragma once

#include <cstdint>
#include <span>

namespace wend {

/// One call for chance: a whole number from `low` to `high`.
struct Draw {
    int low = 1;
    int high = 1;
    /// One for each number, where they are not equally likely. A number whose weight is 0 never comes up.
    std::span<const double> weights;
    /// How many dice, this one and those that follow at once, are added up. For `roll(3, 6)` it is 3, then 2, then 1.
    int summed = 1;
};

/// Stands in for the state's own generator, so that a search can try every outcome.
class Dice {
public:
    virtual ~Dice() = default;
    virtual int draw(const Draw& draw) = 0;
};

enum class Stream : std::uint8_t { Play, Prose, Shuffle };

/// The outcome of the draw numbered `count` in a stream. It uses integers and exact IEEE steps only, so every
/// platform agrees, and it keeps no state but the count.
int seededDraw(std::uint32_t seed, Stream stream, std::uint64_t count, const Draw& draw);

} // namespace wend
