#pragma once

#include "runtime/program/code.h"
#include "runtime/program/messages.h"

#include <cstddef>
#include <deque>
#include <optional>
#include <string>
#include <unordered_map>
#include <unordered_set>
#include <vector>

/// Checks, parameters, encounters, statuses and levels all compile to ordinary effects, actions, rules, variables and
/// entities, so saves and proofs need nothing for them. What is here serves to tell and to show them.
namespace wend::compiled {

/// One of the engine's sentences. It is worked out only where there is a reader, and never affects play.
///
/// On an `add`, the amount goes before `values`, and `otherwise` is told for an amount of 0. On an `if` it is a check:
/// `values` are the stat, what is added to the dice and what they are held against, and `otherwise` is told on failure.
struct Report {
    Message message{};
    Expr self{.constant = Value::ofThing(none)};
    Expr other{.constant = Value::ofThing(none)};
    std::vector<Expr> values;
    std::optional<Message> otherwise;
    /// The name of a check's stat, where that is no variable.
    std::string label;
    /// What a gain adds to. With none it adds to the stack `self`.
    Index gained = none;
};

struct CheckRules {
    int dice = 2;
    int sides = 6;
    bool rollsUnder = false;
    double usualDifficulty = 0;
    bool showsOdds = true;
};

/// What an action has that costs something, or is aimed at someone in a fight.
struct Ability {
    /// With a cost, the action's first effect pays it.
    const Formula* cost = nullptr;
    Index paidIn = none;
    /// While this is false too, an action that is not on offer is left out rather than shown locked.
    const Formula* shownIf = nullptr;
    Aim aim = Aim::OneFoe;
    /// An encounter has a copy of an aimed action for each target, which it offers in place of the one written.
    bool hasCopies = false;
    ThingId encounter = none;
    ThingId target = none;
    /// It is the encounter's own Attack.
    bool isAttack = false;
};

struct Parameter {
    std::string id;
    ParameterType type = ParameterType::Number;
    Index routine = none;
    /// Stands for it in the routine as written, and holds an argument that only play can work out.
    Index variable = none;
};

/// A call whose routine is to be copied, with each argument that is known before play in its parameter's place.
struct PendingCall {
    Effect* call = nullptr;
    /// The routine with parameters that it stands in, or `none`.
    Index caller = none;
    std::vector<std::optional<Expr>> arguments;
};

/// What is left of it is a variable for the protagonist, and a value for each entity that has health. A half marks a
/// status that was given in this turn.
struct Status {
    struct Bonus {
        Index variable = none;
        Index valueName = none;
        double amount = 0;
    };

    std::string id;
    std::string name;
    Index variable = none;
    Index valueName = none;
    double lasts = 1;
    bool countsRounds = true;
    std::vector<Bonus> bonuses{};
};

struct Encounter {
    ThingId entity = none;
    std::vector<ThingId> foes;
    /// The author gave it no name, so it is called by those of its foes that still stand.
    bool isNameless = false;
    /// It comes back after a win. The prover relies on what is destroyed staying so, and so neither it nor its foes
    /// are: they get the value RolePlaying::beaten, and a win moves it nowhere.
    bool repeats = false;
    /// For each foe, what fells it; and what ends the fight once none stands.
    Block falls{};
    const Effect* win = nullptr;
};

struct RolePlaying {
    CheckRules checks;
    /// For each routine that is written.
    std::vector<std::vector<Parameter>> parameters;
    /// For each named formula: whether it compiles, and its expansion is finite and within the limit.
    std::vector<bool> soundFormulas;
    std::vector<Status> statuses;
    std::vector<Encounter> encounters;
    std::vector<ThingId> companions;
    /// The name of the value that healing stops at, in a game that heals an entity.
    Index fullHealth = none;
    /// The name of the value that stands for being destroyed, in an encounter that repeats.
    Index beaten = none;
    /// The copies of each entity, as loot and as foes.
    std::unordered_map<ThingId, std::vector<ThingId>> lootCopies;
    std::unordered_map<ThingId, std::vector<ThingId>> foeCopies;
    /// The entities from here on are copies: foes and loot.
    ThingId firstCopy = 0;
    /// Whether any move may have a cost or odds to show.
    bool hasNotes = false;
    /// The places of entities and actions that the compiler made, or that play meets only through copies of them.
    /// That play never comes to one of these is no flaw in the game.
    std::unordered_set<std::string> indirectPlaces;

    std::deque<Report> reports;
    std::deque<Ability> abilities;
    /// The ids that the compiler made, which the program's views point into.
    std::deque<std::string> ids;
    std::vector<PendingCall> pendingCalls;
    std::size_t expandedTerms = 0;
};

} // namespace wend::compiled
