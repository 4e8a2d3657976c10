#pragma once

#include "runtime/base/characters.h"
#include "runtime/base/letter_case.h"

#include <string>
#include <string_view>

namespace wend {

constexpr char32_t invalidCodePoint = 0xFFFFFFFF;

constexpr char asciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Reads the character at `at` and steps past it. A malformed byte gives invalidCodePoint.
char32_t nextCodePoint(std::string_view text, std::size_t& at);
void appendCodePoint(std::string& out, char32_t codePoint);
bool isValidUtf8(std::string_view text);
/// A malformed byte becomes U+FFFD.
std::u32string toUtf32(std::string_view text);
std::string toUtf8(std::u32string_view codePoints);

/// The first part of a language tag, in small letters: "pt" for "pt-BR".
std::string primaryLanguage(std::string_view tag);

/// "line 3, column 14", counting characters from 1.
std::string describePosition(std::string_view text, std::size_t offset);

/// A text file as people save it (UTF-8 or UTF-16, with or without a byte order mark), as UTF-8.
/// Throws InputError for any other encoding, and for a file past the size limit.
std::string decodeTextFile(std::string bytes);

} // namespace wend
