// What keys, the mouse and the clipboard do in a ScriptBox.

#include "editor/widgets/text/book_layout.h"
#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/highlighter.h"
#include "editor/widgets/text/punctuation.h"
#include "editor/widgets/text/rich_paste.h"
#include "editor/widgets/text/script_box.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QApplication>
#include <QClipboard>
#include <QMenu>
#include <QMimeData>
#include <QRegularExpression>
#include <QTextBlock>

#include <algorithm>

namespace wend {
namespace {

constexpr QKeyCombination pasteAsMarkup = Qt::CTRL | Qt::SHIFT | Qt::Key_V;

bool movesByParagraph(const QKeyEvent& key) {
    return key.modifiers().testFlag(Qt::ControlModifier) && (key.key() == Qt::Key_Up || key.key() == Qt::Key_Down);
}

} // namespace

bool ScriptBox::event(QEvent* event) {
    // On the map these keys make a location.
    if (event->type() == QEvent::ShortcutOverride && syntax_ == Syntax::Text &&
        movesByParagraph(static_cast<QKeyEvent&>(*event))) {
        event->accept();
        return true;
    }
    return QPlainTextEdit::event(event);
}

std::optional<Splice> ScriptBox::spliceFor(const QKeyEvent& key) const {
    const int caret = textCursor().selectionStart();
    const QTextBlock block = document()->findBlock(caret);
    if (key.matches(QKeySequence::InsertParagraphSeparator) && !textCursor().hasSelection()) {
        return continueBlock(block.text(), caret - block.position());
    }
    const QString before = block.text().left(caret - block.position());
    if (std::optional<Splice> once = key.text() == " " ? dropRepeatedOpening(before) : std::nullopt) {
        return once;
    }
    return smartPunctuation(key.text(), before, toQt(workspace_.project().header().language));
}

bool ScriptBox::pressInProse(const QKeyEvent& key) {
    const auto mode = key.modifiers().testFlag(Qt::ShiftModifier) ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor;
    QTextCursor cursor = textCursor();
    if (key.matches(QKeySequence::Italic) || key.matches(QKeySequence::Bold)) {
        stress(key.matches(QKeySequence::Bold) ? 2 : 1);
    } else if (key.keyCombination() == pasteAsMarkup) {
        replaceSelection(QApplication::clipboard()->text());
    } else if (const std::optional<Splice> splice = spliceFor(key)) {
        // As typing, in the undo step of its word.
        const int end = cursor.selectionEnd();
        cursor.setPosition(document()->findBlock(cursor.selectionStart()).position() + static_cast<int>(splice->begin));
        cursor.setPosition(end, QTextCursor::KeepAnchor);
        cursor.insertText(splice->text);
        setTextCursor(cursor);
    } else if (movesByParagraph(key)) {
        const auto step = key.key() == Qt::Key_Up ? QTextCursor::PreviousBlock : QTextCursor::NextBlock;
        if (step == QTextCursor::PreviousBlock && !cursor.atBlockStart()) {
            cursor.movePosition(QTextCursor::StartOfBlock, mode);
        } else {
            while (cursor.movePosition(step, mode) && cursor.block().length() == 1) {
            }
        }
        setTextCursor(cursor);
    } else if (layout_->leading() > 0 && (key.key() == Qt::Key_PageUp || key.key() == Qt::Key_PageDown)) {
        // The box may be far higher than what is seen of it.
        cursor.movePosition(key.key() == Qt::Key_PageUp ? QTextCursor::Up : QTextCursor::Down, mode,
                            scrollingHeight_ / fontMetrics().height());
        setTextCursor(cursor);
    } else {
        return false;
    }
    return true;
}

void ScriptBox::keyPressEvent(QKeyEvent* event) {
    if (syntax_ == Syntax::Expression && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT finished();
    } else if (syntax_ != Syntax::Text || !pressInProse(*event)) {
        QPlainTextEdit::keyPressEvent(event);
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
            stepOutOfTag();
        }
    }
}

/// A caret that only happens to land in a pill's hidden source should not open it.
void ScriptBox::stepOutOfTag() {
    QTextCursor cursor = textCursor();
    const QTextBlock block = cursor.block();
    for (const Tag& tag : tagsOf(block) ? tagsOf(block)->drawn : std::vector<Tag>()) {
        if (tag.begin < cursor.positionInBlock() && cursor.positionInBlock() < tag.end) {
            cursor.setPosition(block.position() + tag.end,
                               cursor.hasSelection() ? QTextCursor::KeepAnchor : QTextCursor::MoveAnchor);
            setTextCursor(cursor);
        }
    }
}

