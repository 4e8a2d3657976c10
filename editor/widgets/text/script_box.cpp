#include "editor/widgets/text/script_box.h"

#include "editor/widgets/text/book_layout.h"
#include "editor/widgets/text/highlighter.h"
#include "player/support/style/font_size.h"
#include "player/support/style/theme.h"

#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QTextBlock>
#include <QtMath>

#include <algorithm>
#include <utility>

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
    : workspace_(workspace), owner_(owner), syntax_(syntax), leastLines_(leastLines), paper_(theme().paper) {
    auto* contents = new QTextDocument(this);
    layout_ = new BookLayout(contents);
    contents->setDocumentLayout(layout_);
    contents->setDefaultFont(font());
    setDocument(contents);
    // Before the highlighter connects, so that this hears of a change first.
    connect(contents, &QTextDocument::contentsChange, this, &ScriptBox::takeChange);
    highlighter_ = new Highlighter(workspace.project(), syntax, contents);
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
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptBox::announceChange);
    connect(
        this, &QPlainTextEdit::cursorPositionChanged, this,
        [this] { highlighter_->setCaret(hasFocus() ? textCursor().position() : -1); }, Qt::QueuedConnection);
    connect(this, &QPlainTextEdit::textChanged, this, &ScriptBox::fit);
    connect(&workspace.document, &Document::changed, this, [this](const Change& change) {
        if (change.touches(headerKey) && !hasFocus()) {
            highlighter_->rehighlight();
        }
        hasStaleNames_ = hasStaleNames_ || change.reorders || !hasFocus();
    });
    connect(&workspace.diagnostics, &Diagnostics::checked, this, [this] {
        if (std::exchange(hasStaleNames_, false) && syntax_ == Syntax::Text) {
            highlighter_->refreshNames();
        }
    });
    connect(&FontSize::instance(), &FontSize::changed, this, [this] {
        // The room that a tag takes is measured as the text is highlighted.
        highlighter_->rehighlight();
        fit();
    });
    fit();
}

void ScriptBox::setText(const QString& text) {
    const QScopedValueRollback loading(isLoading_, true);
    highlighter_->setTypingAt(-1);
    const Splice change = difference(text_, text, textCursor().position());
    if (change.begin == change.end && change.text.isEmpty()) {
        return;
    }
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(change.begin));
    cursor.setPosition(static_cast<int>(change.end), QTextCursor::KeepAnchor);
    cursor.insertText(change.text);
    if (hasFocus()) {
        setTextCursor(cursor);
    } else if (change.begin == 0) {
        moveCursor(QTextCursor::Start);
    }
}

void ScriptBox::select(qsizetype anchor, qsizetype caret) {
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(anchor, 0, text_.size())));
    cursor.setPosition(static_cast<int>(std::clamp<qsizetype>(caret, 0, text_.size())), QTextCursor::KeepAnchor);
    setTextCursor(cursor);
}

void ScriptBox::apply(const Splice& splice) {
    workspace_.document.endTyping();
    select(splice.begin, splice.end);
    textCursor().insertText(splice.text);
    select(splice.begin + splice.anchor, splice.begin + splice.caret);
    steps_ = {};
}

void ScriptBox::replaceSelection(const QString& text) {
    apply({textCursor().selectionStart(), textCursor().selectionEnd(), text});
}

void ScriptBox::stress(int stars) {
    apply(toggleStress(text_, textCursor().selectionStart(), textCursor().selectionEnd(), stars));
}

void ScriptBox::takeChange(int at, int removed, int /*added*/) {
    // Qt may count the end of the last paragraph, and reports highlighting as a change as well.
    const qsizetype begin = std::min<qsizetype>(at, text_.size());
    const qsizetype gone = std::min<qsizetype>(removed, text_.size() - begin);
    QTextCursor cursor(document());
    cursor.setPosition(static_cast<int>(begin));
    cursor.setPosition(static_cast<int>(begin + gone + document()->characterCount() - 1 - text_.size()),
                       QTextCursor::KeepAnchor);
    const QString come =
        cursor.selectedText().replace(QChar::ParagraphSeparator, '\n').replace(QChar::LineSeparator, '\n');
    if (QStringView(text_).mid(begin, gone) == come) {
        return;
    }
    if (!isLoading_) {
        hasNews_ = true;
        highlighter_->expectTypingAt(begin + come.size());
        if (steps_.startsStep(text_, begin, gone, come)) {
            workspace_.document.endTyping();
        }
    }
    text_.replace(begin, gone, come);
}

