#pragma once

#include <optional>
#include <string>
#include <string_view>

/// What sort of character a code point is, by Unicode's data.
namespace wend {

/// A letter of any script, or an accent or another mark that belongs to one.
bool isLetter(char32_t codePoint);
/// Whether its script puts no spaces between words, or hangs particles on them, so that a word can end at any letter.
bool isUnspaced(char32_t codePoint);
bool isWhiteSpace(char32_t codePoint);
/// The length in bytes of the white space that starts the text.
std::size_t whiteSpaceLength(std::string_view text);
/// From 0 to 9, for a decimal digit of any script.
std::optional<int> digitValue(char32_t codePoint);

/// Names the first character that is no space and yet shows nothing: "U+200B (zero width space)". Empty if there is
/// none.
std::string describeInvisible(std::string_view text);

} // namespace wend
