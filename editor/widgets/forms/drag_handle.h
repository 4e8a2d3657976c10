#pragma once

#include <QAbstractButton>

class QMenu;

namespace wend {

/// The handle of a row in a list. Dragging it reorders the list, and a click opens the row's menu.
class DragHandle : public QAbstractButton {
    Q_OBJECT

public:
    /// `rows` holds one item for each row.
    DragHandle(QLayout& rows, int index, std::function<void(int to)> moveTo, std::function<void(QMenu&)> fillMenu);

    QSize sizeHint() const override { return {14, fontMetrics().height() + 6}; }
    void showMenu(QPoint at);
    /// For `rows` that hold one page of a list: the index of their first, and whether more follow their last.
    void setPage(std::size_t first, bool hasMore);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    /// The row that a drop here would go in front of.
    int gapAt(QPoint point) const;

    QLayout& rows_;
    int index_;
    std::function<void(int to)> moveTo_;
    std::function<void(QMenu&)> fillMenu_;
    /// The line that shows where it would land, while it is dragged.
    QWidget* marker_ = nullptr;
    int first_ = 0;
    bool hasMore_ = false;
};

/// The six dots, also for the rows of tables.
void paintDragHandle(QPainter& painter, const QRect& rect, const QColor& colour);

} // namespace wend
