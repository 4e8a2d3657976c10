#pragma once

#include <QElapsedTimer>
#include <QString>

namespace wend {

/// Decides where one undo step of typing ends and the next begins: at each word, after a pause, when the caret has
/// moved, and when typing turns into deleting or back.
class TypingSteps {
public:
    /// Takes note of a change that is about to be made to `text`, and gives whether it starts a step.
    bool startsStep(const QString& text, qsizetype at, qsizetype removed, const QString& added);

private:
    QElapsedTimer sinceLast_;
    qsizetype caret_ = -1;
    bool wasAdding_ = false;
};

} // namespace wend
