#pragma once

namespace wend::test {

/// Hall and Study are joined, and lie in House. Garden and Shed stand apart.
///
///     hall - study      garden
///
///                       shed
constexpr auto houseAndGarden = R"("start": "hall", "locations": [
    {"id": "garden", "name": "Garden", "position": [660, 0], "tags": ["outdoors"]},
    {"id": "hall", "name": "Hall", "parent": "house", "position": [0, 0],
     "exits": [{"id": "east", "label": "East", "direction": "east", "to": "study"}]},
    {"id": "house", "name": "House"},
    {"id": "shed", "name": "Shed", "position": [660, 300]},
    {"id": "study", "name": "Study", "parent": "house", "position": [260, 0],
     "exits": [{"id": "west", "label": "West", "direction": "west", "to": "hall"}]}],
    "entities": [{"id": "lamp", "name": "lamp", "in": "study", "portable": true}])";

} // namespace wend::test
