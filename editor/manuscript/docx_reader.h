#pragma once

#include "editor/manuscript/seal.h"

#include <QStringList>

namespace wend::manuscript {

constexpr std::size_t mostLetters = 20'000'000;

/// A passage of a document that has come back, with all tracked changes accepted.
struct Passage {
    /// Nothing for words that stand in no passage that Wend wrote.
    std::optional<Seal> seal;
    std::vector<Character> characters;
    /// It shares a paragraph with another passage, or with the remains of one, so its bounds are in doubt.
    bool isRunTogether = false;
    /// The passage that should come next is gone from the file, seal and all.
    bool precedesGap = false;
    /// The proofreader's comments and footnotes on it.
    QStringList comments;
};

/// In the order of the file. Throws InputError.
std::vector<Passage> readPassages(const QString& path);

/// The id of the paragraph style for a block: "WendVerse".
QString paragraphStyleOf(script::Block block);

} // namespace wend::manuscript
