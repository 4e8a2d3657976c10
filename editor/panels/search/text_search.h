#pragma once

#include "editor/document/edit.h"

namespace wend {

struct Query {
    QString words;
    bool matchesCase = false;
    bool wholeWords = false;
    /// Also in conditions, amounts and the markup of texts, where a replacement can break the game.
    bool inLogic = false;
};

struct Match {
    FieldAddress field;
    /// Which message, for the game's wording.
    std::string member;
    QString text;
    /// Where each occurrence starts in `text`.
    std::vector<qsizetype> positions;

    QString replaced(const Query& query, const QString& replacement) const;
};

/// One for each field with the words in it, in the order of the file.
std::vector<Match> findText(const Project& project, const Query& query);
void replaceText(Edit& edit, const Match& match, const Query& query, const QString& replacement);

} // namespace wend
