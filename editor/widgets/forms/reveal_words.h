#pragma once

#include "editor/document/workspace.h"

class QWidget;

namespace wend {

/// Some words in a field.
struct WordsInField {
    FieldAddress field;
    /// All that the field says. It tells which box is meant where there are several, and whether the words have moved.
    QString text;
    qsizetype begin = 0;
    qsizetype length = 0;
};

/// Goes to the field, and selects the words in whichever box shows it. `from` is the list that they were chosen in.
/// The box takes the keyboard, unless that is to stay with `keeper`.
void revealWords(Workspace& workspace, const WordsInField& words, QWidget& from, QWidget* keeper = nullptr);

/// The name, word or sign that a problem points at. With no column it has no length.
WordsInField wordsOfProblem(const Project& project, const Problem& problem);

} // namespace wend
