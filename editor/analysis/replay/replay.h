#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/replay/route.h"
#include "runtime/protocol/renames.h"

namespace wend::playtest {

/// Where a route could not be followed, and why.
struct Stop {
    std::size_t step = 0;
    std::string message;
    /// The place of the script that failed, if one did.
    GamePlace place;
    /// The step is a move that is locked, or is not on offer.
    bool isRefusedMove = false;
};

/// Follows a route through a game, a step at a time. A failed expectation is noted in its step and stops nothing.
class Replay {
public:
    /// The game must have no errors. Where the route's opening does not fit it, it opens as usual and has stopped.
    Replay(const std::shared_ptr<const Program>& program, Route followed, Observer* observer = nullptr);

    /// Takes the next step, and rewrites it with the ids that the game has now. Gives false if it cannot.
    bool advance(const Renames& renames = {});
    void advanceTo(std::size_t end, const Renames& renames = {});

    Route route;
    /// How many steps have been taken.
    std::size_t position = 0;
    std::optional<Stop> stop;
    Session session;

private:
    Session open(const std::shared_ptr<const Program>& program, Observer* observer);
};

} // namespace wend::playtest
