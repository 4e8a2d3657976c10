#include "runtime/program/messages.h"

#include <array>

namespace wend {
namespace {

using enum Message;

constexpr auto messageTable = std::to_array<MessageInfo>({
    {Answer, "answer", "", "Answer"},
    {Inspect, "inspect", "", "Inspect"},
    {Take, "take", "", "Take"},
    {Drop, "drop", "", "Drop"},
    {Use, "use", "", "Use"},
    {Unuse, "unuse", "", "Stop using"},
    {Destroy, "destroy", "", "Destroy"},
    {Talk, "talk", "", "Talk"},
    {Fight, "fight", "", "Fight"},
    {Buy, "buy", "#price money", "Buy {self} ({price} {money})"},
    {Sell, "sell", "#price money", "Sell {self} ({price} {money})"},
    {Attack, "attack", "", "Attack"},
    {Defend, "defend", "", "Defend"},
    {Flee, "flee", "", "Flee"},
    {MoveOn, "move_on", "label", "{self}: {label}"},
    {MoveWith, "move_with", "label", "{label} ({other})"},
    {Indefinite, "indefinite", "word", "a {word}"},
    {IndefiniteVowel, "indefinite_vowel", "word", "an {word}"},
    {Definite, "definite", "word", "the {word}"},
    {Plural, "plural", "word", "{word}s"},
    {Several, "several", "#count word", "{count} {word}"},
    {ListComma, "list_comma", "first second", "{first}, {second}"},
    {ListAnd, "list_and", "first second", "{first} and {second}"},
    {Speaker, "speaker", "word", "{word}:"},
    {Protagonist, "protagonist", "", "you"},
    {YouSee, "you_see", "things", "You see {things}."},
    {Holds, "holds", "things", "In {the(self)} you see {things}."},
    {NothingSpecial, "nothing_special", "", "You notice nothing special about {the(self)}."},
    {Taken, "taken", "", "You take {the(self)}."},
    {Dropped, "dropped", "", "You drop {the(self)}."},
    {Used, "used", "word", "You use {word}."},
    {Equipped, "equipped", "", "You are now using {the(self)}."},
    {Unused, "unused", "", "You stop using {the(self)}."},
    {Destroyed, "destroyed", "", "You destroy {the(self)}."},
    {Overloaded, "overloaded", "", "You are carrying too much. Drop something."},
    {FightBegins, "fight_begins", "", "You face {the(self)}."},
    {Hit, "hit", "#damage dice", "You {if dice != \"\"}roll {dice} and {end}hit {the(self)} for {damage}."},
    {Miss, "miss", "dice", "You {if dice != \"\"}roll {dice} and {end}do {the(self)} no harm."},
    {Struck, "struck", "#damage dice",
     "{the(self)} {if dice != \"\"}roll{if not many(self)}s{end} {dice} and {end}"
     "hit{if not many(self)}s{end} you for {damage}."},
    {Dodged, "dodged", "dice",
     "{the(self)} {if dice != \"\"}roll{if not many(self)}s{end} {dice} and {end}"
     "do{if not many(self)}es{end} you no harm."},
    {Contest, "contest", "#yours your_dice #theirs their_dice",
     "You score {yours}{if your_dice != \"\"} (dice: {your_dice}){end}; {the(self)} "
     "score{if not many(self)}s{end} {theirs}{if their_dice != \"\"} (dice: {their_dice}){end}."},
    {Tie, "tie", "", "Neither of you lands a blow."},
    {Braces, "braces", "", "You brace yourself and watch for an opening."},
    {Fled, "fled", "dice", "You {if dice != \"\"}roll {dice} and {end}break away from {the(self)}."},
    {FleeFailed, "flee_failed", "dice", "You {if dice != \"\"}roll {dice} and {end}cannot get away."},
    {Victory, "victory", "", "You have beaten {the(self)}."},
    {Died, "died", "", "You have died."},
    {Follows, "follows", "", "{the(self)} follow{if not many(self)}s{end} you."},
    {Arrives, "arrives", "", "{the(self)} arrive{if not many(self)}s{end} from {other}."},
    {Departs, "departs", "", "{the(self)} leave{if not many(self)}s{end} for {other}."},
    {Bought, "bought", "word #price money", "You buy {word} for {price} {money}."},
    {Sold, "sold", "word #price money", "You sell {word} for {price} {money}."},
    {CannotAfford, "cannot_afford", "", "You cannot afford it."},
    {StackElsewhere, "stack_elsewhere", "", "First fetch {the(self)} that you left behind."},
    {NeedNumber, "need_number", "", "Answer with a number."},
    {NeedYesOrNo, "need_yes_or_no", "", "Answer yes or no."},
    {Yes, "yes", "", "yes"},
    {No, "no", "", "no"},
    {Inventory, "inventory", "", "Inventory"},
    {EmptyHanded, "empty_handed", "", "You are carrying nothing."},
    {Carrying, "carrying", "", "Carrying"},
    {Here, "here", "", "Here"},
    {InUse, "in_use", "word", "{word} (in use)"},
    {Back, "back", "", "Back"},
    {TheEnd, "the_end", "", "The End"},
    {Undo, "undo", "", "Undo"},
    {Redo, "redo", "", "Redo"},
    {Restart, "restart", "", "Restart"},
    {Save, "save", "", "Save"},
    {Load, "load", "", "Load"},
    {Saved, "saved", "", "The game is saved."},
    {Continue, "continue", "", "Continue"},
    {NewGame, "new_game", "", "New game"},
    {TitlePage, "title_page", "", "Title page"},
    {Menu, "menu", "", "Menu"},
    {RestartQuestion, "restart_question", "", "Start again from the beginning? Your named saves are kept."},
    {Cancel, "cancel", "", "Cancel"},
    {Close, "close", "", "Close"},
    {Saves, "saves", "", "Saves"},
    {SaveName, "save_name", "", "Name of this save"},
    {NoSaves, "no_saves", "", "No saves yet."},
    {Replace, "replace", "", "Replace"},
    {Delete, "delete", "", "Delete"},
    {DeleteQuestion, "delete_question", "", "Delete this save?"},
    {SaveToFile, "save_to_file", "", "Save to a file"},
    {LoadFromFile, "load_from_file", "", "Load from a file"},
    {NotSaved, "not_saved", "", "Your progress cannot be kept here. Save to a file before you leave."},
    {Transcript, "transcript", "", "Transcript"},
    {Map, "map", "", "Map"},
    {YouAreHere, "you_are_here", "", "You are here"},
    {Unexplored, "unexplored", "", "Not yet explored"},
    {Settings, "settings", "", "Settings"},
    {TextSize, "text_size", "", "Text size"},
    {HighContrast, "high_contrast", "", "High contrast"},
    {Volume, "volume", "", "Volume"},
    {Story, "story", "", "Story"},
    {Choices, "choices", "", "Choices"},
    {Status, "status", "", "Status"},
    {EmptySlot, "empty_slot", "", "nothing"},
    {You, "you", "", "You"},
    {Won, "won", "", "You have won"},
    {Lost, "lost", "", "You have lost"},
    {Turns, "turns", "", "Turns"},
});

constexpr bool messagesAreInOrder() {
    for (std::size_t i = 0; i < messageTable.size(); ++i) {
        if (static_cast<std::size_t>(messageTable[i].message) != i) {
            return false;
        }
    }
    return true;
}
static_assert(messagesAreInOrder());

} // namespace

std::span<const MessageInfo> messages() {
    return messageTable;
}

} // namespace wend
