#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// The one way in which a condition is put into words, for the forms, Why not?, expectations and the prover. It knows
/// no game, so whoever shows the parts supplies the names.
namespace wend {

struct ConditionPart {
    enum class Kind : std::uint8_t {
        /// The source of something that has a name: an id, a value such as `lamp.lit`, or a roll.
        Name,
        /// English, from among `wordsOfConditions`.
        Words,
        /// The same for "and", "or" and "not", and the brackets around a group.
        Joiner,
        /// The source of what the words before it compare with.
        Value,
        /// The source of a clause that has no sentence.
        Formula,
    };
    Kind kind = Kind::Words;
    std::string text;
};

/// In the order in which they read. A condition that does not parse is one formula.
std::vector<ConditionPart> partsOfCondition(std::string_view source);
/// The same for a term: `visits(hall)` is "the number of visits to" and a name.
std::vector<ConditionPart> partsOfTerm(std::string_view source);

/// The English for a name that is the language's own, such as `self`. Empty for any other.
std::string_view wordsForOwnName(std::string_view name);

/// All that is to be translated.
std::vector<std::string_view> wordsOfConditions();

} // namespace wend
