#pragma once

#include "runtime/rules/play.h"

namespace wend {

/// A move that is on offer, or else locked and shown with a reason.
struct Possibility {
    Move move;
    /// The exit, action or choice behind it. For a built-in move, the action that lends it a label, if any.
    const compiled::Option* option = nullptr;
    bool locked = false;
    /// The engine's reason, where the option has none.
    std::optional<Message> obstacle;
};

/// What the player faces. Keep one and refill it, and no memory is allocated.
struct Situation {
    Mode mode = Mode::Explore;
    /// The present entities: those in the location, and from `firstCarried` on those in the inventory.
    std::vector<ThingId> present;
    std::size_t firstCarried = 0;
    std::vector<Possibility> moves;
};

/// Works out the mode and the moves. It changes nothing, but can throw ScriptError.
void survey(Play& play, Situation& situation);

/// The same, but the exits, actions and choices that the player is not shown are among the moves too, as locked ones.
void surveyWithHidden(Play& play, Situation& situation);

/// The id by which front ends, walkthroughs and saves name a move.
void appendMoveId(std::string& id, const Program& program, const Possibility& possibility);

} // namespace wend
