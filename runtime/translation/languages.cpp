#include "runtime/translation/languages.h"

#include "runtime/base/input_error.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/script/writing.h"
#include "runtime/translation/long_language.h"

#include <algorithm>
#include <array>

namespace wend::translation {
namespace {

std::span<const model::Translation> translationsIn(const model::Game& game) {
    return game.languages ? std::span(game.languages->translations) : std::span<const model::Translation>();
}

std::vector<Entry> entriesOf(const model::Translation& translation) {
    try {
        return readCatalogue(*translation.catalogue).entries;
    } catch (const InputError& error) {
        throw InputError("translations/" + translation.language + ".po: " + error.what());
    }
}

std::string nameOfTranslation(const model::Game& game, const model::Translation& translation) {
    const std::string key = std::string(messageKeys) + "language_name";
    if (const Json* given = findMember(translation.texts, key); given && given->string()) {
        return *given->string();
    }
    // Reading the whole file for this one entry would make every game with translations slow to open.
    const std::string_view file = translation.catalogue ? *translation.catalogue : std::string_view();
    if (const std::size_t at = file.find("\nmsgctxt \"" + key + '"'); at != std::string_view::npos) {
        try {
            const Catalogue part = readCatalogue(std::string(file.substr(at, file.find("\nmsgctxt", at + 1) - at)));
            if (!part.entries.front().text.empty()) {
                return part.entries.front().text;
            }
        } catch (const InputError&) {
            return translation.language;
        }
    }
    const Wording wording(game, translation.language);
    return std::string(wording.isShipped() ? wording.usual("language_name") : translation.language);
}

std::string nameOfSource(const model::Game& game) {
    const Wording wording(game, game.header->language);
    const bool isNamed = wording.isShipped() || wording.own("language_name");
    return std::string(isNamed ? wording.of("language_name") : game.header->language);
}

std::vector<std::string> tagsOf(const Program& game) {
    std::vector<std::string> tags{languageOf(game.untranslated())};
    for (const model::Translation& translation : translationsIn(game.untranslated().source)) {
        if (foldedTag(translation.language) != foldedTag(tags.front())) {
            tags.push_back(translation.language);
        }
    }
    return tags;
}

/// The tag that the game has for it, and the texts. For the source's own language there are none.
std::pair<std::string, std::optional<TextsByKey>> versionOf(const Program& original, std::string_view wanted) {
    if (foldedTag(wanted) == foldedTag(longLanguage)) {
        return {std::string(longLanguage), longTextsOf(original.source)};
    }
    const std::array preferred{std::string(wanted)};
    const std::string tag = languageFor(original, preferred);
    if (tag == languageOf(original)) {
        return {tag, std::nullopt};
    }
    for (const model::Translation& translation : translationsIn(original.source)) {
        if (translation.language == tag) {
            return {tag, textsOf(original.source, translation)};
        }
    }
    std::string known;
    for (const std::string& each : tagsOf(original)) {
        known += (known.empty() ? "" : ", ") + each;
    }
    throw InputError("The game has no translation into " + inQuotes(wanted) + ". Its languages are: " + known + '.');
}

std::shared_ptr<const Program> originalOf(const std::shared_ptr<const Program>& game) {
    return game->translation ? game->translation->original : game;
}

} // namespace

std::string languageOf(const Program& game) {
    return game.language().empty() ? "en" : std::string(game.language());
}

std::vector<Language> languagesOf(const Program& game) {
    const model::Game& source = game.untranslated().source;
    std::vector<Language> languages{{languageOf(game.untranslated()), nameOfSource(source)}};
    for (const model::Translation& translation : translationsIn(source)) {
        if (foldedTag(translation.language) != foldedTag(languages.front().tag)) {
            languages.push_back({translation.language, nameOfTranslation(source, translation)});
        }
    }
    // Two varieties of one language are told apart by their tags.
    const std::vector<Language> plain = languages;
    for (Language& language : languages) {
        if (std::count_if(plain.begin(), plain.end(),
                          [&](const Language& each) { return each.name == language.name; }) > 1) {
            language.name += " (" + language.tag + ')';
        }
    }
    return languages;
}

std::string languageFor(const Program& game, std::span<const std::string> preferred) {
    const std::vector<std::string> tags = tagsOf(game);
    for (const std::string& wanted : preferred) {
        auto found = std::find_if(tags.begin(), tags.end(),
                                  [&](const std::string& tag) { return foldedTag(tag) == foldedTag(wanted); });
        if (found == tags.end()) {
            found = std::find_if(tags.begin(), tags.end(), [&](const std::string& tag) {
                return primaryLanguage(tag) == primaryLanguage(wanted);
            });
        }
        if (found != tags.end()) {
            return *found;
        }
    }
    return {};
}

std::shared_ptr<const Program> inLanguage(const std::shared_ptr<const Program>& game, std::string_view tag) {
    if (foldedTag(tag) == foldedTag(languageOf(*game)) || game->hasErrors()) {
        return game;
    }
    std::shared_ptr<const Program> original = originalOf(game);
    auto [language, texts] = versionOf(*original, tag);
    return texts ? compileTranslation(std::move(original), language, std::move(*texts)) : original;
}

model::Game projectInLanguage(const std::shared_ptr<const Program>& game, std::string_view tag) {
    const Program& original = game->untranslated();
    auto [language, texts] = versionOf(original, tag);
    return texts ? translatedProject(original, language, std::move(*texts)) : original.source;
}

TextsByKey textsOf(const model::Game& game, const model::Translation& translation) {
    TextsByKey texts(translation.texts.size());
    for (const auto& [key, text] : translation.texts) {
        if (text.string() && !text.string()->empty()) {
            texts.emplace(key, *text.string());
        }
    }
    if (!translation.catalogue) {
        return texts;
    }
    std::vector<Entry> entries = entriesOf(translation);
    // The keys of values and answers hold their sources, so there is nothing to match.
    std::erase_if(entries, [&](const Entry& entry) {
        const bool isLiteral = entry.key.starts_with(valueKeys) || entry.key.starts_with(answerKeys);
        if (isLiteral && !entry.isFuzzy && !entry.isObsolete && !entry.text.empty()) {
            texts.emplace(entry.key, entry.text);
        }
        return isLiteral;
    });
    std::vector<SourceText> sources = sourceTextsOf(game);
    std::vector<Match> matches = match(sources, entries).matches;
    texts.reserve(sources.size());
    for (std::size_t i = 0; i < sources.size(); ++i) {
        if (matches[i].status == Match::Status::Current || matches[i].status == Match::Status::Stale) {
            texts.emplace(std::move(sources[i].key), std::move(matches[i].text));
        }
    }
    return texts;
}

std::vector<Problem> problemsOfTranslation(const Program& translated) {
    if (!translated.translation) {
        return {};
    }
    std::vector<Problem> problems = translated.translation->problems;
    for (Problem problem : translated.problems) {
        if (problem.code == "no-gender") {
            problem.place.replace(problem.place.rfind('/') + 1, std::string::npos, "name");
            problems.push_back(Problem::of(
                Severity::Warning, problem.code, problem.place,
                translatable("This name needs its gender. Write it after the name, as in \"Lampe {feminine}\".")));
        } else if (problem.severity == Severity::Error) {
            problems.push_back(std::move(problem));
        }
    }
    return problems;
}

std::shared_ptr<const model::Languages> publishedLanguages(const model::Game& game) {
    model::Languages published;
    const auto carry = [&](std::string_view language) {
        const Json::Object* wording = shippedWordingOf(language);
        if (wording && !findMember(published.wordings, primaryLanguage(language))) {
            published.wordings.emplace_back(primaryLanguage(language), *wording);
        }
    };
    carry(spokenLanguage(*game.header));
    if (!translationsIn(game).empty()) {
        // An older game may speak English, and still be named by its own language in the reader's list.
        carry(game.header->language);
    }
    for (const model::Translation& translation : translationsIn(game)) {
        carry(translation.language);
        Json::Object texts;
        for (const auto& [key, text] : textsOf(game, translation)) {
            texts.emplace_back(key, script::withoutComments(text));
        }
        std::sort(texts.begin(), texts.end(), [](const auto& a, const auto& b) { return a.first < b.first; });
        published.translations.push_back({translation.language, {}, std::move(texts)});
    }
    if (published.wordings.empty() && published.translations.empty()) {
        return nullptr;
    }
    return std::make_shared<model::Languages>(std::move(published));
}

} // namespace wend::translation
