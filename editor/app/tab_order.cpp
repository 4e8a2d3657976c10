#include "editor/app/tab_order.h"

#include <QApplication>
#include <QLayout>
#include <QScrollArea>

namespace wend {
namespace {

void listLaidOut(const QLayout& layout, QWidgetList& widgets) {
    for (int i = 0; i < layout.count(); ++i) {
        if (QLayoutItem* item = layout.itemAt(i); item->widget()) {
            widgets << item->widget();
        } else if (item->layout()) {
            listLaidOut(*item->layout(), widgets);
        }
    }
}

QWidgetList childrenInOrder(const QWidget& parent) {
    QWidgetList laidOut;
    if (parent.layout()) {
        listLaidOut(*parent.layout(), laidOut);
    }
    QWidgetList loose = parent.findChildren<QWidget*>(Qt::FindDirectChildrenOnly);
    loose.removeIf([&](QWidget* child) { return child->isWindow() || laidOut.contains(child); });
    std::stable_sort(loose.begin(), loose.end(),
                     [](QWidget* a, QWidget* b) { return std::pair(a->y(), a->x()) < std::pair(b->y(), b->x()); });
    return laidOut + loose;
}

/// The one after, or before, the last of them that has the keyboard or holds what has.
QWidget* neighbourOfFocus(const QWidgetList& ring, bool forwards) {
    if (ring.isEmpty()) {
        return nullptr;
    }
    const QWidget* focused = QApplication::focusWidget();
    qsizetype at = forwards ? -1 : 0;
    for (qsizetype i = 0; i < ring.size(); ++i) {
        if (focused && ring[i]->isAncestorOf(focused)) {
            at = i;
        }
    }
    const qsizetype step = forwards ? 1 : ring.size() - 1;
    return ring[(at + step) % ring.size()];
}

void bringIntoSight(QWidget& stop) {
    for (QWidget* outer = stop.parentWidget(); outer; outer = outer->parentWidget()) {
        auto* area = qobject_cast<QScrollArea*>(outer);
        if (area && stop.visibleRegion() != QRegion(stop.rect()) && stop.height() < area->height()) {
            area->ensureWidgetVisible(&stop, 0, 12);
        }
    }
}

} // namespace

QWidgetList tabStopsIn(QWidget& pane) {
    QWidgetList stops;
    if (pane.isVisible() && pane.isEnabled()) {
        for (QWidget* child : childrenInOrder(pane)) {
            stops << tabStopsIn(*child);
        }
        // A form scrolls as the keyboard goes through it, and its frame would not show that it had the keyboard.
        const bool isFrameOfForm = qobject_cast<QScrollArea*>(&pane) && !stops.isEmpty();
        if ((pane.focusPolicy() & Qt::TabFocus) != 0 && !pane.focusProxy() && !isFrameOfForm) {
            stops.prepend(&pane);
        }
    }
    return stops;
}

void stepToStop(const QWidgetList& panes, bool forwards) {
    QWidgetList stops;
    for (QWidget* pane : panes) {
        stops << tabStopsIn(*pane);
    }
    if (QWidget* stop = neighbourOfFocus(stops, forwards)) {
        stop->window()->setAttribute(Qt::WA_KeyboardFocusChange);
        stop->setFocus(forwards ? Qt::TabFocusReason : Qt::BacktabFocusReason);
        bringIntoSight(*stop);
    }
}

void stepToPane(const QWidgetList& panes, bool forwards) {
    QWidgetList open = panes;
    open.removeIf([](QWidget* pane) { return tabStopsIn(*pane).isEmpty(); });
    if (QWidget* pane = neighbourOfFocus(open, forwards)) {
        // Back to where the keyboard was in it, if that is still there.
        QWidget* last = pane->focusWidget();
        const QWidgetList stops = tabStopsIn(*pane);
        pane->window()->setAttribute(Qt::WA_KeyboardFocusChange);
        (stops.contains(last) ? last : stops.front())->setFocus(Qt::TabFocusReason);
    }
}

} // namespace wend
