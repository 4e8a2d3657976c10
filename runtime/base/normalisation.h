#pragma once

#include <string>
#include <string_view>

/// An accented letter can be one code point, or a letter followed by its accents. Unicode Standard Annex 15 says which
/// spellings are the same text.
namespace wend {

/// Normalization Form C. Text that is not UTF-8 comes back as it is.
std::string composed(std::string_view text);
/// Whether two texts differ at most in how their accents are encoded.
bool isCanonicallyEqual(std::string_view a, std::string_view b);

/// Appends the character's full canonical decomposition, or the character itself if it has none.
void appendDecomposed(std::u32string& out, char32_t codePoint);
/// Where an accent sits on its letter; 0 for whatever is no accent.
int combiningClass(char32_t codePoint);

} // namespace wend
