// What an id may be.
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/expression.h"

#include <algorithm>
#include <array>

namespace wend::script {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

/// The blocks of spaces, punctuation and symbols. Which characters an id may hold is part of the format, so it cannot
/// follow Unicode's tables, which change: everything else beyond ASCII is allowed.
constexpr auto notInIds = std::to_array<CodeRange>({
    {0x80, 0xA9},
    {0xAB, 0xB4},
    {0xB6, 0xB9},
    {0xBB, 0xBF},
    {0xD7, 0xD7},
    {0xF7, 0xF7},
    {0x37E, 0x37E},
    {0x589, 0x58A},
    {0x5BE, 0x5BE},
    {0x600, 0x60F},
    {0x61B, 0x61F},
    {0x66A, 0x66D},
    {0x6D4, 0x6D4},
    {0x964, 0x965},
    {0x1680, 0x1680},
    {0x2000, 0x200B},
    {0x200E, 0x2BFF},
    {0x2E00, 0x2E7F},
    {0x3000, 0x3004},
    {0x3008, 0x3020},
    {0x3030, 0x3030},
    {0x30FB, 0x30FB},
    {0xD800, 0xF8FF},
    {0xFE00, 0xFE6F},
    {0xFEFF, 0xFF0F},
    {0xFF1A, 0xFF20},
    {0xFF3B, 0xFF40},
    {0xFF5B, 0xFF65},
    {0xFFE0, 0xFFFF},
    {0x1F000, 0x1FBFF},
    {0xE0000, invalidCodePoint},
});

} // namespace

bool isIdCharacter(char32_t codePoint) {
    if (codePoint < 0x80) {
        const char lower = asciiLower(static_cast<char>(codePoint));
        return (lower >= 'a' && lower <= 'z') || isDigit(lower) || lower == '_';
    }
    return std::none_of(notInIds.begin(), notInIds.end(),
                        [codePoint](CodeRange range) { return codePoint >= range.first && codePoint <= range.last; });
}

std::size_t idLength(std::string_view text) {
    std::size_t length = 0;
    for (std::size_t at = 0; at < text.size(); length = at) {
        const bool isLeadingDigit = length == 0 && isDigit(text[at]);
        if (isLeadingDigit || !isIdCharacter(nextCodePoint(text, at))) {
            break;
        }
    }
    return length;
}

bool isId(std::string_view text) {
    return !text.empty() && idLength(text) == text.size();
}

bool isReserved(std::string_view word) {
    static constexpr auto reserved = std::to_array<std::string_view>(
        {"and",       "or",      "not",         "true",    "false",    "if",      "elif", "else",
         "end",       "once",    "cycle",       "shuffle", "self",     "other",   "here", "previous",
         "inventory", "nowhere", "protagonist", "turn",    "attacker", "defender"});
    return std::find(reserved.begin(), reserved.end(), word) != reserved.end();
}

} // namespace wend::script
