#pragma once

#include "runtime/play/session.h"

namespace wend::reading {

/// The places that the player has been to, and the ways that are seen to lead from them.
struct FoundMap {
    static constexpr int placeWidth = 124;
    static constexpr int placeHeight = 46;

    struct Place {
        /// Empty for one that an exit leads to, but that has not been entered.
        std::string_view name;
        bool isHere = false;
        /// Its middle, in pixels at the normal text size.
        int x = 0;
        int y = 0;
        /// Where its exits lead, as indices of places.
        std::vector<int> ways;
    };

    std::vector<Place> places;
    int width = 0;
    int height = 0;
};

FoundMap foundMapOf(const Session& session);
/// For a screen reader: "Hall (You are here): Yard, Not yet explored".
std::string describePlace(const Session& session, const FoundMap& map, const FoundMap::Place& place);

} // namespace wend::reading
