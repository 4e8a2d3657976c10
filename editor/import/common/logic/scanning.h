#pragma once

#include <string>

/// Finds where names and quoted texts end in the source of other languages.
namespace wend::importing {

/// The length of the run of letters, digits and `_` at the start.
std::size_t nameLength(std::string_view text);
/// The position after the text whose opening quote is at `at`, or npos if it has no end.
std::size_t endOfQuoted(std::string_view source, std::size_t at);
/// The position of the first `wanted` that is not between one of `quotes`, or npos.
std::size_t findUnquoted(std::string_view text, std::string_view wanted, std::size_t from = 0,
                         std::string_view quotes = "\"");
/// What the characters between a pair of quotes stand for.
std::string unescaped(std::string_view written);
/// Harlowe ignores case, `-` and `_` in the name of a macro.
std::string plainMacroName(std::string_view name);

} // namespace wend::importing
