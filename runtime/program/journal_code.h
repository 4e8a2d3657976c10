#pragma once

#include "runtime/program/code.h"

#include <string>
#include <string_view>
#include <vector>

/// The journal, the character and the clock, made ready for play. All that they remember is in derived variables:
/// ones that the compiler adds after the author's, whose ids are the expressions that read them, such as `done(tithe)`.
/// So saves, undo and every analysis treat them as they do any variable. An Index here is such a variable's.
namespace wend::compiled {

struct Objective {
    std::string name;
    Index done = none;
    bool isOptional = false;
    const Formula* condition = nullptr;
    const Text* text = nullptr;
};

/// Each flag is only ever set, which the prover makes use of.
struct Quest {
    std::string name;
    Index started = none;
    Index done = none;
    Index failed = none;
    const Text* text = nullptr;
    std::vector<Objective> objectives;
    Block reward;
};

struct CodexEntry {
    std::string name;
    std::string_view section;
    Index unlocked = none;
    const Text* text = nullptr;
};

struct StatGroup {
    std::string name;
    std::vector<Index> stats;
    const Formula* condition = nullptr;
    bool isBeside = false;
};

struct Page {
    std::string id;
    std::string name;
    const Formula* condition = nullptr;
    const Text* text = nullptr;
};

struct Achievement {
    std::string name;
    Index unlocked = none;
};

struct Journal {
    std::vector<Quest> quests;
    std::vector<CodexEntry> codex;
    std::vector<StatGroup> sheet;
    std::vector<Page> pages;
    std::vector<Achievement> achievements;
};

struct CharacterClass {
    std::string name;
    Index playing = none;
};

/// Each is `none` where the game does not ask for it.
struct Character {
    Index name = none;
    /// Holds the id of the chosen set.
    Index pronouns = none;
    Index rerolls = none;
    Index points = none;
    std::vector<CharacterClass> classes;
};

struct Clock {
    Index day = none;
    Index hour = none;
    Index minute = none;
    /// Holds one of daytimeNames.
    Index daytime = none;

    bool exists() const { return day != none; }
};

} // namespace wend::compiled
