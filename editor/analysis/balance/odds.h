#pragma once

#include "runtime/program/program.h"

#include <atomic>

namespace wend::balance {

/// How many seeded fights against one foe came out, where the protagonist does nothing but attack.
struct Odds {
    std::string foe;
    std::string name;
    int fights = 0;
    /// The protagonist's health when each fight begins; 0 in a game that has none.
    double health = 0;
    /// The health that each fight that was won cost, in rising order.
    std::vector<double> costs;
    /// Why there were no fights, if there were none.
    std::string obstacle;

    double chanceToWin() const { return fights == 0 ? 0 : static_cast<double>(costs.size()) / fights; }
    double meanCost() const;
};

/// The ids of the things that can make a difference to a fight by being in use.
std::vector<std::string> gearOf(const Program& program);
/// Those of them that are in use when the game begins.
std::vector<std::string> startingGearOf(const Program& program);

/// Each fight starts from the opening of the game, with just `loadout` in use. The game must have no errors.
std::vector<Odds> oddsAgainstEachFoe(const Program& program, const std::vector<std::string>& loadout, int fights,
                                     const std::atomic<bool>& cancelled);

} // namespace wend::balance
