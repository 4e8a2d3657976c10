#pragma once

#include "runtime/search/traits.h"

/// The parts of a state by name, and what can be told about an expression without playing.
namespace wend::proof {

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

/// The entity alone, every entity for `anyIndex`, or else nothing.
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
