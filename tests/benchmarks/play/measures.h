#pragma once

#include <string>

/// Each prints its figures as lines of "NAME VALUE", for tests/benchmarks/compare. Times are processor time.
namespace wend::benchmark {

/// From the file to the first screen, then a random walk through a Session, with text made and undo kept.
void measureSession(const std::string& project, int turns);
/// The same walk through `wend play --json`: with all lines sent ahead, and with each waiting for the last answer.
/// A third process takes no turn, to show what starting and stopping cost.
void measureProtocol(const std::string& wendProgram, const std::string& project, int turns);

} // namespace wend::benchmark
