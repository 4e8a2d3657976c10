#include "runtime/program/wording.h"

#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"
#include "runtime/program/messages.h"

#include <array>
#include <vector>

namespace wend {
namespace {

constexpr auto termTable = std::to_array<LanguageTerm>({
    {"language_name", "English", "What the language calls itself"},
    {"north", "North", "A new exit"},
    {"south", "South", "A new exit"},
    {"east", "East", "A new exit"},
    {"west", "West", "A new exit"},
    {"northeast", "Northeast", "A new exit"},
    {"southwest", "Southwest", "A new exit"},
    {"northwest", "Northwest", "A new exit"},
    {"southeast", "Southeast", "A new exit"},
    {"to_location", "To %1", "A new exit with no direction; %1 is where it leads"},
    {"genders", "", "Those that it has of: masculine feminine neuter"},
    {"cases", "", "Its cases, with that of a bare name first: nominative accusative dative"},
    {"object_case", "", "The case of what is seen, used, bought and sold"},
    {"capital_nouns", "", "yes, if a capital letter makes no proper name"},
    {"definite_articles", "", "For each gender and then the plural; / starts the next case: le la les"},
    {"indefinite_articles", "", "As for the definite ones, with - for none: un une des"},
    {"definite_endings", "", "Those of an adjective after a definite article, laid out as articles are"},
    {"indefinite_endings", "", "Those of an adjective after an indefinite article"},
    {"bare_endings", "", "Those of an adjective with no article"},
    {"noun_endings", "", "What each case adds to a noun, laid out as articles are"},
    {"contractions", "", "Two words that become one where a name is filled in: de le = du; à le = au"},
    {"elisions", "", "Words that change before a vowel: le = l’; de = d’"},
    {"elide_before", "", "The beginnings that count as a vowel: a e i o u h"},
    {"never_elide_before", "", "The exceptions to those: hache héros"},
    {"pronouns",
     "she/her: she her her hers herself; he/him: he him his his himself; they/them: they them their theirs themself "
     "plural",
     "The three sets on offer, each with its words for they, them, their, theirs and themself"},
});

const std::string* textIn(const Json::Object* wording, std::string_view key) {
    const Json* found = wording ? findMember(*wording, key) : nullptr;
    return found ? found->string() : nullptr;
}

} // namespace

std::span<const LanguageTerm> languageTerms() {
    return termTable;
}

bool isEnglish(std::string_view language) {
    return trimmed(language).empty() || primaryLanguage(language) == "en";
}

std::string_view spokenLanguage(const model::Header& game) {
    return game.wording.empty() ? game.language : game.wording;
}

const Json::Object* shippedWordingOf(std::string_view language) {
    if (isEnglish(language)) {
        return nullptr;
    }
    static const Json::Object parsed = [] {
        Json::Object all;
        for (const ShippedWording& wording : shippedWordings()) {
            all.emplace_back(wording.language, parseJson(wording.json));
        }
        return all;
    }();
    const Json* found = findMember(parsed, primaryLanguage(language));
    return found ? found->object() : nullptr;
}

Wording::Wording(const model::Game& game, std::string_view language) : own_(&game.header->messages) {
    if (isEnglish(language)) {
        return;
    }
    const Json* carried = game.languages ? findMember(game.languages->wordings, primaryLanguage(language)) : nullptr;
    shipped_ = carried ? carried->object() : shippedWordingOf(language);
    isShipped_ = shipped_ != nullptr;
}

const std::string* Wording::own(std::string_view key) const {
    return textIn(own_, key);
}

std::string_view Wording::of(std::string_view key) const {
    const std::string* text = own(key);
    return text ? std::string_view(*text) : usual(key);
}

std::string_view Wording::usual(std::string_view key, std::string_view english) const {
    const std::string* text = textIn(shipped_, key);
    return text ? std::string_view(*text) : english;
}

std::string_view Wording::usual(std::string_view key) const {
    for (const LanguageTerm& term : termTable) {
        if (term.key == key) {
            return usual(key, term.text);
        }
    }
    for (const MessageInfo& message : messages()) {
        if (message.key == key) {
            return usual(key, message.text);
        }
    }
    return {};
}

} // namespace wend
