#pragma once

#include "runtime/translation/catalogue.h"
#include "runtime/translation/source_texts.h"

#include <cstdint>
#include <string>
#include <vector>

/// No edit of a game rewrites its translations. They are matched to its texts as these are now, so it makes no
/// difference whether the editor, an undo, a merge or a text editor changed them.
namespace wend::translation {

struct Match {
    enum class Status : std::uint8_t {
        Missing,
        /// Its source has changed since it was made. Players still see it.
        Stale,
        /// Marked fuzzy in its file. Players see the source.
        Fuzzy,
        Current,
    };

    Status status = Status::Missing;
    /// The translation, and the source that it was made from. Both have today's names in their markup.
    std::string text;
    std::string source;
    std::string remarks;
    /// The line of its entry.
    int line = 0;
};

struct Matching {
    /// One for each text.
    std::vector<Match> matches;
    /// The positions of the entries whose translation is in none of those.
    std::vector<std::size_t> unused;
};

/// A text takes the first of these that there is:
/// 1. The entry with its key or a former key, if that has the same source apart from renamed names.
/// 2. Any entry with that source which no text has taken so, since the text may have moved.
/// 3. Paragraphs of such entries, if they make up all of its own, as after a split or a join.
/// 4. The entry with its key, as stale.
Matching match(const std::vector<SourceText>& texts, const std::vector<Entry>& entries);

} // namespace wend::translation
