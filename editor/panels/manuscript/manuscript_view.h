#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/manuscript/manuscript_rows.h"

#include <QAbstractScrollArea>
#include <QTimer>

#include <map>

namespace wend {

class RowWidget;

/// The whole text in one column, edited in place. Only the rows in sight have widgets, so what a key or a scroll costs
/// does not depend on the length of the manuscript. While it is hidden it does no work at all.
class ManuscriptView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit ManuscriptView(Workspace& workspace);

    const ManuscriptRows& rows() const { return rows_; }
    /// Catches up with the project now, if it has not yet.
    void refresh();
    /// -1 for none.
    int rowWithCaret() const;
    void showAtTop(int row);
    /// Gives the keyboard to the first text from this row on.
    void startEditing(int row);

Q_SIGNALS:
    /// All rows and chapters may have new numbers.
    void laidOut();
    void counted(int chapter);
    /// The chapter with the caret in it, or else the first in sight.
    void arrived(int chapter);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void focusInEvent(QFocusEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void showEvent(QShowEvent* event) override;

private:
    void noteChange(const Change& change);
    void forgetProject();
    void type(RowWidget& widget, const QString& text);
    void finishTyping(RowWidget& widget);
    void showReplayed(const Change& change);

    // Placing the rows, in manuscript_view.cpp.
    RowWidget& widgetFor(int row);
    void discard(RowWidget& widget);
    /// -1 for one that has been discarded.
    int rowOf(const RowWidget& widget) const;
    QRect column() const;
    void place();
    void showScrollPosition();
    void showCaret();

    // Moving the caret from row to row, in manuscript_keys.cpp.
    bool press(int row, const QKeyEvent& key);
    /// The next row with a text, in this direction; -1 if there is none.
    int textBeside(int row, int direction) const;
    void enter(int row, int direction, std::optional<int> x);
    void turnPage(int row, int direction);

    Workspace& workspace_;
    ManuscriptRows rows_;
    /// Estimates, until a row has been in sight.
    std::vector<int> heights_;
    /// For the rows in sight, and the one with the caret.
    std::map<int, RowWidget*> widgets_;
    /// The first row in sight, and how much of it lies above the edge. A change of heights elsewhere moves nothing.
    int top_ = 0;
    int hidden_ = 0;
    QTimer refreshTimer_;
    bool isStale_ = true;
    bool isPlacing_ = false;
    /// The edit at hand is the view's own, and the text with the caret has been typed in.
    bool isEditing_ = false;
    bool hasTyped_ = false;
};

} // namespace wend
