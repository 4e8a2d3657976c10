#pragma once

#include "runtime/search/access.h"

/// The one statement of what each effect and function does to the state. `accessOf` and the prover both follow it, and
/// find an effect's operands and inner effects by themselves.
namespace wend {

struct EffectTraits {
    enum class Sequel : std::uint8_t { None, Talk, Fight, Answer, Timer, Routine };

    /// What it changes: of its subject, or for `Here`, `Agenda`, `Dice` and `Ending`, of the game.
    std::optional<Aspect> changes;
    /// For `Visible` and `InUse`: which way.
    bool turnsOn = false;
    /// What it begins or runs.
    Sequel sequel = Sequel::None;
};

struct FunctionTraits {
    enum class Asks : std::uint8_t {
        /// Nothing but its arguments and what `reads` names.
        Nothing,
        /// Of the entity that is its first argument: how many it is, what holds it at any depth, both, or all that
        /// decides whether it is present.
        Count,
        Holders,
        Carriage,
        Presence,
    };

    /// Of its first argument, or of the game.
    std::optional<Aspect> reads;
    Asks asks = Asks::Nothing;
};

EffectTraits traitsOf(EffectKind kind);
FunctionTraits traitsOf(Function function);

/// Whether an aspect is kept for each thing.
bool isOfThings(Aspect aspect);
/// The thing that an expression stands for, or `anyIndex` if only play can tell.
ThingId thingOf(const compiled::Expr& expr, Scope scope);

} // namespace wend
