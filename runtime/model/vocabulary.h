#pragma once

#include "runtime/script/verbs.h"

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

/// The fixed words of the format. Each list is in the order of its enum.
namespace wend {

enum class EffectKind : std::uint8_t {
    Say,
    Set,
    Add,
    Remove,
    Look,
    Travel,
    Move,
    Reveal,
    Hide,
    Destroy,
    Use,
    Unuse,
    Talk,
    Fight,
    Stop,
    Ask,
    If,
    Pick,
    After,
    Call,
    Show,
    Play,
    End,
    // The compiler rewrites these as the ones above, so a compiled effect is never of these kinds.
    StartQuest,
    Complete,
    FailQuest,
    Unlock,
    Wait,
    WaitUntil,
    Chapter,
    Checkpoint,
    Check,
    Harm,
    Heal,
    Inflict,
    Cure,
};
inline constexpr auto effectNames = std::to_array<std::string_view>(
    {"say",     "set",        "add",     "remove",     "look",  "travel",      "move",     "reveal",     "hide",
     "destroy", "use",        "unuse",   "talk",       "fight", "stop",        "ask",      "if",         "pick",
     "after",   "call",       "show",    "play",       "end",   "start_quest", "complete", "fail_quest", "unlock",
     "wait",    "wait_until", "chapter", "checkpoint", "check", "harm",        "heal",     "inflict",    "cure"});

/// Whether an effect of this kind waits, and runs the effects inside it later.
constexpr bool finishesLater(EffectKind kind) {
    return kind == EffectKind::Talk || kind == EffectKind::Fight || kind == EffectKind::Ask ||
           kind == EffectKind::After;
}

enum class Event : std::uint8_t {
    Choice,
    Enter,
    Leave,
    Inspect,
    Take,
    Drop,
    Use,
    Unuse,
    Talk,
    Fight,
    Reveal,
    Hide,
    Destroy,
    Buy,
    Sell,
    Attack,
    Defend,
    Flee,
    Strike,
    Defeat,
};
inline constexpr auto eventNames = std::to_array<std::string_view>(
    {"choice", "enter", "leave",   "inspect", "take", "drop",   "use",    "unuse", "talk",   "fight",
     "reveal", "hide",  "destroy", "buy",     "sell", "attack", "defend", "flee",  "strike", "defeat"});

inline constexpr auto combatMoveNames = std::to_array<std::string_view>({"attack", "defend", "flee"});

enum class CombatPreset : std::uint8_t { Tactical, Blows, Opposed };
inline constexpr auto combatPresetNames = std::to_array<std::string_view>({"tactical", "blows", "opposed"});

/// Whether a check's dice and stat must reach the difficulty, or its dice and difficulty must not pass the stat.
inline constexpr auto checkRuleNames = std::to_array<std::string_view>({"roll_over", "roll_under"});

/// A Stat is a number variable itself, which the routine can change and check. The others are values.
enum class ParameterType : std::uint8_t { Number, Text, Flag, Entity, Location, Stat };
inline constexpr auto parameterTypeNames =
    std::to_array<std::string_view>({"number", "text", "yes_or_no", "entity", "location", "stat"});

/// Whom one of the protagonist's actions in a fight is aimed at.
enum class Aim : std::uint8_t { OneFoe, AllFoes, OneAlly, WholeParty, Oneself };
inline constexpr auto aimNames =
    std::to_array<std::string_view>({"one_foe", "all_foes", "one_ally", "whole_party", "oneself"});

inline constexpr auto statusUnitNames = std::to_array<std::string_view>({"rounds", "turns"});

enum class Gender : std::uint8_t { Masculine, Feminine, Neuter };
inline constexpr auto genderNames = std::to_array<std::string_view>({"masculine", "feminine", "neuter"});

enum class Outcome : std::uint8_t { Neutral, Win, Lose };
inline constexpr auto outcomeNames = std::to_array<std::string_view>({"neutral", "win", "lose"});

/// Parts of the rules that the editor keeps out of sight until a game has them. They make no difference to play.
enum class Feature : std::uint8_t {
    Combat,
    Slots,
    Weight,
    Stacks,
    Shops,
    Roaming,
    Journal,
    Creation,
    Clock,
    Replay,
    Checks,
    Encounters,
    Levels
};
inline constexpr auto featureNames =
    std::to_array<std::string_view>({"combat", "slots", "weight", "stacks", "shops", "roaming", "journal", "creation",
                                     "clock", "replay", "checks", "encounters", "levels"});

/// The times of day, in their order.
inline constexpr auto daytimeNames = std::to_array<std::string_view>({"dawn", "morning", "afternoon", "dusk", "night"});

/// What the editor calls things: a world has locations and exits, and a story scenes and choices. The first is the
/// default.
inline constexpr auto formNames = std::to_array<std::string_view>({"world", "story"});

/// The first is the default.
inline constexpr auto themeNames = std::to_array<std::string_view>({"paper", "night", "clean"});

/// Opposite directions are neighbours, the first at an even index.
inline constexpr auto directionNames = std::to_array<std::string_view>(
    {"north", "south", "east", "west", "northeast", "southwest", "northwest", "southeast", "up", "down", "in", "out"});

template <class Enum>
constexpr std::optional<Enum> wordIn(std::span<const std::string_view> names, std::string_view word) {
    for (std::size_t i = 0; i < names.size(); ++i) {
        if (names[i] == word) {
            return static_cast<Enum>(i);
        }
    }
    return std::nullopt;
}

template <class Enum>
constexpr std::string_view nameIn(std::span<const std::string_view> names, Enum value) {
    return names[static_cast<std::size_t>(value)];
}

/// Empty for a word that is no direction.
constexpr std::string_view oppositeDirection(std::string_view direction) {
    const auto index = wordIn<std::size_t>(directionNames, direction);
    return index ? directionNames[*index ^ 1U] : std::string_view();
}

/// Whether a location, as opposed to an entity, can answer the event. Both can offer a choice.
constexpr bool isLocationEvent(Event event) {
    return event == Event::Enter || event == Event::Leave;
}

} // namespace wend
