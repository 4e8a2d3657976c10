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
};

/// Plays a game from `randomGame` in every way, with every screen, on whole states, and with none of the prover's
/// reasoning. Only what `mayDrop` allows is dropped freely. Gives nothing past `most` states.
std::optional<Truth> truthOf(const Program& program, const std::vector<bool>& mayDrop, std::size_t most);

} // namespace wend::test
