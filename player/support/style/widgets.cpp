#include "player/support/style/widgets.h"

#include <QAbstractScrollArea>
#include <QAction>
#include <QKeyEvent>
#include <QLayout>
#include <QMap>
#include <QMessageBox>
#include <QPainter>
#include <QPushButton>
#include <QScrollBar>
#include <QStyle>
#include <QToolTip>

#include <utility>

namespace wend {
namespace {

void follow(QAbstractButton* button, QAction* action) {
    const auto update = [button, action] {
        button->setEnabled(action->isEnabled());
        if (!action->isVisible()) {
            button->hide();
        }
    };
    update();
    button->setToolTip(action->shortcut().toString(QKeySequence::NativeText));
    QObject::connect(action, &QAction::changed, button, update);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

class Rule : public QWidget {
protected:
    void paintEvent(QPaintEvent* /*event*/) override { QPainter(this).fillRect(rect(), themeOf(this).line); }
};

void emptyLayout(QLayout& layout) {
    while (QLayoutItem* item = layout.takeAt(0)) {
        if (QWidget* widget = item->widget()) {
            widget->hide();
            widget->deleteLater();
        } else if (QLayout* inner = item->layout()) {
            emptyLayout(*inner);
        }
        delete item;
    }
}

void gatherNewWidgets(const QLayout& layout, QWidgetList& found) {
    for (int i = 0; QLayoutItem* item = layout.itemAt(i); ++i) {
        if (const QLayout* inner = item->layout()) {
            gatherNewWidgets(*inner, found);
        } else if (QWidget* widget = item->widget();
                   widget && widget->isHidden() && !widget->testAttribute(Qt::WA_WState_ExplicitShowHide)) {
            found << widget;
        }
    }
}

} // namespace

Chip::Chip(const QString& words, Tone tone, Shape shape, QWidget* parent)
    : QAbstractButton(parent), words_(words), tone_(tone), shape_(shape) {
    setAccessibleName(words);
    setCursor(Qt::PointingHandCursor);
    setAttribute(Qt::WA_Hover);
    setFocusPolicy(Qt::TabFocus);
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
}

void Chip::setWords(const QString& words, Tone tone) {
    if (words == words_ && tone == tone_) {
        return;
    }
    if (accessibleName() == words_) {
        setAccessibleName(words);
    }
    words_ = words;
    tone_ = tone;
    updateGeometry();
    update();
}

QSize Chip::sizeHint() const {
    return {fontMetrics().horizontalAdvance(words_) + (shape_ == Shape::Pill ? 20 : 10), fontMetrics().height() + 6};
}

QSize Chip::minimumSizeHint() const {
    const int least = (shape_ == Shape::Flat ? 6 : 2) * fontMetrics().height();
    return {std::min(least, sizeHint().width()), sizeHint().height()};
}

bool Chip::event(QEvent* event) {
    if (event->type() == QEvent::ToolTip && width() < sizeHint().width()) {
        QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), plainToolTip(words_), this);
        return true;
    }
    return QAbstractButton::event(event);
}

void Chip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool isLit = isEnabled() && (underMouse() || isDown());
    const QColor ink = isEnabled() ? themeOf(this).ink(tone_) : mix(themeOf(this).panel, themeOf(this).muted, 0.6);
    const QRectF box = QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5);
    const double radius = shape_ == Shape::Pill ? box.height() / 2 : 5;
    painter.setPen(hasFocus() || isChecked() ? QPen(ink) : QPen(Qt::NoPen));
    if (shape_ == Shape::Pill || isLit) {
        painter.setBrush(mix(themeOf(this).wash(tone_), ink, isLit && shape_ == Shape::Pill ? 0.12 : 0));
    }
    painter.drawRoundedRect(box, radius, radius);
    painter.setPen(ink);
    painter.drawText(rect(), Qt::AlignCenter | Qt::TextSingleLine,
                     fontMetrics().elidedText(words_, Qt::ElideRight, width() - (shape_ == Shape::Pill ? 16 : 6)));
}