void ScriptBox::announceChange() {
    if (std::exchange(hasNews_, false)) {
        highlighter_->setMistake(-1);
        highlighter_->setTypingAt(textCursor().position());
        Q_EMIT edited(text());
    }
}

void ScriptBox::showProblemsOf(const FieldAddress& field) {
    const auto show = [this, field] {
        const std::vector<PlacedProblem>& problems = workspace_.diagnostics.problems();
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
    connect(&workspace_.diagnostics, &Diagnostics::checked, this, show);
    QTimer::singleShot(0, this, show);
}

void ScriptBox::setAsPage() {
    setFont(storyFont(1.32));
    setFrameShape(QFrame::NoFrame);
    setStyleSheet("QPlainTextEdit { background: transparent; border: 0; border-radius: 0; padding: 0; }");
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    layout_->setLeading(2 * qRound(fontMetrics().height() * 0.09));
    document()->setDocumentMargin(1);
    highlighter_->setOnPage(true);
}

void ScriptBox::setScrollingHeight(int height) {
    scrollingHeight_ = height;
    fit();
}

void ScriptBox::fitPage() {
    constexpr qsizetype mostCharacters = 30'000;
    const bool scrolls = text_.size() > mostCharacters;
    setVerticalScrollBarPolicy(scrolls ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff);
    if (scrolls) {
        setFixedHeight(scrollingHeight_);
        return;
    }
    double height = 0;
    for (QTextBlock block = document()->begin(); block.isValid(); block = block.next()) {
        height += layout_->blockBoundingRect(block).height();
    }
    setFixedHeight(qCeil(std::max(height, leastLines_ * (fontMetrics().height() + layout_->leading()))) + 12);
    verticalScrollBar()->setValue(0);
}

void ScriptBox::fit() {
    constexpr int mostLines = 16;
    if (layout_->leading() > 0) {
        fitPage();
    } else if (leastLines_ > 0) {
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

void ScriptBox::changeEvent(QEvent* event) {
    QPlainTextEdit::changeEvent(event);
    if (std::exchange(paper_, theme().paper) != theme().paper) {
        QTimer::singleShot(0, highlighter_, &Highlighter::rehighlight);
    }
}

void ScriptBox::paintEvent(QPaintEvent* event) {
    QPlainTextEdit::paintEvent(event);
    QPainter painter(viewport());
    QPointF corner = blockBoundingGeometry(firstVisibleBlock()).topLeft() + contentOffset();
    for (QTextBlock block = firstVisibleBlock(); block.isValid() && corner.y() <= event->rect().bottom();
         block = block.next()) {
        const double height = blockBoundingRect(block).height();
        if (const BlockTags* tags = tagsOf(block); tags && corner.y() + height >= event->rect().top()) {
            for (const Tag& tag : tags->drawn) {
                paintTag(painter, tagRect(block, tag).translated(corner), tag);
            }
        }
        corner.ry() += height;
    }
}

std::optional<Tag> ScriptBox::tagAt(QPoint point) const {
    const QTextBlock block = cursorForPosition(point).block();
    const QPointF corner = blockBoundingGeometry(block).topLeft() + contentOffset();
    for (const Tag& tag : tagsOf(block) ? tagsOf(block)->drawn : std::vector<Tag>()) {
        if (tagRect(block, tag).translated(corner).contains(point)) {
            return Tag{block.position() + tag.begin, block.position() + tag.end, tag.words, tag.tone};
        }
    }
    return std::nullopt;
}

void ScriptBox::focusOutEvent(QFocusEvent* event) {
    QPlainTextEdit::focusOutEvent(event);
    if (event->reason() != Qt::PopupFocusReason) {
        highlighter_->setTypingAt(-1);
        highlighter_->setCaret(-1);
        Q_EMIT finished();
    }
}

} // namespace wend
