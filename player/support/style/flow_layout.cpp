#include "player/support/style/flow_layout.h"

#include <QStyle>
#include <QWidget>

namespace wend {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent) {
    setContentsMargins(0, 0, 0, 0);
    QLayout::setSpacing(5);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

void FlowLayout::addLayout(QLayout* layout) {
    addChildLayout(layout);
    addItem(layout);
}

void FlowLayout::addStretch() {
    addItem(new QSpacerItem(0, 0));
}

void FlowLayout::setGeometry(const QRect& rect) {
    QLayout::setGeometry(rect);
    arrange(rect, true);
}

int FlowLayout::arrange(const QRect& whole, bool apply) const {
    const QRect rect = whole.marginsRemoved(contentsMargins());
    std::vector<std::pair<QLayoutItem*, QRect>> line;
    int x = 0;
    int top = 0;
    int lineHeight = 0;
    const auto endLine = [&] {
        int left = rect.x();
        for (const auto& [item, box] : line) {
            const QRect placed = box.translated(left, rect.y() + top + (lineHeight - box.height()) / 2);
            if (item->spacerItem()) {
                left = rect.x() + rect.width() - (x - spacing());
            } else if (apply) {
                item->setGeometry(QStyle::visualRect(parentWidget()->layoutDirection(), rect, placed));
            }
        }
        top += lineHeight + spacing();
        x = lineHeight = 0;
        line.clear();
    };
    for (QLayoutItem* item : items_) {
        if (item->spacerItem()) {
            line.emplace_back(item, QRect());
        }
        if (item->isEmpty()) {
            continue;
        }
        const bool expands = item->expandingDirections().testFlag(Qt::Horizontal);
        int width = std::min(item->sizeHint().width(), rect.width());
        if (x > 0 && x + width > rect.width()) {
            endLine();
        }
        if (expands) {
            width = rect.width() - x;
        }
        const int height = item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height();
        line.emplace_back(item, QRect(x, 0, width, height));
        lineHeight = std::max(lineHeight, height);
        x += width + spacing();
    }
    endLine();
    return top - spacing() + contentsMargins().top() + contentsMargins().bottom();
}

} // namespace wend
