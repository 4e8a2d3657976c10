#pragma once

#include "editor/analysis/prover/abstraction/abstraction.h"
#include "runtime/state/world.h"

namespace wend::prover {

/// Packs what an abstraction keeps of a state into a few bytes. Two states with the same bytes and the same monotone
/// facts offer the same moves, which lead to states with the same bytes.
class Packer {
public:
    explicit Packer(const Abstraction& abstraction)
        : abstraction_(abstraction), initial_(World(*abstraction.program).state()) {}

    /// Replaces the contents of `bytes`, which are never empty afterwards.
    void pack(const State& state, std::string& bytes) const;
    /// The world must be in its initial state. `atoms`, if given, gets a hash for each part that differs from that.
    void unpack(std::string_view bytes, World& world, std::vector<std::size_t>* atoms = nullptr) const;
    /// A game that is over is packed as its ending alone. Gives `none` for any other.
    static Index endingOf(std::string_view bytes);

private:
    const Abstraction& abstraction_;
    State initial_;
};

} // namespace wend::prover
