#pragma once

#include "editor/manuscript/word_diff.h"
#include "player/support/style/theme.h"

#include <QPlainTextEdit>

#include <vector>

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
    /// It gives its number too.
    int addExcerpts(const std::vector<manuscript::Excerpt>& excerpts);

    void showFrom(int heading);
    /// Shades a paragraph, and scrolls to it if it is out of sight.
    void pointAt(int paragraph);

private:
    QTextCursor startParagraph();
};

} // namespace wend
