#pragma once

#include "runtime/program/program.h"

#include <atomic>
#include <cstdint>

namespace wend::balance {

/// How many seeded fights against one foe or one encounter came out. See tactics.h for how they are played.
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
    /// How many were broken off by fleeing.
    int flights = 0;

    double chanceToWin() const { return fights == 0 ? 0 : static_cast<double>(costs.size()) / fights; }
    double meanCost() const;
};

/// Something that the protagonist can go into a fight with.
struct Provision {
    enum class Sort : std::uint8_t { Class, Companion, Gear, Supply };

    Sort sort = Sort::Gear;
    std::string id;
    std::string name;
    /// No more than `room` that share this can be had at once.
    std::string slot;
    int room = 1;

    bool operator==(const Provision&) const = default;
};

/// By sort.
std::vector<Provision> provisionsOf(const Program& program);
/// The ids of those that the story begins with, for this class or else the first.
std::vector<std::string> startingLoadout(const Program& program, const std::string& characterClass = {});

/// Each fight starts from the opening of the game, with just the provisions whose ids are in `loadout`. The game must
/// have no errors.
std::vector<Odds> oddsAgainstEachFoe(const Program& program, const std::vector<std::string>& loadout, int fights,
                                     const std::atomic<bool>& cancelled);

} // namespace wend::balance
