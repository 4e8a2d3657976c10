#pragma once

#include "runtime/model/game.h"

namespace wend {

/// Where both sides changed one field, ours stands, and the element gains this key with what theirs had. The file
/// stays one that the editor opens, and the key shows there as a problem.
constexpr std::string_view conflictKey = "merge_conflict";

struct Merge {
    model::Game game;
    /// Their places: `locations/hall/name`.
    std::vector<std::string> conflicts;
};

/// A three-way merge that matches elements by id, and fields by key.
Merge mergeGames(const model::Game& base, const model::Game& ours, const model::Game& theirs);

} // namespace wend
