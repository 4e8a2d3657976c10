#pragma once

#include "runtime/play/session.h"

namespace wend::controller {

/// The locations that the reader has been to, and the exits that are seen to lead from them, laid out for drawing.
/// Lengths are in pixels at the normal text size.
struct FoundMap {
    static constexpr int cardWidth = 124;
    static constexpr int cardHeight = 46;

    struct Location {
        /// Empty for one that an exit leads to, but that has not been entered.
        std::string_view name;
        bool isHere = false;
        /// The middle of its card.
        int x = 0;
        int y = 0;
        /// Where its exits lead, as indices of `locations`.
        std::vector<int> exits;
    };

    std::vector<Location> locations;
    int width = 0;
    int height = 0;
};

FoundMap foundMapOf(const Session& session);
/// For a screen reader: "Hall (You are here): Yard, Not yet explored".
std::string describeLocation(const Session& session, const FoundMap& map, const FoundMap::Location& location);

} // namespace wend::controller
