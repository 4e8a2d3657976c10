#pragma once

#include "runtime/model/game.h"

#include <span>
#include <string_view>

namespace wend {

/// Something that the wording says of its language, and that is no message: its name, its grammar, its directions.
struct LanguageTerm {
    std::string_view key;
    /// What English has.
    std::string_view text;
    std::string_view help;
};

std::span<const LanguageTerm> languageTerms();

/// A file of runtime/languages. The WebAssembly build has none, since an export brings those that it needs.
struct ShippedWording {
    std::string_view language;
    std::string_view json;
};

std::span<const ShippedWording> shippedWordings();
/// The messages and terms that Wend has for a language tag, by key. Null for English, and for one that it lacks.
const Json::Object* shippedWordingOf(std::string_view language);

bool isEnglish(std::string_view language);
/// The tag of the language that the engine speaks in a game.
std::string_view spokenLanguage(const model::Header& game);

/// A game's messages and terms: the author's own, over those of its language, over English. The game must outlive it.
class Wording {
public:
    explicit Wording(const model::Game& game) : Wording(game, spokenLanguage(*game.header)) {}
    /// With that language's in place of its own language's.
    Wording(const model::Game& game, std::string_view language);

    std::string_view of(std::string_view key) const;
    /// Null where the author gives none.
    const std::string* own(std::string_view key) const;
    /// Without the author's own. Empty for a key that is neither a message's nor a term's.
    std::string_view usual(std::string_view key) const;
    /// The same, from one who has the English at hand.
    std::string_view usual(std::string_view key, std::string_view english) const;
    /// Whether its language is English, or another that Wend has.
    bool isShipped() const { return isShipped_; }

private:
    const Json::Object* own_;
    const Json::Object* shipped_ = nullptr;
    bool isShipped_ = true;
};

} // namespace wend
