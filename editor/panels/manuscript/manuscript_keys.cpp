// The keys that take the caret from one text of a ManuscriptView to the next.

#include "editor/panels/manuscript/manuscript_view.h"
#include "editor/panels/manuscript/row_widget.h"
#include "editor/widgets/text/script_box.h"

#include <QApplication>
#include <QKeyEvent>
#include <QScrollBar>

#include <algorithm>

namespace wend {

bool ManuscriptView::eventFilter(QObject* watched, QEvent* event) {
    const auto* widget = qobject_cast<const RowWidget*>(watched->parent());
    if (widget && event->type() == QEvent::FocusIn && !hasTyped_) {
        refresh();
    }
    // The list of completions takes these keys while it is open.
    if (widget && event->type() == QEvent::KeyPress && !QApplication::activePopupWidget()) {
        const int row = rowOf(*widget);
        return row >= 0 && press(row, static_cast<const QKeyEvent&>(*event));
    }
    return QAbstractScrollArea::eventFilter(watched, event);
}

bool ManuscriptView::press(int row, const QKeyEvent& key) {
    const ScriptBox& box = *widgets_.at(row)->box();
    const QTextCursor caret = box.textCursor();
    const auto isStuck = [&](QTextCursor::MoveOperation move) {
        return !caret.hasSelection() && !QTextCursor(caret).movePosition(move);
    };
    const int x = box.x() + box.cursorRect().x();
    const bool isReturn = key.key() == Qt::Key_Return || key.key() == Qt::Key_Enter;
    if (key.matches(QKeySequence::MoveToNextLine) && isStuck(QTextCursor::Down)) {
        enter(textBeside(row, 1), 1, x);
    } else if (key.matches(QKeySequence::MoveToPreviousLine) && isStuck(QTextCursor::Up)) {
        enter(textBeside(row, -1), -1, x);
    } else if ((key.matches(QKeySequence::MoveToNextChar) && isStuck(QTextCursor::NextCharacter)) ||
               (isReturn && rows_[row].text->place.markup() != manuscript::Markup::Prose)) {
        enter(textBeside(row, 1), 1, std::nullopt);
    } else if (key.matches(QKeySequence::MoveToPreviousChar) && isStuck(QTextCursor::PreviousCharacter)) {
        enter(textBeside(row, -1), -1, std::nullopt);
    } else if (key.matches(QKeySequence::MoveToStartOfDocument) && caret.atStart()) {
        enter(textBeside(-1, 1), 1, std::nullopt);
    } else if (key.matches(QKeySequence::MoveToEndOfDocument) && caret.atEnd()) {
        enter(textBeside(rows_.size(), -1), -1, std::nullopt);
    } else if (key.matches(QKeySequence::MoveToNextPage) &&
               box.verticalScrollBar()->value() == box.verticalScrollBar()->maximum()) {
        turnPage(row, 1);
    } else if (key.matches(QKeySequence::MoveToPreviousPage) && box.verticalScrollBar()->value() == 0) {
        turnPage(row, -1);
    } else {
        return false;
    }
    return true;
}

int ManuscriptView::textBeside(int row, int direction) const {
    for (row += direction; row >= 0 && row < rows_.size(); row += direction) {
        if (rows_[row].text) {
            return row;
        }
    }
    return -1;
}

void ManuscriptView::startEditing(int row) {
    const int next = textBeside(row - 1, 1);
    enter(next >= 0 ? next : textBeside(row, -1), 1, std::nullopt);
}

/// Going down it enters at the first line, and going up at the last.
void ManuscriptView::enter(int row, int direction, std::optional<int> x) {
    if (row < 0) {
        return;
    }
    RowWidget& widget = widgetFor(row);
    if (row < top_) {
        widget.move(widget.x(), -widget.height() - 1);
    }
    ScriptBox& box = *widget.box();
    box.moveCursor(direction > 0 ? QTextCursor::Start : QTextCursor::End);
    if (x) {
        box.setTextCursor(box.cursorForPosition({*x - box.x(), box.cursorRect().center().y()}));
    }
    box.setFocus();
    showCaret();
}

/// The caret stays at its height in the view.
void ManuscriptView::turnPage(int row, int direction) {
    const ScriptBox& from = *widgets_.at(row)->box();
    const QPoint caret = from.mapTo(viewport(), from.cursorRect().center());
    const int y = std::clamp(caret.y(), 0, viewport()->height() - 1);
    verticalScrollBar()->setValue(verticalScrollBar()->value() + direction * viewport()->height() * 9 / 10);
    ScriptBox* target = nullptr;
    for (const auto& [each, widget] : widgets_) {
        if (widget->box() && each >= top_ && (!target || widget->y() <= y)) {
            target = widget->box();
        }
    }
    if (target) {
        target->setTextCursor(target->cursorForPosition(target->mapFrom(viewport(), QPoint(caret.x(), y))));
        target->setFocus();
    }
}

} // namespace wend
