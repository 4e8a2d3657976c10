#pragma once

#include "editor/analysis/index/expressions.h"
#include "runtime/search/direct_writes.h"

#include <tuple>

/// The parts of a state by name.
namespace wend::prover {

/// Whether the prover's reductions allow for every effect. They take the other aspects to be the engine's alone: they
/// cap visits and turns as if nothing could reset them, for one.
constexpr bool allowsForEveryEffect() {
    for (std::size_t kind = 0; kind < effectNames.size(); ++kind) {
        switch (traitsOf(static_cast<EffectKind>(kind)).changes.value_or(Aspect::Stored)) {
        case Aspect::Stored:
        case Aspect::Holder:
        case Aspect::Visible:
        case Aspect::Destroyed:
        case Aspect::InUse:
        case Aspect::Here:
        case Aspect::Ending:
        case Aspect::Dice:
        case Aspect::Agenda: break;
        case Aspect::Visits:
        case Aspect::PatrolStep:
        case Aspect::Done:
        case Aspect::Previous:
        case Aspect::Turn:
        case Aspect::Moved: return false;
        }
    }
    return true;
}
static_assert(allowsForEveryEffect(), "An effect changes what the prover takes to be the engine's alone.");

/// One aspect of one thing or value. For `Done`, `index` is the anchor of a `once` and `owner` whose it is.
struct Fact {
    Aspect aspect = Aspect::Stored;
    Index index = none;
    ThingId owner = none;

    bool operator==(const Fact&) const = default;
    bool operator<(const Fact& other) const {
        return std::tie(aspect, index, owner) < std::tie(other.aspect, other.index, other.owner);
    }
};

/// Whether a thing in use can add to a stored value.
std::vector<bool> boostedValues(const Program& program);
bool hasConstantBounds(const Program& program, Index stored);

} // namespace wend::prover
