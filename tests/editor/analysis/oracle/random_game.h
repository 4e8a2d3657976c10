#pragma once

#include <cstdint>
#include <string>

namespace wend::test {

/// A small project that draws on every rule of play. Each seed picks a few groups of rules, so that most games stay
/// small enough to search plainly. `turn`, visits and `tally` are compared with nothing above 3, or taken modulo 2.
std::string randomGame(std::uint32_t seed);

} // namespace wend::test
