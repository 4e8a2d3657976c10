#pragma once

#include "editor/analysis/index/game_place.h"
#include "editor/document/edits/project.h"

namespace wend {

/// The place of an element that exists, given the place of its record.
inline GamePlace placeWithin(const GamePlace& record, const Project& project, const Address& address) {
    if (address.isRecord()) {
        return record;
    }
    const auto [key, index] = address.path.back();
    return placeWithin(record, project, address.parent()) / key / model::placeStep(*project.element(address), index);
}

} // namespace wend
