#pragma once

#include "runtime/search/access.h"

#include <optional>

/// The one statement of what each effect does to the state. A function's is in its row in `program/functions.cpp`.
/// `accessOf` and every analysis follow these, and find an effect's operands and inner effects by themselves.
namespace wend {

struct EffectTraits {
    enum class Sequel : std::uint8_t { None, Talk, Fight, Answer, Timer, Routine };

    /// What it changes: of its subject, or for `Here`, `Agenda`, `Dice` and `Ending`, of the game. For `Holder` and
    /// `Here` the new value is the effect's `to`.
    std::optional<Aspect> changes;
    /// For `Visible` and `InUse`: which way.
    bool turnsOn = false;
    /// What it begins or runs.
    Sequel sequel = Sequel::None;
    /// For `Stored`: the new value owes nothing to the old one, unless the effect's expression reads it.
    bool overwrites = false;
    /// It shows texts that are not its own.
    bool describes = false;
};

constexpr EffectTraits traitsOf(EffectKind kind) {
    using enum EffectKind;
    using Sequel = EffectTraits::Sequel;
    // There is no default, so an effect that lacks an entry does not compile.
    switch (kind) {
    case Set: return {.changes = Aspect::Stored, .overwrites = true};
    case Add:
    case Remove: return {.changes = Aspect::Stored};
    case Ask: return {.changes = Aspect::Stored, .sequel = Sequel::Answer, .overwrites = true};
    case Travel: return {.changes = Aspect::Here};
    case Move: return {.changes = Aspect::Holder};
    case Reveal: return {.changes = Aspect::Visible, .turnsOn = true};
    case Hide: return {.changes = Aspect::Visible};
    case Destroy: return {.changes = Aspect::Destroyed};
    case Use: return {.changes = Aspect::InUse, .turnsOn = true};
    case Unuse: return {.changes = Aspect::InUse};
    case Talk: return {.changes = Aspect::Agenda, .sequel = Sequel::Talk};
    case Fight: return {.changes = Aspect::Agenda, .sequel = Sequel::Fight};
    case Stop: return {.changes = Aspect::Agenda};
    case After: return {.sequel = Sequel::Timer};
    case Call: return {.sequel = Sequel::Routine};
    case Pick: return {.changes = Aspect::Dice};
    case End: return {.changes = Aspect::Ending};
    case Look: return {.describes = true};
    case If:
    case Say:
    case Show:
    case Play:
    // The compiler rewrites these as the others.
    case StartQuest:
    case Complete:
    case FailQuest:
    case Unlock:
    case Wait:
    case WaitUntil:
    case Chapter:
    case Checkpoint:
    case Check:
    case Harm:
    case Heal:
    case Inflict:
    case Cure: break;
    }
    return {};
}

FunctionTraits traitsOf(Function function);

/// Whether an aspect is kept for each thing.
bool isOfThings(Aspect aspect);
/// The thing that an expression stands for, or `anyIndex` if only play can tell.
ThingId thingOf(const compiled::Expr& expr, Scope scope);
/// The same, and `none` for an operand that is not given.
ThingId thingOf(const compiled::Formula* operand, Scope scope);

/// Calls `visit` with each block of effects that is written inside an effect, in the order of the file.
template <class Visit>
void forEachInnerBlock(const compiled::Effect& effect, const Visit& visit) {
    visit(effect.then);
    visit(effect.otherwise);
    for (const compiled::Chance& chance : effect.among) {
        visit(chance.effects);
    }
}

} // namespace wend
