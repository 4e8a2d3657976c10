#pragma once

#include "runtime/base/translatable.h"

#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend {

constexpr bool isDigit(char c) {
    return c >= '0' && c <= '9';
}

constexpr bool isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}

std::string_view trimmed(std::string_view text);
/// The first word, and the rest with the space around it removed.
std::pair<std::string_view, std::string_view> splitFirstWord(std::string_view text);
std::vector<std::string_view> words(std::string_view text);
/// Empty parts are kept.
std::vector<std::string_view> split(std::string_view text, char separator);
/// Every run of white space becomes one space, and none is left at either end.
std::string squeezed(std::string_view text);
/// The functions above know only ASCII's spaces. With this, the others become ordinary ones: no-break, thin,
/// ideographic.
std::string withPlainSpaces(std::string_view text);
/// As `trimmed`, for all of Unicode's spaces.
std::string_view withoutSpaceAround(std::string_view text);
/// In quotes for a message, and cut short if long.
std::string inQuotes(std::string_view text);

/// Finds the known word that a mistyped one most likely stands for.
class NearestWord {
public:
    explicit NearestWord(std::string_view mistyped);

    void consider(std::string_view known);
    /// ` Did you mean "WORD"?`, or nothing where no word was close.
    std::string hint() const;
    /// Adds the same advice to a complaint, and the word as its suggestion.
    Complaint addedTo(Complaint complaint) const;
    /// The word that a message's hint offers, or nothing.
    static std::string_view hintedIn(std::string_view message);

private:
    std::string_view mistyped_;
    std::string best_;
    std::size_t bestDistance_;
};

} // namespace wend
