#pragma once

namespace wend::benchmark {

/// Plays at random on a grid game, then types in the description of the location where the play stands. Prints the
/// median and the worst time from a key to the painted story that has its letter, with each of the panel's tools open.
void measureKeystrokes(int locations, int moves);

} // namespace wend::benchmark
