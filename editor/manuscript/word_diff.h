#pragma once

#include <QString>

#include <cstdint>
#include <string_view>
#include <vector>

/// Compares two texts word by word. Each space, mark of punctuation and ideograph counts as a word.
namespace wend::manuscript {

/// A stretch of the old text and what the new one has in its place, as offsets. Either may be empty.
struct Hunk {
    std::size_t oldBegin = 0;
    std::size_t oldEnd = 0;
    std::size_t newBegin = 0;
    std::size_t newEnd = 0;
};

/// In order. The time grows with the length of the texts times the number of changes, up to a thousand.
std::vector<Hunk> hunksBetween(std::u32string_view before, std::u32string_view after);

struct Excerpt {
    enum class Kind : std::uint8_t { Kept, Removed, Added };

    Kind kind = Kind::Kept;
    QString words;
    bool isItalic = false;
    bool isBold = false;
};

/// The differences for a person to read: each with a few words around it, and "…" for the rest.
std::vector<Excerpt> excerptsBetween(const QString& before, const QString& after);

} // namespace wend::manuscript
