#include "editor/widgets/forms/drag_handle.h"

#include "player/support/style/theme.h"

#include <QLayout>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>

namespace wend {

void paintDragHandle(QPainter& painter, const QRect& rect, const QColor& colour) {
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    for (const double x : {-2, 2}) {
        for (const double y : {-4, 0, 4}) {
            painter.drawEllipse(QRectF(rect).center() + QPointF(x, y), 1.1, 1.1);
        }
    }
    painter.restore();
}

DragHandle::DragHandle(QLayout& rows, int index, std::function<void(int)> moveTo, std::function<void(QMenu&)> fillMenu)
    : rows_(rows), index_(index), moveTo_(std::move(moveTo)), fillMenu_(std::move(fillMenu)) {
    setAccessibleName(tr("Move, copy or delete"));
    setToolTip(tr("Drag to move. Click to copy or delete."));
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::OpenHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    connect(this, &DragHandle::clicked, this, [this] { showMenu(mapToGlobal(rect().bottomLeft())); });
}

void DragHandle::setPage(std::size_t first, bool hasMore) {
    first_ = static_cast<int>(first);
    hasMore_ = hasMore;
}

void DragHandle::showMenu(QPoint at) {
    auto* menu = new QMenu(window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    menu->addAction(tr("Move Up"), this, [this] { moveTo_(index_ - 1); })->setEnabled(index_ > 0);
    menu->addAction(tr("Move Down"), this, [this] { moveTo_(index_ + 1); })
        ->setEnabled(hasMore_ || index_ + 1 < first_ + rows_.count());
    menu->addSeparator();
    fillMenu_(*menu);
    menu->popup(at);
}

void DragHandle::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintDragHandle(painter, rect(), underMouse() || hasFocus() ? theme().accent : theme().muted);
    if (hasFocus()) {
        painter.setPen(theme().accent);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
    }
}

int DragHandle::gapAt(QPoint point) const {
    const int y = mapTo(rows_.parentWidget(), point).y();
    int gap = 0;
    while (gap < rows_.count() && rows_.itemAt(gap)->geometry().center().y() < y) {
        ++gap;
    }
    return gap;
}

void DragHandle::mouseMoveEvent(QMouseEvent* event) {
    if (!event->buttons().testFlag(Qt::LeftButton) || (!marker_ && rect().contains(event->pos()))) {
        return;
    }
    if (!marker_) {
        marker_ = new QWidget(rows_.parentWidget());
        marker_->setStyleSheet("background: " + theme().accent.name());
    }
    const int gap = gapAt(event->pos());
    const QRect row = rows_.itemAt(std::min(gap, rows_.count() - 1))->geometry();
    marker_->setGeometry(row.left(), gap < rows_.count() ? std::max(0, row.top() - 3) : row.bottom(), row.width(), 2);
    marker_->show();
}

void DragHandle::mouseReleaseEvent(QMouseEvent* event) {
    if (!marker_) {
        QAbstractButton::mouseReleaseEvent(event);
        return;
    }
    delete std::exchange(marker_, nullptr);
    setDown(false);
    const int gap = first_ + gapAt(event->pos());
    if (const int to = gap > index_ ? gap - 1 : gap; to != index_) {
        moveTo_(to);
    }
}

} // namespace wend
