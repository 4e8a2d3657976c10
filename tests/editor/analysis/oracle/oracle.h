#pragma once

#include "runtime/program/program.h"

#include <map>
#include <set>

namespace wend::test {

/// All that is so of a game, in the terms of the prover's report.
struct Truth {
    std::size_t states = 0;
    bool isWinnable = false;
    /// Whether any ending can be reached after the opening, and whether the player gets to move at all.
    bool canEnd = false;
    bool opens = false;
    bool hasFight = false;
    std::set<std::string> endings;
    std::set<std::string> unreached;
    std::set<std::string> errors;
    /// For each move that can throw the game away, whether it can leave the player stuck.
    std::map<std::string, bool> losses;
    /// The same as `errors` and `losses`, for a player who drops nothing unless overloaded: that player can come to the
    /// move, and could have won before it. After it, nobody can.
    std::set<std::string> errorsWithoutDrops;
    std::map<std::string, bool> lossesWithoutDrops;
    /// A win, or anything else that a report lists, is reached only by dropping something.
    bool winNeedsDrop = false;
    bool reachNeedsDrop = false;
    /// A move loses for a player who drops nothing, and for nobody else.
    bool dropSavesPlayer = false;
    /// Of the game's first claim: its condition can hold; and before it has, play can come to where it no longer can.
    bool claimCanHold = false;
    bool claimCanBeCutOff = false;
    bool claimCanBeCutOffWithoutDrops = false;
};

/// Plays a game from `randomGame` breadth first, with every move that the runtime offers and every screen, on whole
/// states. It uses nothing of the prover. Gives nothing past `most` states.
std::optional<Truth> truthOf(const Program& program, std::size_t most);

} // namespace wend::test
