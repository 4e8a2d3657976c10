#include "runtime/program/grammar.h"

#include "runtime/base/limits.h"
#include "runtime/base/numbers.h"
#include "runtime/base/strings.h"
#include "runtime/base/unicode.h"

#include <algorithm>

namespace wend {
namespace {

std::vector<std::vector<std::string_view>> tableIn(std::string_view term) {
    std::vector<std::vector<std::string_view>> table;
    for (const std::string_view row : split(term, '/')) {
        if (std::vector<std::string_view> cells = words(row); !cells.empty()) {
            std::replace(cells.begin(), cells.end(), std::string_view("-"), std::string_view());
            table.push_back(std::move(cells));
        }
    }
    return table;
}

/// The ids are the same in every language, since moves and saves have them.
std::vector<model::Pronouns> pronounsIn(std::string_view term) {
    constexpr std::array ids{"she", "he", "they"};
    const std::vector<NameForm> given = nameFormsIn(term);
    std::vector<model::Pronouns> sets(ids.size());
    for (std::size_t i = 0; i < sets.size(); ++i) {
        const NameForm written = i < given.size() ? given[i] : NameForm();
        std::vector<std::string_view> forms = words(written.words);
        forms.resize(6);
        model::Pronouns& set = sets[i];
        set.id = ids[i];
        set.name = written.label;
        set.they = forms[0];
        set.them = forms[1];
        set.their = forms[2];
        set.theirs = forms[3];
        set.themself = forms[4];
        set.many = forms[5] == "plural";
    }
    return sets;
}

std::string withFirstCapital(std::string word) {
    capitalise(word);
    return word;
}

/// Whether the text ends in this word and a space. After a hyphen it belongs to a verb, as in "prends-le".
bool endsInWord(std::string_view text, std::string_view word) {
    if (text.size() <= word.size() || !text.substr(0, text.size() - 1).ends_with(word)) {
        return false;
    }
    std::size_t at = text.size() - word.size() - 1;
    if (at == 0) {
        return true;
    }
    --at;
    while (at > 0 && (static_cast<unsigned char>(text[at]) & 0xC0U) == 0x80) {
        --at;
    }
    return text[at] != '-' && !isLetter(nextCodePoint(text, at));
}

/// Where the first word with a capital starts, or else the end.
std::size_t nounIn(std::string_view name) {
    for (const std::string_view word : words(name)) {
        if (startsWithCapital(word)) {
            return static_cast<std::size_t>(word.data() - name.data());
        }
    }
    return name.size();
}

} // namespace

Grammar::Grammar(const model::Game& game) : plurals_(spokenLanguage(*game.header)) {
    const Wording wording(game);
    // One that is too long is an error of the game.
    const auto term = [&wording](std::string_view key) {
        const std::string_view text = wording.of(key);
        return text.size() > limits::textBytes ? std::string_view() : text;
    };
    for (const std::string_view name : words(term("genders"))) {
        if (const auto gender = wordIn<Gender>(genderNames, name)) {
            genders_.push_back(*gender);
        }
    }
    cases_ = words(term("cases"));
    objectCase_ = caseCalled(trimmed(term("object_case")));
    capitalisesNouns_ = trimmed(term("capital_nouns")) == "yes";
    writesDecimalComma_ = !isEnglish(spokenLanguage(*game.header)) && wend::writesDecimalComma(game.header->language);
    // An author who rewords an article's message means that to be used.
    const auto articlesOf = [&](const std::string& message) {
        const std::string key = message + "_articles";
        return wording.own(message) && !wording.own(key) ? Table() : tableIn(term(key));
    };
    articles_ = {articlesOf("definite"), articlesOf("indefinite"), Table()};
    adjectiveEndings_ = {tableIn(term("definite_endings")), tableIn(term("indefinite_endings")),
                         tableIn(term("bare_endings"))};
    nounEndings_ = tableIn(term("noun_endings"));
    contractions_ = fusionsIn(term("contractions"));
    elisions_ = fusionsIn(term("elisions"));
    vowels_ = words(term("elide_before"));
    notVowels_ = words(term("never_elide_before"));
    pronouns_ = pronounsIn(term("pronouns"));
}

std::vector<Grammar::Fusion> Grammar::fusionsIn(std::string_view term) {
    std::vector<Fusion> fusions;
    for (const std::string_view rule : split(term, ';')) {
        if (const std::size_t sign = rule.find('='); sign != std::string_view::npos) {
            const auto [first, second] = splitFirstWord(trimmed(rule.substr(0, sign)));
            const Fusion small{std::string(first), std::string(second), std::string(trimmed(rule.substr(sign + 1)))};
            fusions.push_back(small);
            fusions.push_back({withFirstCapital(small.first), small.second, withFirstCapital(small.result)});
        }
    }
    return fusions;
}

std::size_t Grammar::caseCalled(std::string_view name) const {
    return wordIn<std::size_t>(cases_, name).value_or(0);
}

std::string_view Grammar::formAfter(double count, std::string_view list) const {
    if (list.empty()) {
        return {};
    }
    const std::string_view category = plurals_.categories()[plurals_.categoryOf(count)];
    for (const NameForm form : nameFormsIn(list)) {
        if (category == (form.words.empty() ? "one" : form.label)) {
            return form.words.empty() ? form.label : form.words;
        }
    }
    return {};
}

std::string_view Grammar::cellOf(const Table& table, Inflection inflection) const {
    if (table.empty()) {
        return {};
    }
    const std::vector<std::string_view>& row =
        table[inflection.grammaticalCase < table.size() ? inflection.grammaticalCase : 0];
    const auto gender = std::find(genders_.begin(), genders_.end(), inflection.gender);
    std::size_t column = gender == genders_.end() ? 0 : static_cast<std::size_t>(gender - genders_.begin());
    if (inflection.isPlural) {
        column += std::max<std::size_t>(genders_.size(), 1);
    }
    return row[std::min(column, row.size() - 1)];
}

bool Grammar::seemsProper(std::string_view name) const {
    return !capitalisesNouns_ && startsWithCapital(name);
}

bool Grammar::startsWithArticle(std::string_view name) const {
    if (name.starts_with("the ")) {
        return true;
    }
    if (!hasArticles(Article::Definite)) {
        return false;
    }
    const std::vector<std::string_view>& articles = articles_.front().front();
    const auto isArticle = [&](std::string_view word) { return wordIn<std::size_t>(articles, word).has_value(); };
    const auto [first, rest] = splitFirstWord(name);
    return (!rest.empty() && isArticle(first)) ||
           std::any_of(elisions_.begin(), elisions_.end(), [&](const Fusion& elision) {
               return isArticle(elision.first) && name.starts_with(elision.result);
           });
}

std::optional<Gender> Grammar::genderOfArticle(std::string_view name) const {
    const auto [first, rest] = splitFirstWord(name);
    for (const Gender gender : genders_) {
        if (!rest.empty() && first == cellOf(articles_.front(), {Article::Definite, 0, gender})) {
            return gender;
        }
    }
    return std::nullopt;
}

std::string_view Grammar::stemOf(std::string_view adjective) const {
    std::size_t longest = 0;
    for (const std::vector<std::string_view>& row : adjectiveEndings_.back()) {
        for (const std::string_view ending : row) {
            if (adjective.ends_with(ending)) {
                longest = std::max(longest, ending.size());
            }
        }
    }
    return adjective.substr(0, adjective.size() - longest);
}

std::string Grammar::withAdjectivesDeclined(std::string_view name, Inflection inflection) const {
    const Table& endings = adjectiveEndings_[static_cast<std::size_t>(inflection.article)];
    const std::size_t noun = endings.empty() ? 0 : nounIn(name);
    if (noun == 0 || noun == name.size()) {
        return std::string(name);
    }
    std::string declined;
    for (std::string_view word : words(name.substr(0, noun))) {
        const bool hasComma = word.ends_with(',');
        word.remove_suffix(hasComma ? 1 : 0);
        const std::string_view stem = stemOf(word);
        declined += stem;
        declined += stem == word ? std::string_view() : cellOf(endings, inflection);
        declined += hasComma ? ", " : " ";
    }
    return declined.append(name.substr(noun));
}

std::string Grammar::withNounDeclined(std::string_view name, Inflection inflection) const {
    std::string declined(name);
    const std::string_view ending = cellOf(nounEndings_, inflection);
    if (ending.empty()) {
        return declined;
    }
    const std::size_t end = std::min(name.find(' ', nounIn(name)), name.size());
    const std::string_view noun = name.substr(0, end);
    // German adds nothing to "Lampen" or to "Autos".
    return noun.ends_with(ending) || noun.ends_with('s') ? declined : declined.insert(end, ending);
}

std::string Grammar::withArticle(std::string_view name, Inflection inflection) const {
    std::string text(cellOf(articles_[static_cast<std::size_t>(inflection.article)], inflection));
    if (text.empty()) {
        return std::string(name);
    }
    text += ' ';
    const std::optional<Join> join = joined(text, name);
    return join ? text.substr(0, text.size() - join->dropped) + join->words : text.append(name);
}

std::string Grammar::redeclined(std::string_view name, Inflection inflection) const {
    const auto [first, rest] = splitFirstWord(name);
    for (const Article article : {Article::Definite, Article::Indefinite}) {
        const Table& table = articles_[static_cast<std::size_t>(article)];
        const std::string_view plain = cellOf(table, {article, 0, inflection.gender, inflection.isPlural});
        if (inflection.grammaticalCase > 0 && !plain.empty() && !rest.empty() && first.ends_with(plain)) {
            inflection.article = article;
            return std::string(first.substr(0, first.size() - plain.size())).append(cellOf(table, inflection)) + ' ' +
                   withAdjectivesDeclined(withNounDeclined(rest, inflection), inflection);
        }
    }
    return std::string(name);
}

bool Grammar::elidesBefore(std::string_view word) const {
    const auto startsIt = [word](std::string_view start) { return word.starts_with(start); };
    return std::any_of(vowels_.begin(), vowels_.end(), startsIt) &&
           std::none_of(notVowels_.begin(), notVowels_.end(), startsIt);
}

std::optional<Grammar::Join> Grammar::joined(std::string_view text, std::string_view next) const {
    if (!hasJoins() || !text.ends_with(' ')) {
        return std::nullopt;
    }
    const std::string_view written = next.substr(0, next.find(' '));
    const std::string word = inSmallLetters(written);
    for (const Fusion& contraction : contractions_) {
        if (word == contraction.second && endsInWord(text, contraction.first)) {
            return Join{contraction.first.size() + 1, contraction.result + std::string(next.substr(written.size()))};
        }
    }
    for (const Fusion& elision : elisions_) {
        if (endsInWord(text, elision.first) && elidesBefore(word)) {
            const bool hasApostrophe = elision.result.ends_with("’") || elision.result.ends_with('\'');
            return Join{elision.first.size() + 1, elision.result + (hasApostrophe ? "" : " ") + std::string(next)};
        }
    }
    return std::nullopt;
}

std::vector<NameForm> nameFormsIn(std::string_view list) {
    std::vector<NameForm> forms;
    for (const std::string_view item : split(list, ';')) {
        const std::size_t colon = item.find(':');
        if (colon != std::string_view::npos) {
            forms.push_back({withoutSpaceAround(item.substr(0, colon)), withoutSpaceAround(item.substr(colon + 1))});
        } else if (!withoutSpaceAround(item).empty()) {
            forms.push_back({withoutSpaceAround(item), {}});
        }
    }
    return forms;
}

std::string_view nameFormOf(std::string_view list, std::string_view label) {
    for (const NameForm& form : nameFormsIn(list)) {
        if (form.label == label) {
            return form.words;
        }
    }
    return {};
}

bool isFormLabel(const Grammar& grammar, std::string_view label) {
    const std::vector<std::string_view> categories = grammar.plurals().categories();
    const auto isCase = [&](std::string_view word) { return wordIn<std::size_t>(grammar.cases(), word).has_value(); };
    const auto [first, rest] = splitFirstWord(label);
    if (first == "the" || first == "a") {
        return isCase(rest);
    }
    return wordIn<std::size_t>(categories, label).has_value() || (isCase(first) && (rest.empty() || rest == "plural"));
}

std::optional<std::string_view> strayPluralIn(const Grammar& grammar, std::string_view list) {
    const std::vector<std::string_view> categories = grammar.plurals().categories();
    for (const NameForm form : nameFormsIn(list)) {
        if (!wordIn<std::size_t>(categories, form.words.empty() ? "one" : form.label)) {
            return form.label;
        }
    }
    return std::nullopt;
}

} // namespace wend
