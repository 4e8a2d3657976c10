#include "editor/widgets/forms/keyboard.h"

#include <QAbstractButton>
#include <QApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QScrollBar>

#include <algorithm>

namespace wend {
namespace {

constexpr int narrowestFittedLine = 40;

class TypingOpener : public QObject {
public:
    explicit TypingOpener(QAbstractButton& button) : QObject(&button), button_(button) {}

protected:
    bool eventFilter(QObject* /*button*/, QEvent* event) override {
        if (event->type() != QEvent::ShortcutOverride && event->type() != QEvent::KeyPress) {
            return false;
        }
        const auto& key = static_cast<QKeyEvent&>(*event);
        const bool types = startsSearch(key);
        // The keyboard comes here in the middle of typing, when these must not delete what is selected on the map.
        const bool erases = key.key() == Qt::Key_Backspace || key.key() == Qt::Key_Delete;
        if (!types && !erases) {
            return false;
        }
        event->accept();
        if (types && event->type() == QEvent::KeyPress) {
            button_.click();
            typeInPicker(key.text());
        }
        return true;
    }

private:
    QAbstractButton& button_;
};

class KeyboardFollower : public QObject {
public:
    explicit KeyboardFollower(QScrollArea& area) : QObject(&area), area_(area) {
        connect(qApp, &QApplication::focusChanged, this, [this] {
            // Nothing may move under a button that is being pressed.
            isFollowing_ = QApplication::mouseButtons() == Qt::NoButton;
            scrollSoon();
        });
        connect(area.verticalScrollBar(), &QScrollBar::rangeChanged, this, &KeyboardFollower::scrollSoon);
        connect(area.verticalScrollBar(), &QScrollBar::actionTriggered, this, [this] { isFollowing_ = false; });
    }

private:
    /// What has just been made has no place yet.
    void scrollSoon() { QMetaObject::invokeMethod(this, &KeyboardFollower::scroll, Qt::QueuedConnection); }

    void scroll() {
        constexpr int margin = 12;
        QWidget* focused = QApplication::focusWidget();
        if (!isFollowing_ || !focused || !area_.widget()->isAncestorOf(focused)) {
            return;
        }
        for (QWidget* outer = focused; outer != area_.widget(); outer = outer->parentWidget()) {
            if (outer->property("card").toBool() && outer->height() + 2 * margin <= area_.viewport()->height()) {
                area_.ensureWidgetVisible(outer, 0, margin);
                return;
            }
        }
        area_.ensureWidgetVisible(focused, 0, 3 * margin);
    }

    QScrollArea& area_;
    bool isFollowing_ = false;
};

} // namespace

void keepKeyboardInSight(QScrollArea& area) {
    new KeyboardFollower(area);
}

void giveKeyboard(QWidget& control) {
    // A layout shows its new widgets only later, and keys must not go astray until then.
    for (QWidget* widget = &control; widget && !widget->isVisible(); widget = widget->parentWidget()) {
        if (!widget->isWindow() && !widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
            widget->show();
        }
    }
    control.setFocus();
    if (auto* line = qobject_cast<QLineEdit*>(control.focusProxy() ? control.focusProxy() : &control)) {
        line->selectAll();
    }
}

bool startsSearch(const QKeyEvent& key) {
    const QString text = key.text().trimmed();
    return !text.isEmpty() && text[0].isPrint() &&
           !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier | Qt::MetaModifier);
}

void typeInPicker(const QString& text) {
    const QWidget* popup = QApplication::activePopupWidget();
    if (auto* search = qobject_cast<QLineEdit*>(popup ? popup->focusProxy() : nullptr)) {
        search->insert(text);
    }
}

void openOnTyping(QAbstractButton& button) {
    button.installEventFilter(new TypingOpener(button));
}

FittedLine::FittedLine() {
    setProperty("compact", true);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
}

QSize FittedLine::sizeHint() const {
    // The frame, the padding, and room for the next letter, so that the text never scrolls for lack of it.
    const int spare = 16 + fontMetrics().height();
    return {std::max(narrowestFittedLine, fontMetrics().horizontalAdvance(text()) + spare),
            QLineEdit::sizeHint().height()};
}

QSize FittedLine::minimumSizeHint() const {
    return {narrowestFittedLine, QLineEdit::sizeHint().height()};
}

} // namespace wend
