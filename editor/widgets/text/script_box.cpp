#include "editor/widgets/text/script_box.h"

#include "editor/widgets/text/dictionary.h"
#include "editor/widgets/text/highlighter.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/widgets.h"

#include <QMenu>
#include <QRegularExpression>
#include <QScopedValueRollback>
#include <QTextBlock>
#include <QtMath>

namespace wend {
namespace {

class UndoSharer : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = static_cast<QKeyEvent&>(*event);
        return key.matches(QKeySequence::Undo) || key.matches(QKeySequence::Redo);
    }
};

} // namespace

void shareUndo(QWidget& textBox) {
    textBox.installEventFilter(new UndoSharer(&textBox));
}

ScriptBox::ScriptBox(Workspace& workspace, RecordKey owner, Syntax syntax, int leastLines)
    : workspace_(workspace), syntax_(syntax), leastLines_(leastLines),
      highlighter_(new Highlighter(workspace.project(), syntax, document())) {
    setTabChangesFocus(true);
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Fixed);
    setUndoRedoEnabled(false);
    shareUndo(*this);
    if (syntax == Syntax::Text) {
        setFont(storyFont(1.05));
    }
    if (syntax != Syntax::Plain) {
        new Completer(workspace.project(), owner, syntax, this);
    }
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptBox::noteChange);
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptBox::fit);
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(headerKey) && !hasFocus()) {
            highlighter_->rehighlight();
        }
    });
    fit();
}

QString ScriptBox::text() const {
    return document()->toRawText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
}

void ScriptBox::setText(const QString& text) {
    const QScopedValueRollback loading(isLoading_, true);
    highlighter_->setTypingAt(-1);
    setPlainText(text);
    moveCursor(hasFocus() ? QTextCursor::End : QTextCursor::Start);
    text_ = this->text();
}

void ScriptBox::noteChange() {
    // Highlighting also counts as a change of text.
    if (!isLoading_ && text() != text_) {
        text_ = text();
        highlighter_->setMistake(-1);
        highlighter_->setTypingAt(textCursor().position());
        Q_EMIT edited(text_);
    }
}

void ScriptBox::showProblemsOf(const FieldAddress& field) {
    const auto show = [this, field] {
        const std::vector<PlacedProblem>& problems = workspace_.marks.problems();
        const auto found = std::find_if(problems.begin(), problems.end(), [&](const PlacedProblem& each) {
            return each.field == field && each.problem.column;
        });
        // A column counts characters, of which some take two places in a QString.
        const auto before = found == problems.end()
                                ? QList<uint>()
                                : text_.toUcs4().mid(0, static_cast<qsizetype>(*found->problem.column) - 1);
        const auto wide =
            std::count_if(before.begin(), before.end(), [](uint c) { return QChar::requiresSurrogates(c); });
        highlighter_->setMistake(found == problems.end() ? -1 : before.size() + wide);
    };
    connect(&workspace_.marks, &Marks::checked, this, show);
    QTimer::singleShot(0, this, show);
}

void ScriptBox::fit() {
    constexpr int mostLines = 16;
    if (leastLines_ > 0) {
        // The document's own size counts a paragraph that has not been shown yet as one line.
        int lines = 0;
        for (QTextBlock block = document()->begin(); block.isValid() && lines < mostLines; block = block.next()) {
            blockBoundingRect(block);
            lines += std::max(1, block.layout()->lineCount());
        }
        lines = std::clamp(lines, leastLines_, mostLines);
        setVerticalScrollBarPolicy(lines == mostLines ? Qt::ScrollBarAsNeeded : Qt::ScrollBarAlwaysOff);
        setFixedHeight(lines * qCeil(QFontMetricsF(font()).lineSpacing() + 0.5) + 16);
    }
}

void ScriptBox::resizeEvent(QResizeEvent* event) {
    QPlainTextEdit::resizeEvent(event);
    if (event->size().width() != event->oldSize().width()) {
        // Not in the middle of a layout, whose result this changes.
        QTimer::singleShot(0, this, &ScriptBox::fit);
    }
}

void ScriptBox::keyPressEvent(QKeyEvent* event) {
    if (syntax_ == Syntax::Expression && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        Q_EMIT finished();
    } else {
        QPlainTextEdit::keyPressEvent(event);
    }
}

void ScriptBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        highlighter_->setTypingAt(-1);
        Q_EMIT finished();
    }
}

void ScriptBox::addSpellingActions(QMenu& menu, QPoint at) {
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
    menu->addAction(tr("Select &All"), this, &ScriptBox::selectAll);
    menu->popup(event->globalPos());
}

} // namespace wend
