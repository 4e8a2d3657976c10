#pragma once

#include "runtime/program/aspect.h"
#include "runtime/program/program.h"
#include "runtime/state/move.h"
#include "runtime/state/state.h"

#include <set>

/// What each expression, effect and move can read and write, worked out without playing. The answers may include too
/// much, and never too little. Texts are left out, since they cannot affect play.
namespace wend {

/// In a Resource or a Scope: any one at all, since only play can tell which.
constexpr Index anyIndex = -2;

struct Resource {
    Aspect aspect = Aspect::Stored;
    /// The stored value, thing or anchor; `none` for an aspect of the whole game.
    Index index = none;

    bool operator==(const Resource&) const = default;
    bool operator<(const Resource& other) const {
        return std::pair(aspect, index) < std::pair(other.aspect, other.index);
    }
};

struct Access {
    std::set<Resource> reads;
    std::set<Resource> writes;

    bool mayRead(Resource resource) const {
        return reads.contains(resource) || reads.contains({resource.aspect, anyIndex});
    }
    bool mayWrite(Resource resource) const {
        return writes.contains(resource) || writes.contains({resource.aspect, anyIndex});
    }
};

Access accessOf(const Program& program, const compiled::Expr& expr, Scope scope);
/// With all that it sets off at once: the actions of a journey, of a destroyed entity, of a routine.
Access accessOf(const Program& program, const compiled::Effect& effect, Scope scope);
/// What decides whether the move is on offer, and what making it sets off at once.
Access accessOf(const Program& program, const Move& move);
/// What can follow any move: dialogues running on, the foe's blow, timers, rules, roamers and death.
Access accessOfAftermath(const Program& program);
/// All that play can ever do after the opening.
Access accessOfGame(const Program& program);

} // namespace wend
