#pragma once

#include <string>

/// Large games for measuring: locations on a square grid, each with sixty words, up to four exits and a counter.
namespace wend::benchmark {

struct Grid {
    int locations = 1000;
    /// Portable things, dealt out to the locations in turn.
    int entities = 0;
    /// Districts of five by five locations, inside provinces of five by five districts.
    bool hasRegions = false;
    /// One exit in twenty leads to a location anywhere on the map.
    bool hasLongExits = false;
};

/// The bytes of a project file. The same grid always gives the same bytes.
std::string gridProject(Grid grid);
/// The same locations, words and exits in ink, which has no entities.
std::string gridInk(int locations);

} // namespace wend::benchmark
