#pragma once

#include "runtime/program/program.h"
#include "runtime/translation/matching.h"

#include <QString>

#include <memory>
#include <string>
#include <vector>

/// A game's texts beside their translations into one language, as the Translate page and `wend translate` have them.
namespace wend::translation {

struct Row {
    SourceText source;
    Match match;
    /// The location or other record that it belongs to; who says it or when it is shown; how to translate its sort.
    QString section;
    QString caption;
    QString advice;
    /// False for what needs no translator, such as a message that Wend has in that language.
    bool isWanted = true;
    /// A term of grammar, which a language may do without.
    bool isOptional = false;
    std::vector<Problem> problems;

    bool isListed() const { return isWanted || match.status != Match::Status::Missing; }
    /// Its source has conditional words, and its translation none. That is allowed, since grammar may have no use for
    /// them, but is more often a slip.
    bool dropsCondition() const;
    QString place() const { return caption.isEmpty() ? section : section + " · " + caption; }
};

struct Progress {
    int total = 0;
    int current = 0;
    /// Or marked fuzzy.
    int stale = 0;
    int faulty = 0;

    /// "70 of 78 translated · 2 stale"
    QString words() const;
};

struct Worksheet {
    std::string language;
    /// In story order.
    std::vector<Row> rows;
    /// Translations that no text has a use for. They are kept, since their texts may come back.
    std::vector<Entry> spare;

    Progress progress() const;
    /// The project's own file for this language.
    std::string catalogue(const model::Header& game) const;
};

/// `catalogue` is that file as it is, or empty. Throws InputError if it is damaged.
Worksheet worksheetOf(const model::Game& game, const std::string& language, const std::string& catalogue);
/// Fills in each row's problems. The program must be of the same game, and have no errors.
void findProblems(Worksheet& sheet, const std::shared_ptr<const Program>& program);

/// Those of each translation that a game has, as warnings, since a player falls back on the source. Each place is
/// `translations/LANGUAGE/KEY`.
std::vector<Problem> problemsOfTranslations(const std::shared_ptr<const Program>& program);

} // namespace wend::translation
