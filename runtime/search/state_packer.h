#pragma once

#include "runtime/search/access.h"
#include "runtime/state/world.h"

namespace wend {

/// Packs the part of a state that can affect play into a few bytes, which serve as a key in a hash table.
///
/// Left out are the dice, the counters of prose, and whatever nothing in the game reads, such as `turn` and visits in
/// most games. Two states with the same bytes offer the same moves, which lead to states with the same bytes.
class StatePacker {
public:
    explicit StatePacker(const Program& program);

    /// Replaces the contents of `bytes`.
    void pack(const State& state, std::string& bytes) const;
    /// Gives the world a state that plays as the packed one did. The bytes must come from `pack`.
    void unpack(std::string_view bytes, World& world) const;

private:
    State initial_;
    /// What is packed, where it differs from the initial state.
    std::vector<std::uint32_t> cells_;
    std::vector<Index> stored_;
};

} // namespace wend
