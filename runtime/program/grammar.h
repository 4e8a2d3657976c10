#pragma once

#include "runtime/base/plurals.h"
#include "runtime/program/wording.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace wend {

enum class Article : std::uint8_t { Definite, Indefinite, None };

/// The form that a sentence wants of a name.
struct Inflection {
    Article article = Article::None;
    /// A position among the language's cases.
    std::size_t grammaticalCase = 0;
    Gender gender = Gender::Masculine;
    bool isPlural = false;
};

/// What a wording's terms say of its language. It views them, so their game must outlive it. English says next to
/// nothing here: its articles are messages.
class Grammar {
public:
    /// How a text that is being written and the next words run together.
    struct Join {
        /// So many bytes go from the end of the text, and these words follow in place of the next.
        std::size_t dropped = 0;
        std::string words;
    };

    Grammar() = default;
    explicit Grammar(const model::Game& game);

    const std::vector<Gender>& genders() const { return genders_; }
    /// Empty in a language with none.
    const std::vector<std::string_view>& cases() const { return cases_; }
    /// The first case, for one that the language lacks.
    std::size_t caseCalled(std::string_view name) const;
    std::size_t objectCase() const { return objectCase_; }
    bool capitalisesNouns() const { return capitalisesNouns_; }
    bool writesDecimalComma() const { return writesDecimalComma_; }
    const std::vector<model::Pronouns>& pronouns() const { return pronouns_; }
    const PluralRules& plurals() const { return plurals_; }
    /// Takes a list such as "one: монета; few: монеты", in which words with no label are for `one`. Empty if it has
    /// none for this number.
    std::string_view formAfter(double count, std::string_view list) const;

    /// Whether the language has a table of them, which then takes the place of the message.
    bool hasArticles(Article article) const { return !articles_[static_cast<std::size_t>(article)].empty(); }
    /// Whether a name takes no article, where its author has not said.
    bool seemsProper(std::string_view name) const;
    /// Whether a name brings its own: "the Dowager", "der Wirt".
    bool startsWithArticle(std::string_view name) const;
    /// The gender that such an article shows.
    std::optional<Gender> genderOfArticle(std::string_view name) const;

    /// Gives the adjectives before a capitalised noun their endings: "rostigen Schlüssel".
    std::string withAdjectivesDeclined(std::string_view name, Inflection inflection) const;
    std::string withNounDeclined(std::string_view name, Inflection inflection) const;
    std::string withArticle(std::string_view name, Inflection inflection) const;
    /// Puts a name that has its article, or a word such as "dein", into another case. Any other stays as it is.
    std::string redeclined(std::string_view name, Inflection inflection) const;

    bool hasJoins() const { return !contractions_.empty() || !elisions_.empty(); }
    /// Nothing where they stay apart.
    std::optional<Join> joined(std::string_view text, std::string_view next) const;

private:
    /// A row for each case. It has a cell for each gender, and then one for the plural or one for each gender's.
    using Table = std::vector<std::vector<std::string_view>>;

    /// "de le = du", or with no second word "de = d’".
    struct Fusion {
        std::string first;
        std::string second;
        std::string result;
    };

    static std::vector<Fusion> fusionsIn(std::string_view term);
    std::string_view cellOf(const Table& table, Inflection inflection) const;
    std::string_view stemOf(std::string_view adjective) const;
    bool elidesBefore(std::string_view word) const;

    std::vector<Gender> genders_;
    std::vector<std::string_view> cases_;
    std::size_t objectCase_ = 0;
    bool capitalisesNouns_ = false;
    bool writesDecimalComma_ = false;
    /// By Article.
    std::array<Table, 3> articles_;
    std::array<Table, 3> adjectiveEndings_;
    Table nounEndings_;
    std::vector<Fusion> contractions_;
    std::vector<Fusion> elisions_;
    std::vector<std::string_view> vowels_;
    std::vector<std::string_view> notVowels_;
    std::vector<model::Pronouns> pronouns_;
    PluralRules plurals_{"en"};
};

/// One item of a list such as "dative: Löwen; the dative: dem Löwen". An item with no colon has only a label.
struct NameForm {
    std::string_view label;
    std::string_view words;
};

std::vector<NameForm> nameFormsIn(std::string_view list);
/// Empty if the list has none with that label.
std::string_view nameFormOf(std::string_view list, std::string_view label);
/// Whether the engine ever asks for a form with this label.
bool isFormLabel(const Grammar& grammar, std::string_view label);
/// The first label in a list for Grammar::formAfter that the language has no use for.
std::optional<std::string_view> strayPluralIn(const Grammar& grammar, std::string_view list);

} // namespace wend
