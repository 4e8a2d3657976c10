#pragma once

#include "runtime/rules/play.h"
#include "runtime/rules/stats.h"

namespace wend {

/// What can be running in a move.
enum class Activity : std::uint8_t {
    /// An exit, an action, a choice, a line's `next`, a rule or a routine.
    Option,
    Effect,
    /// The rest of an effect that waited: a timer, or a `then`.
    Sequel,
    Entering,
    Line,
    Ending,
    /// The timers and rules at the end of a turn. It has no place.
    Turn,
    /// A formula of combat.
    Formula,
};

/// Is told what a move does as it does it, for traces and coverage. It must change nothing, and never throw.
class Observer {
public:
    virtual ~Observer() = default;

    virtual void began(const Play& play, Activity activity, compiled::Place place) = 0;
    virtual void ended(const Play& /*play*/) {}
    /// An action was due but did not apply.
    virtual void passedOver(const Play& /*play*/, const compiled::Action& /*action*/, Scope /*scope*/) {}
    /// The condition of a rule, an `if` or a line's `next` was false.
    virtual void didNotHold(const Play& /*play*/, const compiled::Formula& /*condition*/, Scope /*scope*/) {}
    virtual void rolled(const Draw& /*draw*/, int /*outcome*/) {}
    virtual void storing(const Play& /*play*/, ValueRef /*target*/, const Value& /*value*/) {}
    /// The step is over. If it has a failure, all that it did has been taken back.
    virtual void settled(const std::exception* /*failure*/) {}
};

/// Tells the play's observer, if it has one, of an activity that lasts until the end of the scope.
class Observed {
public:
    Observed(const Play& play, Activity activity, compiled::Place place) : play_(play) {
        if (play.observer) [[unlikely]] {
            play.observer->began(play, activity, place);
        }
    }
    Observed(const Observed&) = delete;
    Observed& operator=(const Observed&) = delete;
    ~Observed() {
        if (play_.observer) [[unlikely]] {
            play_.observer->ended(play_);
        }
    }

private:
    const Play& play_;
};

} // namespace wend
