#pragma once

#include "player/support/style/theme.h"

#include <QTreeWidget>

#include <functional>

namespace wend::playtest {

/// One line of a Rows tree, with what a click on it does.
class Row : public QTreeWidgetItem {
public:
    /// `name` tells it from its siblings from one filling to the next; by default its words do.
    Row(QTreeWidgetItem& parent, const QString& words, Tone tone = Tone::Plain, const QString& name = {});

    void setWords(int column, const QString& words, Tone tone = Tone::Plain);
    void makeCaption();
    void highlight();
    /// Its rows are made only when it is open.
    void setContents(std::function<void(Row&)> fill, bool startsOpen = false);

    /// For a click or the Enter key. In a list with values, for a click on the value.
    std::function<void()> open;
    /// For the Delete key.
    std::function<void()> remove;
    /// For its context menu.
    std::vector<std::pair<QString, std::function<void()>>> commands;

private:
    friend class Rows;

    QString key_;
    std::function<void(Row&)> fill_;
    bool startsOpen_ = false;
};

/// A tree that is filled anew whenever the play changes, and keeps what was open, current and scrolled to.
/// Its words wrap.
class Rows : public QTreeWidget {
    Q_OBJECT

public:
    Rows(const QString& name, int columns);

    void refill(const std::function<void(QTreeWidgetItem& root)>& fill);
    Row* currentRow() const { return static_cast<Row*>(currentItem()); }
    /// For a pop-up about the current row, in the viewport.
    QRect currentRect() const { return visualItemRect(currentItem()); }

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restore(QTreeWidgetItem& parent);
    void openLater(const Row* row);

    /// What the author has opened or closed.
    QHash<QString, bool> isOpen_;
    QString currentKey_;
};

} // namespace wend::playtest
