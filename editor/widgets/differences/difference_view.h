#pragma once

#include "player/support/style/theme.h"

#include <QPlainTextEdit>

namespace wend {

/// A list of changes to read: what goes is struck through, and what comes is underlined.
class DifferenceView : public QPlainTextEdit {
    Q_OBJECT

public:
    DifferenceView();

    /// Each adds paragraphs at the end. A heading gives its number, for showFrom.
    int addHeading(const QString& words);
    void addRemark(const QString& words, Tone tone = Tone::Muted);
    void addDifference(const QString& before, const QString& after);

    void showFrom(int heading);

private:
    QTextCursor startParagraph();
};

} // namespace wend
