#pragma once

#include <QObject>
#include <QPointer>

namespace wend {

/// While it lives, the second half of a double click reaches only the widget that took the first. Otherwise it would
/// press whatever the first had put under the pointer, unread.
class DoubleClickGuard : public QObject {
public:
    DoubleClickGuard();

protected:
    bool eventFilter(QObject* target, QEvent* event) override;

private:
    QPointer<QObject> pressed_;
    bool isSwallowing_ = false;
};

} // namespace wend
