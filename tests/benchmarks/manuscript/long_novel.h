#pragma once

namespace wend::benchmark {

/// Makes a story of this length, and works its Manuscript page: opening it, typing in the middle, scrolling. Then it
/// sends the story to a proofreader, and takes back a correction to every paragraph.
void measureManuscript(int words, int scenes);

} // namespace wend::benchmark
