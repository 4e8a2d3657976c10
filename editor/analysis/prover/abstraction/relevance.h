#pragma once

#include "editor/analysis/index/game_index.h"
#include "editor/analysis/prover/abstraction/fact.h"

#include <map>
#include <set>

namespace wend::prover {

/// One way in which a fact can affect play.
struct Reading {
    enum class Kind : std::uint8_t {
        /// It is compared with `constant`, taken modulo `constant`, or searched for the words of `constant`.
        Compared,
        Periodic,
        Searched,
        /// `option` is on offer only once the fact has changed from how it starts, or only until then.
        Gate,
        Bar,
        /// The `open` of an entity, which makes what it holds present.
        Lid,
        /// The engine's own use of it: health, money, the size of a stack.
        BuiltIn,
        Opaque,
    };
    Kind kind = Kind::Opaque;
    Value constant;
    const compiled::Option* option = nullptr;
    /// What it is compared with, where that is no constant.
    const compiled::Expr* rival = nullptr;
    Scope scope;
};

struct Writing {
    /// Null for the engine's own.
    const compiled::Effect* effect = nullptr;
    Scope scope;
};

/// A part of the condition of a move that asks for one fact alone.
struct Term {
    const compiled::Expr* expr = nullptr;
    Fact fact;
    bool bars = false;
};

/// An exit, a choice in a dialogue or an action of one owner, which nothing but the player sets off.
struct PlayerOption {
    const compiled::Option* option = nullptr;
    ThingId owner = none;
    bool isAction = false;
    std::vector<Term> terms;
};

/// Which parts of the state can affect play, and how: a slice of the game. It may include too much, and never too
/// little. A fact with no reading cannot affect which moves are offered, what they lead to, or whether they fail.
struct Relevance {
    std::map<Fact, std::vector<Reading>> readings;
    std::map<Fact, std::vector<Writing>> writings;
    std::vector<PlayerOption> options;
    /// The effects that can change something that is read, roll dice or fail.
    std::set<const compiled::Effect*> relevantEffects;
    std::set<const compiled::Option*> relevantRules;

    std::set<ThingId> foes;
    /// Entities that things can be moved into, and those whose presence a script asks about.
    std::set<ThingId> receivers;
    std::set<ThingId> sensed;
    /// What the game seems to give a reason to drop. This is a guess, on which no verdict rests.
    std::set<ThingId> droppable;
    /// What is asked after in any way but as something that a move of the player's needs to be at hand.
    std::set<ThingId> mayHinder;

    /// A text, or something that is worked out for each screen, might fail; and that might depend on prose's chance.
    bool screenMayFail = false;
    bool isUnpredictable = false;
    bool readsBracing = false;

    std::span<const Reading> readingsOf(Fact fact) const;
    std::span<const Writing> writingsOf(Fact fact) const;
    bool isRead(Fact fact) const { return readings.contains(fact); }
    bool isWritten(Fact fact) const { return writings.contains(fact); }
};

/// The index must have been made with `GameIndex::Others::Each`.
Relevance relevanceOf(const GameIndex& index);

} // namespace wend::prover
