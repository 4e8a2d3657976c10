#pragma once

#include "tests/benchmarks/shapes/games/shapes.h"
#include "tests/benchmarks/shapes/stopwatch.h"

namespace wend::benchmark {

/// Opens, edits, plays and saves a game of that shape, and turns to every page. It throws if a gesture does nothing.
std::vector<Timing> timeEditor(const Shape& shape, int count);
/// Goes on with a game of so many moves in the desktop player, and reads its transcript.
std::vector<Timing> timePlayer(int moves);

} // namespace wend::benchmark
