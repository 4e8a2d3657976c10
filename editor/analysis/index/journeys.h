#pragma once

#include "editor/analysis/index/game_index.h"
#include "editor/analysis/index/game_place.h"

#include <string>
#include <unordered_map>
#include <vector>

namespace wend {

/// Travel that an effect causes, which no exit shows.
struct Journey {
    /// Ids of locations. `from` is empty where the cause could be anywhere, as a rule or a carried thing can.
    std::string from;
    std::string to;
    /// The name of the entity, the dialogue or the rule; empty for the location's own doing.
    std::string cause;
    /// The place of the effect.
    GamePlace place;

    bool operator==(const Journey&) const = default;
};

struct Journeys {
    std::vector<Journey> byEffect;
    /// The locations in which an effect can end the game, each with its best outcome.
    std::unordered_map<std::string, Outcome> endings;
};

/// It also serves for a game with errors, and leaves out what did not compile.
Journeys findJourneys(const GameIndex& index);

} // namespace wend