void Chip::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

Chip* linkButton(const QString& words, std::function<void()> action, Tone tone) {
    auto* chip = new Chip(words, tone, Chip::Shape::Flat);
    QObject::connect(chip, &Chip::clicked, chip, std::move(action));
    return chip;
}

QPushButton* primaryButton(const QString& text) {
    auto* button = new QPushButton(text);
    button->setProperty("primary", true);
    return button;
}

QPushButton* actionButton(QAction* action, bool isPrimary) {
    auto* button = new QPushButton(action->text());
    button->setProperty("primary", isPrimary);
    // So that Return presses it, outside a dialog too.
    button->setAutoDefault(true);
    follow(button, action);
    QObject::connect(action, &QAction::changed, button, [button, action] { button->setText(action->text()); });
    return button;
}

Chip* actionLink(QAction* action) {
    auto* chip = new Chip(action->text().replace("&&", "&"), Tone::Muted, Chip::Shape::Flat);
    follow(chip, action);
    QObject::connect(action, &QAction::changed, chip, [chip, action, shown = action->text()]() mutable {
        if (std::exchange(shown, action->text()) != action->text()) {
            chip->setWords(action->text().replace("&&", "&"), Tone::Muted);
        }
    });
    return chip;
}

QLabel* plainLabel(const QString& text, Tone tone) {
    auto* label = new QLabel;
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setWordWrap(true);
    setLabelTone(*label, tone);
    return label;
}

void setLabelTone(QLabel& label, Tone tone) {
    static const QMap<Tone, QString> names{{Tone::Muted, "muted"}, {Tone::Error, "error"}, {Tone::Warning, "warning"}};
    const QString name = names.value(tone);
    if (label.property("tone").toString() != name) {
        label.setProperty("tone", name);
        if (label.testAttribute(Qt::WA_WState_Polished)) {
            label.style()->unpolish(&label);
            label.style()->polish(&label);
        }
    }
}

QLabel* captionLabel(const QString& text) {
    QLabel* label = plainLabel(text, Tone::Muted);
    label->setWordWrap(false);
    label->setFont(captionFont());
    return label;
}

void alignLabel(QLabel& label, Qt::LayoutDirection direction, Qt::Alignment alignment) {
    label.setAlignment(QStyle::visualAlignment(direction, alignment));
}

QWidget* rule() {
    auto* line = new Rule;
    line->setFixedHeight(1);
    return line;
}

QString plainToolTip(const QString& text) {
    return text.isEmpty() ? text : "<qt>" + text.toHtmlEscaped() + "</qt>";
}

QString plainMenuText(QString text) {
    return text.replace('&', "&&");
}

void showMessage(QWidget* parent, const QString& headline, const QString& detail) {
    auto* box = new QMessageBox(QMessageBox::Warning, {}, {}, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setText(headline + "\n\n" + detail);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

void keepRoomForScrollBar(QAbstractScrollArea& area) {
    area.setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    QScrollBar* bar = area.verticalScrollBar();
    bar->setEnabled(false);
    QObject::connect(bar, &QScrollBar::rangeChanged, bar,
                     [bar](int least, int most) { bar->setEnabled(most > least); });
}

void clearLayout(QLayout& layout) {
    emptyLayout(layout);
    // This comes before the call that Qt queues for each new widget.
    QMetaObject::invokeMethod(&layout, [&layout] { showNewWidgets(layout); }, Qt::QueuedConnection);
}

void showNewWidgets(QLayout& layout) {
    const QWidget* owner = layout.parentWidget();
    QWidgetList waiting;
    gatherNewWidgets(layout, waiting);
    if (waiting.isEmpty() || !owner || !owner->isVisible()) {
        return;
    }
    // Showing the last one lays out them all, and whatever they lie in.
    QWidget* last = waiting.takeLast();
    owner->layout()->setEnabled(false);
    for (QWidget* widget : std::as_const(waiting)) {
        widget->show();
    }
    owner->layout()->setEnabled(true);
    last->show();
}

} // namespace wend
