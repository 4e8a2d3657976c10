#pragma once

#include "runtime/translation/translated_game.h"

namespace wend::translation {

/// A made-up language that every game has, for testing. Its texts are about a third longer, accented, and stand
/// ‹between angles›. So what is plain cannot be translated, and what lacks an angle is clipped.
inline constexpr std::string_view longLanguage = "en-XA";

TextsByKey longTextsOf(const model::Game& game);

} // namespace wend::translation
