#pragma once

#include "editor/document/edits/edit.h"

namespace wend {

/// Straight and curly quotes always match each other.
struct Query {
    QString words;
    bool matchesCase = false;
    bool wholeWords = false;
    /// Also in conditions, amounts and the markup of texts, where a replacement can break the game.
    bool inLogic = false;
};

struct Replacement {
    QString words;
    /// Whether it takes the capitals of what it replaces.
    bool keepsCase = true;

    /// What goes in the place of `found`, which was looked for as `sought`. Its apostrophes curl if the found ones do.
    QString insteadOf(QStringView found, const QString& sought) const;
};

/// The occurrences in one field.
struct Match {
    FieldAddress field;
    /// Which message, for the game's wording.
    std::string member;
    QString text;
    /// Where each starts in `text`, in order.
    std::vector<qsizetype> positions;

    bool isInFieldOf(const Match& other) const { return field == other.field && member == other.member; }
};

/// One for each field with the words in it, in the order of the file.
std::vector<Match> findText(const Project& project, const Query& query);
/// Replaces the occurrences that `match` lists.
void replaceText(Edit& edit, const Match& match, const Query& query, const Replacement& replacement);

} // namespace wend
