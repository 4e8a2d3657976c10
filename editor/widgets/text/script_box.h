#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/text/completion.h"
#include "editor/widgets/text/tags.h"
#include "editor/widgets/text/typing_steps.h"
#include "editor/widgets/text/typography.h"

#include <QPlainTextEdit>

namespace wend {

class BookLayout;
class Highlighter;

/// A box for prose or an expression that grows with its text, with highlighting, completion and spelling. What a key
/// costs it depends on the paragraph, and hardly on the length of the text.
class ScriptBox : public QPlainTextEdit {
    Q_OBJECT

public:
    /// With no least number of lines, its height is left to its owner.
    ScriptBox(Workspace& workspace, RecordKey owner, Syntax syntax, int leastLines);

    Workspace& workspace() const { return workspace_; }
    RecordKey owner() const { return owner_; }
    Syntax syntax() const { return syntax_; }

    /// As it was typed; toPlainText would turn no-break spaces into ordinary ones.
    QString text() const { return text_; }
    /// Changes only what differs, and while it has the keyboard puts the caret there. Sends no `edited`.
    void setText(const QString& text);
    /// Changes the text as the author would, in an undo step of its own.
    void apply(const Splice& splice);
    void select(qsizetype anchor, qsizetype caret);
    /// One star for emphasis, and two for strong.
    void stress(int stars);
    /// Underlines the mistake that the checker finds in this field, if any.
    void showProblemsOf(const FieldAddress& field);

    /// Sets it as a page of a book: larger, with space between the lines, and as high as its text. Call it while empty.
    void setAsPage();
    /// A text of thousands of words would make a page slow, so then it takes this height and scrolls.
    void setScrollingHeight(int height);

Q_SIGNALS:
    void edited(const QString& text);
    /// It has lost the keyboard.
    void finished();

protected:
    Highlighter& highlighter() const { return *highlighter_; }
    /// The pill under a point of the viewport, with its positions in the whole text.
    std::optional<Tag> tagAt(QPoint point) const;
    virtual void addMenuActions(QMenu& /*menu*/) {}

    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void changeEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    QMimeData* createMimeDataFromSelection() const override;
    void insertFromMimeData(const QMimeData* source) override;

private:
    void takeChange(int at, int removed, int added);
    void announceChange();
    void fit();
    void fitPage();
    /// Does what a key means in prose, and gives false if it means nothing special there.
    bool pressInProse(const QKeyEvent& key);
    /// What a key writes in place of itself and of the end of its paragraph so far, if anything.
    std::optional<Splice> spliceFor(const QKeyEvent& key) const;
    void stepOutOfTag();
    QPointF ontoLine(QPointF point) const;
    void replaceSelection(const QString& text);
    void addSpellingActions(QMenu& menu, QPoint at);

    Workspace& workspace_;
    RecordKey owner_;
    Syntax syntax_;
    int leastLines_;
    int scrollingHeight_ = 400;
    BookLayout* layout_ = nullptr;
    Highlighter* highlighter_ = nullptr;
    TypingSteps steps_;
    QString text_;
    /// Of the theme that the text is coloured for.
    QColor paper_;
    bool isLoading_ = false;
    bool hasNews_ = false;
    bool hasStaleNames_ = false;
};

/// Leaves Undo and Redo in a text box to the document's one stack.
void shareUndo(QWidget& textBox);

} // namespace wend
