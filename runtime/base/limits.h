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
/// The terms that named formulas bring into one field, and those that are copied for calls and fighters in one game.
constexpr std::size_t namedTermsInField = 10'000;
constexpr std::size_t expandedTerms = 500'000;
constexpr int foesInEncounter = 12;
constexpr int copiesInLoot = 12;
/// How often a foe that comes back can leave a thing that is no stack.
constexpr int dropsByRepeatingFoe = 5;
constexpr std::size_t copiesInGame = 20'000;
constexpr int diceInCheck = 10;
constexpr int sidesInCheck = 100;
constexpr std::size_t translatedTexts = 1'000'000;

} // namespace wend::limits
