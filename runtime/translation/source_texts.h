#pragma once

#include "runtime/model/game.h"

#include <cstdint>
#include <functional>
#include <string>
#include <vector>

/// A game in other languages: what there is to translate, the files that hold translations, and the translated game.
namespace wend::translation {

/// A text that a player can read, under its key; see model/text_keys.h.
struct SourceText {
    enum class Sort : std::uint8_t {
        Plain,
        /// That of a location, a kind, an entity or a variable. Its translation may end in notes on its grammar.
        Name,
        Phrase,
        Prose,
    };

    std::string key;
    std::vector<std::string> formerKeys;
    /// Without comments, and without line breaks at its ends. Where a name or a label is missing, it is the id.
    std::string words;
    Sort sort = Sort::Plain;

    bool hasMarkup() const { return sort >= Sort::Phrase; }
};

/// Keys that are no field's start with these. The rest is the key of a message or a term; a text that a variable can
/// hold; or the last word of a question's target, a slash, and an answer that the game looks for.
inline constexpr std::string_view messageKeys = "messages/";
inline constexpr std::string_view valueKeys = "values/";
inline constexpr std::string_view answerKeys = "answers/";

using TextVisitor = std::function<void(const model::Element& owner, const model::Field& field, SourceText text)>;

/// Visits those of the fields in the order of the file. The owners are the game's own elements.
void forEachText(const model::Game& game, const TextVisitor& visit);
/// Those, and then every message and term that has words.
std::vector<SourceText> sourceTextsOf(const model::Game& game);
std::string_view withoutOuterBreaks(std::string_view text);

} // namespace wend::translation
