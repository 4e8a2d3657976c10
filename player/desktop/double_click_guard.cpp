#include "player/desktop/double_click_guard.h"

#include <QCoreApplication>
#include <QEvent>

#include <utility>

namespace wend {

DoubleClickGuard::DoubleClickGuard() {
    QCoreApplication::instance()->installEventFilter(this);
}

bool DoubleClickGuard::eventFilter(QObject* target, QEvent* event) {
    // An event that is passed on to a parent is no longer spontaneous.
    if (!target->isWidgetType() || !event->spontaneous()) {
        return false;
    }
    switch (event->type()) {
    case QEvent::MouseButtonPress:
        pressed_ = target;
        isSwallowing_ = false;
        return false;
    case QEvent::MouseButtonDblClick: isSwallowing_ = target != pressed_; return isSwallowing_;
    // A link in a text is followed on the release alone.
    case QEvent::MouseButtonRelease: return std::exchange(isSwallowing_, false);
    default: return false;
    }
}

} // namespace wend
