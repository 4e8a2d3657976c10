#include "runtime/base/characters.h"

#include "runtime/base/unicode.h"
#include "runtime/base/unicode_tables.h"

#include <cstdio>

namespace wend {
namespace ucd {
namespace {

struct Name {
    char32_t codePoint;
    std::string_view name;
};

#include "runtime/base/tables/characters.inc"

} // namespace
} // namespace ucd

bool isLetter(char32_t codePoint) {
    if (codePoint < 0x80) {
        const char lower = asciiLower(static_cast<char>(codePoint));
        return lower >= 'a' && lower <= 'z';
    }
    return ucd::rangeHolding(ucd::letters, codePoint) != nullptr;
}

bool isUnspaced(char32_t codePoint) {
    return codePoint >= 0x80 && ucd::rangeHolding(ucd::unspaced, codePoint) != nullptr;
}

bool isWhiteSpace(char32_t codePoint) {
    const bool isPrintableAscii = codePoint > ' ' && codePoint < 0x80;
    return codePoint == ' ' || (!isPrintableAscii && ucd::rangeHolding(ucd::whiteSpace, codePoint) != nullptr);
}

std::size_t whiteSpaceLength(std::string_view text) {
    std::size_t length = 0;
    std::size_t at = 0;
    while (at < text.size() && isWhiteSpace(nextCodePoint(text, at))) {
        length = at;
    }
    return length;
}

std::optional<int> digitValue(char32_t codePoint) {
    const ucd::Range* digits = ucd::rangeHolding(ucd::decimalDigits, codePoint);
    if (!digits) {
        return std::nullopt;
    }
    return static_cast<int>(codePoint - digits->first);
}

std::string describeInvisible(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const char32_t codePoint = nextCodePoint(text, at);
        if (isWhiteSpace(codePoint) || !ucd::rangeHolding(ucd::invisibles, codePoint)) {
            continue;
        }
        std::array<char, 16> number{};
        const int length = std::snprintf(number.data(), number.size(), "U+%04X", static_cast<unsigned>(codePoint));
        std::string description(number.data(), static_cast<std::size_t>(length));
        if (const ucd::Name* named = ucd::rowFor(ucd::invisibleNames, codePoint)) {
            description.append(" (").append(named->name).append(")");
        }
        return description;
    }
    return {};
}

} // namespace wend
