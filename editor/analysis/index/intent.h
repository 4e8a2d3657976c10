#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/program/program.h"

#include <string_view>

/// The tags by which an author says that a dead end is meant.
namespace wend {

/// On an exit, an action, a choice or an entity: the author means it to be a way of throwing the game away.
inline constexpr std::string_view intendedTag = "intended_dead_end";
/// On any one of the moves that use up the last of the player's time: the author means time to be able to run out.
inline constexpr std::string_view intendedDeadlineTag = "intended_deadline";

/// Whether the element at a place, or the innermost one on the way to it, has a tag.
inline bool isTagged(const Program& program, const GamePlace& place, std::string_view tag) {
    const model::Element* element = place.elementIn(program.source);
    return element && model::hasTag(*element, tag);
}

} // namespace wend
