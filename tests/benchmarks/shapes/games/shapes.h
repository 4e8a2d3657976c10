#pragma once

#include <span>
#include <string>
#include <string_view>

/// Games that are large in one way each. All start at the location `hub`, where the first move can be made for ever.
namespace wend::benchmark {

struct Shape {
    std::string_view name;
    /// How many a large game of this kind has.
    int usual = 0;
    /// Members to add to the project, and under "hub" to that location. What stands in << >> is written once for each
    /// number, with # for the number and ^ for the next, round to 0.
    std::string_view pattern;
    /// The place of a text in the large part, to type in. # is the last number.
    std::string_view typedIn = "locations/hub/description";
    /// The number to use, where what grows is outside the project's file.
    int fixedCount = 0;
};

std::span<const Shape> shapes();
/// Throws std::out_of_range if there is none.
const Shape& shapeCalled(std::string_view name);
/// The bytes of a project file.
std::string projectOf(const Shape& shape, int count);
std::string placeToTypeIn(const Shape& shape, int count);
/// `pattern` with the number in place of #, and `next` in place of ^.
std::string numbered(std::string_view pattern, int number, int next = 0);

} // namespace wend::benchmark
