#include "editor/widgets/differences/difference_view.h"

#include <QScrollBar>
#include <QTextBlock>
#include <QTextEdit>

#include <utility>

namespace wend {

DifferenceView::DifferenceView() {
    setReadOnly(true);
    setUndoRedoEnabled(false);
    setTabChangesFocus(true);
    document()->setDocumentMargin(10);
}

QTextCursor DifferenceView::startParagraph() {
    QTextCursor cursor(document());
    cursor.movePosition(QTextCursor::End);
    if (!document()->isEmpty()) {
        // Or the view's own cursor would be carried along, and the view after it.
        QTextCursor start(document());
        start.setKeepPositionOnInsert(true);
        setTextCursor(start);
        cursor.insertBlock({}, {});
    }
    return cursor;
}

int DifferenceView::addHeading(const QString& words) {
    startParagraph();
    QTextCursor cursor = startParagraph();
    QTextCharFormat format;
    format.setFontWeight(QFont::DemiBold);
    cursor.insertText(words, format);
    return cursor.blockNumber();
}

void DifferenceView::addRemark(const QString& words, Tone tone) {
    QTextCharFormat format;
    // Plain words take the palette's colour, and so follow a change of theme.
    if (tone != Tone::Plain) {
        format.setForeground(theme().ink(tone));
    }
    startParagraph().insertText(words, format);
}

void DifferenceView::addDifference(const QString& before, const QString& after) {
    addExcerpts(manuscript::excerptsBetween(before, after));
}

int DifferenceView::addExcerpts(const std::vector<manuscript::Excerpt>& excerpts) {
    using enum manuscript::Excerpt::Kind;
    QTextCursor cursor = startParagraph();
    cursor.beginEditBlock();
    manuscript::Excerpt::Kind last = Kept;
    for (auto [kind, words, isItalic, isBold] : excerpts) {
        QTextCharFormat format;
        format.setFont(storyFont(1.08));
        if (std::exchange(last, kind) == Removed && kind == Added) {
            cursor.insertText(" ", format);
        }
        format.setFontItalic(isItalic);
        format.setFontWeight(isBold ? QFont::Bold : QFont::Normal);
        if (kind != Kept) {
            const Tone tone = kind == Removed ? Tone::Error : Tone::Accent;
            format.setForeground(theme().ink(tone));
            format.setBackground(theme().wash(tone));
            format.setFontStrikeOut(kind == Removed);
            format.setFontUnderline(kind == Added);
        }
        // A break that comes or goes could not be seen otherwise.
        cursor.insertText(words.replace("\n\n", " ¶ ").replace('\n', " ↵ "), format);
    }
    cursor.endEditBlock();
    return cursor.blockNumber();
}

void DifferenceView::pointAt(int paragraph) {
    QTextEdit::ExtraSelection shade{QTextCursor(document()->findBlockByNumber(paragraph)), {}};
    setTextCursor(shade.cursor);
    if (!viewport()->rect().adjusted(0, 0, 0, -3 * fontMetrics().height()).contains(cursorRect())) {
        centerCursor();
    }
    shade.cursor.movePosition(QTextCursor::EndOfBlock, QTextCursor::KeepAnchor);
    shade.format.setBackground(mix(theme().card, theme().muted, 0.16));
    setExtraSelections({shade});
}

void DifferenceView::showFrom(int heading) {
    verticalScrollBar()->setValue(document()->findBlockByNumber(heading).firstLineNumber());
}

} // namespace wend
