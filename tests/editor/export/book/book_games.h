#pragma once

#include "editor/export/book/sections/sections.h"

#include <QString>

namespace wend::test {

using Game = std::shared_ptr<const Program>;

/// From the keys of a project, without its braces and its version. It starts at the location "start". Throws
/// InputError if it has errors.
Game gameOf(const QString& keys);
/// The project in a folder of the source tree.
Game gameIn(const QString& folder);

/// The same game, with its fights and checks reworded to leave out the dice, as a book does.
Game withDiceUntold(const Game& game);

/// A few scenes with loops, flags, counters, varying text, links, dice, a dialogue, a timer and a thing.
Game randomStory(std::uint32_t seed);

/// Limits that a random game passes or fails quickly.
book::Limits smallLimits();
/// Nothing for a game that is refused.
std::vector<book::Section> sectionsIfSmall(const Game& game);
/// Empty for a game that is not.
QString refusalOf(const Game& game, const book::Limits& limits = {});

} // namespace wend::test
