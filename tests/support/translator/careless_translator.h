#pragma once

#include "runtime/translation/translated_game.h"

#include <random>

namespace wend::test {

/// The work of a careless translator: names that collide, dice, failing formulas, broken markup, and gaps.
translation::TextsByKey carelessTextsOf(const model::Game& game, std::mt19937& random);

} // namespace wend::test
