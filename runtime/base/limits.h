#pragma once

#include <cstddef>

/// Bounds far above real use. Past one, input is refused with a message; docs/developer/format.md lists them.
namespace wend::limits {

constexpr std::size_t fileBytes = std::size_t{256} << 20U;
constexpr std::size_t jsonDepth = 128;
constexpr std::size_t expressionBytes = 20'000;
constexpr std::size_t expressionTerms = 1'000;
constexpr std::size_t scriptDepth = 64;
constexpr std::size_t textBytes = 1'000'000;
constexpr std::size_t answerBytes = 10'000;
constexpr std::size_t hierarchyDepth = 100;
constexpr std::size_t listLength = 10'000;
constexpr std::size_t pendingEvents = 10'000;
constexpr std::size_t stepsInMove = 2'000'000;
constexpr std::size_t callDepth = 1'500;
constexpr int diceInRoll = 1'000;
constexpr int largestRandom = 1'000'000'000;

} // namespace wend::limits
