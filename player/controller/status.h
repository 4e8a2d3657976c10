#pragma once

#include "runtime/play/session.h"

// What the players show around the story, worked out once so that they agree.
namespace wend::controller {

/// A name with its value.
struct Readout {
    std::string name;
    /// "7 / 10", or just the value.
    std::string text;
    /// How full its meter is, from 0 to 1. A value with no upper bound has no meter.
    std::optional<double> fraction;
};

/// Someone or something that has the reader's attention.
struct Portrait {
    std::string name;
    /// Empty if it has no picture.
    std::string_view image;
    /// Only in a combat.
    std::optional<Readout> health;
};

/// A group of stats, or a quest with its objectives, which have no values.
struct ReadoutGroup {
    std::string heading;
    std::vector<Readout> readouts;
};

/// One of those in an encounter.
struct Fighter {
    /// Its name, with its health or the word for having fallen.
    Readout health;
    std::string_view image;
    bool hasFallen = false;
    bool isTarget = false;
    /// "Poisoned, 3 rounds"
    std::vector<std::string> statuses;
    /// For a foe that could be made the target: what to perform, and the words for that.
    std::string command;
    std::string commandLabel;
};

/// The foes, or the protagonist and the companions.
struct Side {
    std::string heading;
    std::vector<Fighter> fighters;
};

/// Good until the session changes.
struct Status {
    std::vector<Readout> stats;
    /// Each equipment slot, with the names of what is in it.
    std::vector<Readout> slots;
    /// The weight carried, in a game that limits it.
    std::optional<Readout> load;
    /// The protagonist and the foe in a combat; or else the speaker, or the thing in focus.
    std::vector<Portrait> portraits;
    std::vector<ReadoutGroup> groups;
    /// In an encounter both sides, the foes first, in place of the portraits.
    std::vector<Side> sides;
};

Status statusOf(const Session& session);
Readout readoutOf(const Stat& stat, const Program& game);
/// Empty before the story, and in a game without headings, which keeps the names of its locations to itself.
std::string_view shownLocationName(const Session& session);

/// The session's menu without what links stand for, or at a question of yes or no, those two.
std::vector<MenuItem> menuOf(const Session& session);
bool needsTypedAnswer(const Screen& screen);
/// Whether the menu lists what can be done with one thing, or with the inventory, rather than in the location.
bool hasThingInFocus(const Screen& screen);

/// "Carrying: a key". An author can empty a message, and then no colon is left over.
std::string labelled(const Session& session, const std::string& label, const std::string& value);

/// "The End", or nothing if the ending's own name has just said that.
std::string closingLineOf(const Session& session);
/// The line under that: the outcome and, unless the game hides it or has no word for it, the number of turns.
std::string verdictOf(const Session& session);

} // namespace wend::controller
