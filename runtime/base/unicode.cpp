#include "runtime/base/unicode.h"

#include "runtime/base/input_error.h"
#include "runtime/base/limits.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

namespace wend {
namespace {

bool within(char32_t c, char32_t first, char32_t last) {
    return c >= first && c <= last;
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

std::u32string toUtf32(std::string_view text) {
    std::u32string codePoints;
    for (std::size_t at = 0; at < text.size();) {
        const char32_t codePoint = nextCodePoint(text, at);
        codePoints += codePoint == invalidCodePoint ? U'\uFFFD' : codePoint;
    }
    return codePoints;
}

std::string toUtf8(std::u32string_view codePoints) {
    std::string text;
    for (const char32_t codePoint : codePoints) {
        appendCodePoint(text, codePoint);
    }
    return text;
}

std::string primaryLanguage(std::string_view tag) {
    std::string primary(tag.substr(0, tag.find_first_of("-_")));
    std::transform(primary.begin(), primary.end(), primary.begin(), asciiLower);
    return primary;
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