/// Qt takes a point between two lines for the end of the first.
QPointF ScriptBox::ontoLine(QPointF point) const {
    const QTextBlock block = cursorForPosition(point.toPoint()).block();
    const double top = blockBoundingGeometry(block).top() + contentOffset().y();
    for (int i = 0; i < block.layout()->lineCount(); ++i) {
        const QRectF line = block.layout()->lineAt(i).rect().translated(0, top);
        if (std::abs(point.y() - line.center().y()) <= (line.height() + layout_->leading()) / 2 + 1) {
            return {point.x(), line.center().y()};
        }
    }
    return point;
}

bool ScriptBox::viewportEvent(QEvent* event) {
    const auto* mouse = dynamic_cast<QMouseEvent*>(event);
    if (!mouse || syntax_ != Syntax::Text) {
        return QPlainTextEdit::viewportEvent(event);
    }
    QMouseEvent moved(mouse->type(), ontoLine(mouse->position()), mouse->globalPosition(), mouse->button(),
                      mouse->buttons(), mouse->modifiers());
    const bool isTaken = QPlainTextEdit::viewportEvent(&moved);
    event->setAccepted(moved.isAccepted());
    if (mouse->type() == QEvent::MouseButtonPress) {
        stepOutOfTag();
    }
    return isTaken;
}

QMimeData* ScriptBox::createMimeDataFromSelection() const {
    // With no HTML beside it, markup that is pasted back stays markup.
    auto* data = new QMimeData;
    const QTextCursor cursor = textCursor();
    data->setText(text_.mid(cursor.selectionStart(), cursor.selectionEnd() - cursor.selectionStart()));
    return data;
}

void ScriptBox::insertFromMimeData(const QMimeData* source) {
    const QString rich = syntax_ == Syntax::Text && source->hasHtml() ? markupFromHtml(source->html()) : QString();
    if (const QString pasted = rich.isEmpty() ? source->text().replace("\r\n", "\n") : rich; !pasted.isEmpty()) {
        replaceSelection(pasted);
    }
}

void ScriptBox::addSpellingActions(QMenu& menu, QPoint at) {
    if (const QString lack = Dictionary::of(toQt(workspace_.project().header().language)).lack(); !lack.isEmpty()) {
        menu.addAction(plainMenuText(lack))->setEnabled(false);
        menu.addSeparator();
    }
    const int position = cursorForPosition(at).position();
    for (auto words = Highlighter::wordPattern().globalMatch(text_); words.hasNext();) {
        const QRegularExpressionMatch match = words.next();
        const QString word = match.captured();
        if (position < match.capturedStart() || position > match.capturedEnd() || !highlighter_->isMisspelt(word)) {
            continue;
        }
        QTextCursor cursor(document());
        cursor.setPosition(static_cast<int>(match.capturedStart()));
        cursor.setPosition(static_cast<int>(match.capturedEnd()), QTextCursor::KeepAnchor);
        for (const QString& suggestion : highlighter_->dictionary().suggestions(word).mid(0, 6)) {
            menu.addAction(plainMenuText(suggestion), this,
                           [cursor, suggestion] { QTextCursor(cursor).insertText(suggestion); });
        }
        menu.addAction(plainMenuText(tr("Add “%1” to the Word List").arg(word)), this, [this, word] {
            workspace_.document.edit(tr("Add to the word list"), [&](Edit& edit) {
                edit.change<model::Header>(headerKey,
                                           [&](model::Header& header) { header.spelling.push_back(toStd(word)); });
            });
            highlighter_->rehighlight();
        });
        menu.addSeparator();
    }
}

void ScriptBox::contextMenuEvent(QContextMenuEvent* event) {
    auto* menu = new QMenu(this);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (syntax_ != Syntax::Expression) {
        addSpellingActions(*menu, event->reason() == QContextMenuEvent::Mouse ? event->pos() : cursorRect().center());
    }
    menu->addAction(tr("Cu&t"), this, &ScriptBox::cut)->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("&Copy"), this, &ScriptBox::copy)->setEnabled(textCursor().hasSelection());
    menu->addAction(tr("&Paste"), this, &ScriptBox::paste)->setEnabled(canPaste());
    if (syntax_ == Syntax::Text) {
        menu->addAction(tr("Paste as &Markup") + '\t' + QKeySequence(pasteAsMarkup).toString(QKeySequence::NativeText),
                        this, [this] { replaceSelection(QApplication::clipboard()->text()); })
            ->setEnabled(canPaste());
    }
    menu->addAction(tr("Select &All"), this, &ScriptBox::selectAll);
    addMenuActions(*menu);
    menu->popup(event->globalPos());
}

} // namespace wend
