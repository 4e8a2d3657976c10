#pragma once

#include "editor/document/workspace.h"
#include "editor/panels/dialogue/script_rows.h"
#include "editor/panels/dialogue/speakers.h"

#include <QTableView>

namespace wend {

/// Shows the rows of a script. Only those in sight are measured, so a long script costs no more than a short one.
class ScriptTable : public QTableView {
    Q_OBJECT

public:
    ScriptTable(Workspace& workspace, SpeakerColours& colours);

protected:
    const std::vector<ScriptRow>& rows() const { return rows_; }
    void setRows(std::vector<ScriptRow> rows);
    /// Redraws after a change that leaves the rows as they are: only those that show this line, or else all.
    void redraw(std::optional<std::size_t> line = std::nullopt);

    /// Always one of the rows, if there are any. Its text is left to whatever lies over it, unless it is a step.
    int currentRow() const { return current_; }
    /// Also scrolls to it.
    void setCurrentRow(int row);
    QString textOf(int row) const;
    /// In the viewport.
    QRect textRect(int row) const;
    /// For what lies over the current row, whose tags can be longer than their markup.
    void makeRoomForOverlay(int height);

    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;

Q_SIGNALS:
    /// Rows may have moved in the viewport.
    void arranged();

private:
    class Model;
    class Delegate;
    struct Columns {
        int textLeft;
        int textWidth;
        /// Zero unless the aside stands under the text.
        int asideHeight;
    };

    Columns columnsOf(int row) const;
    int indentOf(int row) const;
    /// Its speaker, or a sign for a choice or a step.
    QString markOf(int row) const;
    /// What stands at its right, or under it: where it jumps to, its condition and its effects.
    QString asideOf(int row) const;
    void paintRow(QPainter& painter, int row, const QRect& whole) const;
    /// Gives whether its height changed.
    bool fitRow(int row);
    void fitRowsInSight();

    Workspace& workspace_;
    SpeakerColours& colours_;
    Model* model_;
    std::vector<ScriptRow> rows_;
    int current_ = 0;
    int overlayHeight_ = 0;
    bool isFitting_ = false;
};

} // namespace wend
