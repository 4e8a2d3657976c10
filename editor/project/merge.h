#pragma once

#include "editor/project/conflict_notes.h"
#include "runtime/model/game.h"

#include <string>
#include <vector>

namespace wend {

struct Merge {
    model::Game game;
    /// Their places: `locations/hall/name`.
    std::vector<std::string> conflicts;
};

/// A three-way merge that matches elements by id, and fields by key. Where both sides changed one field, ours stands
/// and theirs is noted under conflictKey. With an empty base, all that either side has is kept.
Merge mergeGames(const model::Game& base, const model::Game& ours, const model::Game& theirs);

} // namespace wend
