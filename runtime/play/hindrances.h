#pragma once

#include "runtime/rules/play.h"

/// Why something is not on offer, for an author who asks. Nothing here changes the state.
namespace wend {

struct Hindrance {
    enum class Kind : std::uint8_t {
        /// It may run only once, and has.
        Spent,
        /// `subject` is the entity that must be carried, or the kind that something carried must be of.
        NotCarried,
        NoneOfKind,
        Condition,
        /// `subject` is an entity that is not visible, a stack that has run out, or a holder that is not open.
        Hidden,
        Empty,
        Closed,
    };
    Kind kind = Kind::Condition;
    Index subject = none;
    const compiled::Formula* condition = nullptr;
    Scope scope{};
};

/// Each gives all that stands in the way, and so nothing for what is on offer or applies.
std::vector<Hindrance> hindrancesOf(World& world, const compiled::Option& option, Scope scope);
std::vector<Hindrance> hindrancesOf(World& world, const compiled::Action& action, Scope scope);
/// For an entity that is in the current location or the inventory, at any depth.
std::vector<Hindrance> hindrancesToPresence(World& world, ThingId entity);

} // namespace wend
