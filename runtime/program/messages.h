#pragma once

#include <cstdint>
#include <span>
#include <string_view>

namespace wend {

/// Everything that the engine says in its own words. A game replaces any of them under `messages`.
enum class Message : std::uint8_t {
    // The labels of built-in moves, in the order of Verb from Answer on.
    Answer,
    Inspect,
    Take,
    Drop,
    Use,
    Unuse,
    Destroy,
    Talk,
    Fight,
    Buy,
    Sell,
    Attack,
    Defend,
    Flee,
    MoveOn,
    MoveWith,
    Indefinite,
    IndefiniteVowel,
    Definite,
    Plural,
    Several,
    ListComma,
    ListAnd,
    Speaker,
    Protagonist,
    YouSee,
    Holds,
    NothingSpecial,
    Taken,
    Dropped,
    Used,
    Equipped,
    Unused,
    Destroyed,
    Overloaded,
    FightBegins,
    Hit,
    Miss,
    Struck,
    Dodged,
    Contest,
    Tie,
    Braces,
    Fled,
    FleeFailed,
    Victory,
    Died,
    Follows,
    Arrives,
    Departs,
    Bought,
    Sold,
    CannotAfford,
    StackElsewhere,
    NeedNumber,
    NeedYesOrNo,
    Yes,
    No,
    Inventory,
    EmptyHanded,
    Carrying,
    Here,
    InUse,
    Back,
    TheEnd,
    Undo,
    Redo,
    Restart,
    Save,
    Load,
    Saved,
    // From here on, words that only the desktop and web players use.
    Continue,
    NewGame,
    TitlePage,
    Menu,
    RestartQuestion,
    Cancel,
    Close,
    Saves,
    SaveName,
    NoSaves,
    Replace,
    Delete,
    DeleteQuestion,
    SaveToFile,
    LoadFromFile,
    NotSaved,
    Transcript,
    Map,
    YouAreHere,
    Unexplored,
    Settings,
    TextSize,
    HighContrast,
    Volume,
    Story,
    Choices,
    Status,
    EmptySlot,
    You,
    Won,
    Lost,
    Turns,
};

struct MessageInfo {
    Message message;
    std::string_view key;
    /// The names, besides `self` and `other`, that its text may print. Those that start with `#` are numbers.
    std::string_view parameters;
    std::string_view text;
};

/// In the order of the enum.
std::span<const MessageInfo> messages();

} // namespace wend
