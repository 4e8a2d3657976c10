#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/text/completion.h"

#include <QPlainTextEdit>

namespace wend {

class Highlighter;

/// A box for prose or an expression that grows with its text, with highlighting, completion and spelling.
class ScriptBox : public QPlainTextEdit {
    Q_OBJECT

public:
    /// With no least number of lines, its height is left to its owner.
    ScriptBox(Workspace& workspace, RecordKey owner, Syntax syntax, int leastLines);

    /// As it was typed; toPlainText would turn no-break spaces into ordinary ones.
    QString text() const;
    /// Sends no `edited`.
    void setText(const QString& text);
    /// Underlines the mistake that the checker finds in this field, if any.
    void showProblemsOf(const FieldAddress& field);

Q_SIGNALS:
    void edited(const QString& text);
    /// It has lost the keyboard.
    void finished();

protected:
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    void noteChange();
    void fit();
    void addSpellingActions(QMenu& menu, QPoint at);

    Workspace& workspace_;
    Syntax syntax_;
    int leastLines_;
    Highlighter* highlighter_;
    QString text_;
    bool isLoading_ = false;
};

/// Leaves Undo and Redo in a text box to the document's one stack.
void shareUndo(QWidget& textBox);

} // namespace wend
