#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace wend {

/// Gives a pattern in another language, with the same gaps.
using PatternLookup = std::function<std::string(std::string_view pattern)>;

/// Words for an author that are kept apart from what fills their gaps, so that they can be translated and a program can
/// tell what they are about.
struct Translatable {
    enum class Kind : std::uint8_t {
        /// English, in which %1 to %9 stand for the arguments.
        Pattern,
        /// Something that the author wrote, to be shown in quotes.
        Name,
        Verbatim,
    };
    Kind kind = Kind::Verbatim;
    std::string text;
    std::vector<Translatable> arguments;

    /// In English, unless a translator is given. What fills a gap is never searched for gaps itself.
    std::string words(const PatternLookup& translate = {}) const;

    bool operator==(const Translatable&) const = default;
};

/// The pattern must be a literal, by which `./run manual` finds it for translators.
Translatable translatable(std::string_view pattern, std::vector<Translatable> arguments = {});
/// A word that is listed for translators elsewhere, such as the noun of a table.
Translatable listedTerm(std::string_view term);
Translatable quotedName(std::string_view name);
Translatable verbatim(std::string_view text);
Translatable numeral(std::size_t number);
/// "a or b or c"
Translatable anyOneOf(const std::vector<Translatable>& alternatives);

/// What is wrong, and then any advice.
struct Complaint {
    Complaint() = default;
    /// Implicit, since most complaints are one sentence.
    Complaint(Translatable sentence) { sentences.push_back(std::move(sentence)); }

    std::vector<Translatable> sentences;
    /// The name that was probably meant, if one was mistyped.
    std::string suggestion;

    std::string words(const PatternLookup& translate = {}) const;
    /// Whether the first sentence has this name among its arguments.
    bool isAbout(std::string_view name) const;

    bool operator==(const Complaint&) const = default;
};

} // namespace wend
