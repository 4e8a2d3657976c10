#pragma once

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"
#include "runtime/state/dice.h"
#include "runtime/state/move.h"
#include "runtime/state/passage.h"
#include "runtime/state/world.h"

#include <utility>

namespace wend {

/// A mistake in the game that only play could show. Whoever made the move rolls the world back.
class ScriptError : public InputError {
public:
    ScriptError(std::string_view where, const std::string& why)
        : InputError(where.empty() ? why : std::string(where) + ": " + why), place(where), cause(why) {}

    std::string place;
    /// The message without the place.
    std::string cause;
};

/// Thrown when the game ends, since nothing may run after that.
struct GameOver : std::exception {};

class Observer;
struct FoeReports;

/// An enter or leave action in progress, and the one that it runs inside.
struct RunningAction {
    const compiled::Action* action;
    const RunningAction* outer;
};

/// One move in the making: the world that it changes, and what it needs to remember until it is over.
/// The rules are free functions over this, each group in a file of its own.
struct Play {
    /// With no writer no text is made; with no dice the state's own are rolled.
    explicit Play(World& inWorld, PassageWriter* toWriter = nullptr, Dice* withDice = nullptr)
        : program(inWorld.program()), world(inWorld), writer(toWriter), dice(withDice),
          foe(inWorld.fight() ? inWorld.fight()->partner : none) {}

    const Program& program;
    World& world;
    PassageWriter* writer;
    Dice* dice;
    Observer* observer = nullptr;

    Move move;
    /// What is running, for the message if it fails.
    compiled::Place place;
    std::size_t steps = 0;
    std::size_t depth = 0;

    /// Dice come from the stream of prose; and nothing may change at all, as when a screen is made.
    bool inProse = false;
    bool peeking = false;
    std::span<const Value> parameters;
    /// The stored value that reads without bonuses, because a `set` is working out what to put there.
    Index unboosted = none;

    bool hasArrived = true;
    bool isLookDue = false;
    bool isFree = false;
    /// False while a play-test edits the state.
    bool runsActions = true;
    std::uint32_t journeys = 0;
    const RunningAction* running = nullptr;

    ThingId foe;
    bool foeAttacks = false;
    /// Those whose health changed, and may have run out.
    std::vector<ThingId> wounded;
    /// The dice of the formula in hand, for telling a fight blow by blow.
    std::vector<int> rolled;
    /// `rolled` is kept outside a fight too, as it is for a check.
    bool keepsRolls = false;
    /// False for a reader who rolls real dice: the engine's sentences then say what came of a roll, and not its
    /// numbers.
    bool tellsDice = true;
    /// The introduction has been held back for a question; see isOpeningHeld.
    bool isIntroDue = false;
    /// Where sentences about foes wait to be told together.
    FoeReports* gathered = nullptr;
    /// The foes that the sentence in hand is about. Its `self`, the first of them, is named for all.
    const std::vector<ThingId>* together = nullptr;

    [[noreturn]] void fail(const std::string& cause) const;
    [[noreturn]] void failEndless() const;

    /// Charges work to the move, so that one that would never finish fails soon.
    void spend(std::size_t work = 1) {
        steps += work;
        if (steps > limits::stepsInMove) {
            failEndless();
        }
    }

    int draw(const Draw& request);

protected:
    Play(const Play& other, const Program& original);
};

/// Carries on a play with the words of the game's original language, as far as expressions and texts go.
class UntranslatedPlay : public Play {
public:
    explicit UntranslatedPlay(Play& play) : Play(play, play.program.untranslated()), play_(play) {
        rolled.swap(play.rolled);
    }
    UntranslatedPlay(const UntranslatedPlay&) = delete;
    UntranslatedPlay& operator=(const UntranslatedPlay&) = delete;
    ~UntranslatedPlay() {
        play_.steps = steps;
        play_.rolled.swap(rolled);
    }

private:
    Play& play_;
};

/// Guards one level of recursion.
class RecursionGuard {
public:
    explicit RecursionGuard(Play& play) : play_(play) {
        play.spend();
        if (play.depth >= limits::callDepth) {
            play.failEndless();
        }
        ++play.depth;
    }
    RecursionGuard(const RecursionGuard&) = delete;
    RecursionGuard& operator=(const RecursionGuard&) = delete;
    ~RecursionGuard() { --play_.depth; }

private:
    Play& play_;
};

/// Sets a member of a Play until the end of the scope.
template <class T>
class ScopedValue {
public:
    ScopedValue(T& member, T value) : member_(member), old_(std::exchange(member, value)) {}
    ScopedValue(const ScopedValue&) = delete;
    ScopedValue& operator=(const ScopedValue&) = delete;
    ~ScopedValue() { member_ = old_; }

private:
    T& member_;
    T old_;
};

// The names that these had in the first release.
using Deeper = RecursionGuard;

template <class T>
class Meanwhile : public ScopedValue<T> {
public:
    Meanwhile(T& member, T value) : ScopedValue<T>(member, value) {}
};

} // namespace wend
