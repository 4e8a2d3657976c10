#pragma once

#include "editor/document/edits/project.h"

#include <QString>

#include <vector>

namespace wend {

/// A comment or a to-do in a text. Positions are those of a QString.
struct TextComment {
    FieldAddress field;
    qsizetype begin = 0;
    qsizetype end = 0;
    /// Where what the author said ends, which is where they would add to it.
    qsizetype remarkEnd = 0;
    /// The markup that it sits on, and what the author said, without its "To do:".
    QString words;
    QString remark;
    bool isToDo = false;
};

/// It takes a text that is only half typed, so that comments do not come and go with an unfinished tag.
std::vector<TextComment> commentsOf(const FieldAddress& field, const QString& text);

/// The words and the comments of a whole project. Only records that have changed are read again.
class WritingCensus {
public:
    void update(const Project& project);

    std::size_t words() const;
    std::vector<TextComment> comments() const;

private:
    struct Entry {
        model::Record record;
        std::size_t words = 0;
        std::vector<TextComment> comments;
    };

    std::vector<Entry> entries_;
};

} // namespace wend
