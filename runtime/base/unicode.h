#pragma once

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

/// Beyond ASCII this is everything but the blocks of spaces, punctuation and symbols, which needs no Unicode tables.
bool isLetter(char32_t codePoint);
/// Raises the letter at `at`, for the Latin, Greek and Cyrillic alphabets. The length in bytes stays the same.
void capitalise(std::string& text, std::size_t at = 0);
bool startsWithCapital(std::string_view text);
/// For the same alphabets.
std::string inCapitals(std::string_view text);
std::string inSmallLetters(std::string_view text);

/// "line 3, column 14", counting characters from 1.
std::string describePosition(std::string_view text, std::size_t offset);

/// A text file as people save it (UTF-8 or UTF-16, with or without a byte order mark), as UTF-8.
/// Throws InputError for any other encoding, and for a file past the size limit.
std::string decodeTextFile(std::string bytes);

} // namespace wend
