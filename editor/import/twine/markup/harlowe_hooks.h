#pragma once

#include "editor/import/twine/markup/part.h"

namespace wend::importing::twine {

/// The name of the NamedSpan for these words, wherever they stand in the passage.
inline std::string spanOfWords(const std::string& words) {
    return '"' + words;
}

/// Harlowe's macros act on hooks and words anywhere in their passage. Once all of it is read, this makes a NamedSpan of
/// each such run of words, labels each click, and hands each hidden hook to the macros that show it.
void bindHooks(Block& passage);

} // namespace wend::importing::twine
