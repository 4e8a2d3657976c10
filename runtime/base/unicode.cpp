#include "runtime/base/unicode.h"

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace wend {
namespace {

struct CodeRange {
    char32_t first;
    char32_t last;
};

constexpr auto notLetters = std::to_array<CodeRange>({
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

bool within(char32_t c, char32_t first, char32_t last) {
    return c >= first && c <= last;
}

char32_t upperCase(char32_t c) {
    if (within(c, 'a', 'z') || (within(c, 0xE0, 0xFE) && c != 0xF7) || (within(c, 0x3B1, 0x3CB) && c != 0x3C2) ||
        within(c, 0x430, 0x44F)) {
        return c - 0x20;
    }
    if (within(c, 0x450, 0x45F)) {
        return c - 0x50;
    }
    const bool odd = c % 2 == 1;
    const bool oddIsSmall = within(c, 0x100, 0x12F) || within(c, 0x14A, 0x177);
    const bool evenIsSmall = within(c, 0x139, 0x148) || within(c, 0x179, 0x17E);
    return (odd && oddIsSmall) || (!odd && evenIsSmall) ? c - 1 : c;
}

char32_t lowerCase(char32_t c) {
    for (const char32_t distance : {0x20U, 0x50U, 1U}) {
        if (upperCase(c + distance) == c) {
            return c + distance;
        }
    }
    return c;
}

std::string withEachLetter(std::string_view text, char32_t (*change)(char32_t)) {
    std::string changed;
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t begin = at;
        if (const char32_t c = nextCodePoint(text, at); c == invalidCodePoint) {
            changed += text.substr(begin, at - begin);
        } else {
            appendCodePoint(changed, change(c));
        }
    }
    return changed;
}

/// Tests eight bytes at once.
bool startsWithAsciiBlock(std::string_view text) {
    std::uint64_t bytes = 0;
    if (text.size() < sizeof bytes) {
        return false;
    }
    std::memcpy(&bytes, text.data(), sizeof bytes);
    return (bytes & 0x8080808080808080U) == 0;
}

std::size_t firstInvalidByte(std::string_view text) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        if (startsWithAsciiBlock(text.substr(at))) {
            at += sizeof(std::uint64_t);
        } else if (nextCodePoint(text, at) == invalidCodePoint) {
            return start;
        }
    }
    return std::string_view::npos;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? first << 8U | second : second << 8U | first;
    };
    std::string out;
    std::size_t at = 0;
    for (; at + 1 < bytes.size(); at += 2) {
        char32_t c = unit(at);
        if (within(c, 0xD800, 0xDBFF) && at + 3 < bytes.size() && within(unit(at + 2), 0xDC00, 0xDFFF)) {
            at += 2;
            c = 0x10000 + ((c - 0xD800) << 10U) + (unit(at) - 0xDC00);
        } else if (within(c, 0xD800, 0xDFFF)) {
            break;
        }
        appendCodePoint(out, c);
    }
    if (at != bytes.size()) {
        throw InputError(describePosition(out, out.size()) + ": the UTF-16 text is damaged here");
    }
    return out;
}

} // namespace

char32_t nextCodePoint(std::string_view text, std::size_t& at) {
    const auto lead = static_cast<unsigned char>(text[at++]);
    if (lead < 0x80) {
        return lead;
    }
    const std::size_t following = lead >= 0xF0 ? 3 : lead >= 0xE0 ? 2 : 1;
    if (lead < 0xC2 || lead > 0xF4 || at + following > text.size()) {
        return invalidCodePoint;
    }
    char32_t c = lead & (0x3FU >> following);
    for (std::size_t i = 0; i < following; ++i) {
        const auto byte = static_cast<unsigned char>(text[at + i]);
        if ((byte & 0xC0U) != 0x80) {
            return invalidCodePoint;
        }
        c = c << 6U | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (c < smallest[following] || c > 0x10FFFF || within(c, 0xD800, 0xDFFF)) {
        return invalidCodePoint;
    }
    at += following;
    return c;
}

void appendCodePoint(std::string& out, char32_t codePoint) {
    const unsigned following = codePoint < 0x80 ? 0 : codePoint < 0x800 ? 1 : codePoint < 0x10000 ? 2 : 3;
    constexpr std::array<char32_t, 4> leads{0, 0xC0, 0xE0, 0xF0};
    out += static_cast<char>(leads[following] | codePoint >> (6 * following));
    for (unsigned i = following; i > 0; --i) {
        out += static_cast<char>(0x80U | (codePoint >> (6 * (i - 1)) & 0x3FU));
    }
}

bool isValidUtf8(std::string_view text) {
    return firstInvalidByte(text) == std::string_view::npos;
}

bool isLetter(char32_t codePoint) {
    if (codePoint < 0x80) {
        return within(codePoint, 'a', 'z') || within(codePoint, 'A', 'Z');
    }
    return std::none_of(notLetters.begin(), notLetters.end(),
                        [codePoint](CodeRange range) { return within(codePoint, range.first, range.last); });
}

std::string inCapitals(std::string_view text) {
    return withEachLetter(text, upperCase);
}

std::string inSmallLetters(std::string_view text) {
    return withEachLetter(text, lowerCase);
}

void capitalise(std::string& text, std::size_t at) {
    if (at >= text.size()) {
        return;
    }
    std::size_t end = at;
    const char32_t first = nextCodePoint(text, end);
    if (const char32_t capital = upperCase(first); capital != first) {
        std::string encoded;
        appendCodePoint(encoded, capital);
        text.replace(at, end - at, encoded);
    }
}

bool startsWithCapital(std::string_view text) {
    if (text.empty()) {
        return false;
    }
    std::size_t at = 0;
    const char32_t first = nextCodePoint(text, at);
    return upperCase(first + 1) == first || upperCase(first + 0x20) == first || upperCase(first + 0x50) == first;
}

std::string describePosition(std::string_view text, std::size_t offset) {
    const std::string_view before = text.substr(0, offset);
    const std::string_view line = before.substr(before.rfind('\n') + 1);
    const auto column =
        std::count_if(line.begin(), line.end(), [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) != 0x80; });
    return "line " + std::to_string(std::count(before.begin(), before.end(), '\n') + 1) + ", column " +
           std::to_string(column + 1);
}

std::string decodeTextFile(std::string bytes) {
    if (bytes.size() > limits::fileBytes) {
        throw InputError("the file is larger than " + std::to_string(limits::fileBytes >> 20U) + " MiB");
    }
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF")) {
        return fromUtf16(std::string_view(bytes).substr(2), bytes[0] == '\xFE');
    }
    // With no mark, a zero beside the first ASCII character gives UTF-16 away.
    if (bytes.size() >= 2 && (bytes[0] == '\0') != (bytes[1] == '\0')) {
        return fromUtf16(bytes, bytes[0] == '\0');
    }
    if (bytes.starts_with("\xEF\xBB\xBF")) {
        bytes.erase(0, 3);
    }
    if (const std::size_t at = firstInvalidByte(bytes); at != std::string_view::npos) {
        throw InputError(describePosition(bytes, at) + ": this is not UTF-8 text; save the file as UTF-8");
    }
    return bytes;
}

} // namespace wend
