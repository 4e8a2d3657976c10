#pragma once

#include "runtime/program/program.h"
#include "runtime/state/state.h"

/// The parts of a state by name, and what can be told about an expression without playing.
namespace wend::proof {

enum class Aspect : std::uint8_t {
    /// `index` is a stored value.
    Stored,
    /// `index` is a thing.
    Holder,
    Visible,
    Destroyed,
    InUse,
    Visits,
    /// `index` is the anchor of a `once`, and `owner` whose it is.
    Done,
    Turn,
    Previous,
    Moved,
};

struct Fact {
    Aspect aspect = Aspect::Stored;
    Index index = none;
    ThingId owner = none;

    bool operator==(const Fact&) const = default;
    bool operator<(const Fact& other) const {
        return std::tie(aspect, index, owner) < std::tie(other.aspect, other.index, other.owner);
    }
};

/// In place of a thing that only play can tell.
constexpr ThingId anyThing = -2;

ThingId thingOf(const compiled::Expr& expr, Scope scope);
/// The entity alone, every entity for `anyThing`, or else nothing.
std::vector<ThingId> entitiesOf(const Program& program, ThingId thing);
std::vector<ThingId> entitiesOfKind(const Program& program, Index kind);
/// Each stored value that a Variable or a Member may stand for.
std::vector<Index> storedOf(const Program& program, const compiled::Expr& target, Scope scope);
/// Who `other` may be while an action runs.
std::vector<ThingId> othersOf(const Program& program, const compiled::Action& action, ThingId owner);

std::optional<double> constantNumber(const compiled::Expr& expr);
bool isOperation(const compiled::Expr& expr, script::Operator operation);
bool isCall(const compiled::Expr& expr, Function function);
bool rollsDice(const compiled::Expr& expr);
/// The parts of `a and b and c`.
std::vector<const compiled::Expr*> conjunctsOf(const compiled::Formula* condition);
/// What `add x 2` or `set x x + 2` adds.
std::optional<double> stepOf(const compiled::Effect& effect);

/// Whether a thing in use can add to a stored value.
std::vector<bool> boostedValues(const Program& program);
bool hasConstantBounds(const Program& program, Index stored);

} // namespace wend::proof
