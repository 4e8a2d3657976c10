#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

/// Letter case by Unicode's full mappings. `language` is a tag such as "tr-TR": Turkish, Azerbaijani and Lithuanian
/// have rules of their own. A result can be longer or shorter than its source, as "ß" becomes "SS".
namespace wend {

std::string inCapitals(std::string_view text);
std::string inCapitals(std::string_view text, std::string_view language);
std::string inSmallLetters(std::string_view text);
std::string inSmallLetters(std::string_view text, std::string_view language);
/// Raises the letter at `at`, as at the start of a sentence.
void capitalise(std::string& text, std::size_t at = 0);
void capitalise(std::string& text, std::size_t at, std::string_view language);
bool startsWithCapital(std::string_view text);

/// A text made ready for searching without regard to case, or to how accents are encoded.
class CaselessText {
public:
    /// A stretch of the original text, in bytes.
    struct Match {
        std::size_t begin = 0;
        std::size_t end = 0;
    };

    CaselessText(std::string_view text, std::string_view language);

    bool operator==(const CaselessText& other) const { return folded_ == other.folded_; }
    /// The first match that starts at or after the byte `from`, and holds whole characters only.
    std::optional<Match> find(const CaselessText& part, std::size_t from) const;

private:
    std::string folded_;
    /// For each byte of that, and for its end, where its character starts in the original. Empty if they are the same.
    std::vector<std::uint32_t> origins_;
};

} // namespace wend
