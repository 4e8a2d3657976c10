#pragma once

#include "runtime/translation/matching.h"
#include "runtime/translation/translated_game.h"

#include <span>

/// The languages that a game can be played in. Each function takes the game in any of them.
namespace wend::translation {

struct Language {
    std::string tag;
    /// What it calls itself, or else its tag.
    std::string name;
};

/// That of its source comes first.
std::vector<Language> languagesOf(const Program& game);
/// The tag that the game has among those.
std::string languageOf(const Program& game);
/// The tag of the one that suits a reader who prefers these, the first most. Empty if none does.
std::string languageFor(const Program& game, std::span<const std::string> preferred);

/// Takes any tag that languageFor finds one for, or longLanguage. Throws InputError for another, and for a damaged
/// file.
std::shared_ptr<const Program> inLanguage(const std::shared_ptr<const Program>& game, std::string_view tag);
/// The same for reading; see translatedProject.
model::Game projectInLanguage(const std::shared_ptr<const Program>& game, std::string_view tag);

/// What players see of a translation. Throws InputError if its file is damaged.
TextsByKey textsOf(const model::Game& game, const model::Translation& translation);
/// What is wrong with the texts of a translated game. Each place is a text's key.
std::vector<Problem> problemsOfTranslation(const Program& translated);

/// What an export carries: each translation by today's keys, and Wend's wording for the languages in use. It is null
/// for a game that is only in English. Throws InputError if a file is damaged.
std::shared_ptr<const model::Languages> publishedLanguages(const model::Game& game);

} // namespace wend::translation
