#pragma once

namespace wend::benchmark {

/// Measures a game of 500,000 words with four translations: opening, a turn, switching, and the Translate page.
void measureLanguages();

} // namespace wend::benchmark
