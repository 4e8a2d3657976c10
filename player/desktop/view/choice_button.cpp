#include "player/desktop/view/choice_button.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QKeyEvent>
#include <QPainter>
#include <QStyle>

namespace wend {
namespace {

constexpr int choicePadding = 9;

constexpr int wrapped = Qt::TextWordWrap | Qt::AlignTop;

int numberColumn() {
    return QFontMetrics(uiFont()).height() * 2;
}

QRect wrappedBox(const QFont& font, const QString& text, int top, int width) {
    const QRect room(numberColumn(), top, std::max(width - numberColumn() - choicePadding, 20), 0);
    return {room.topLeft(), QSize(room.width(), QFontMetrics(font).boundingRect(room, wrapped, text).height())};
}

} // namespace

ChoiceButton::ChoiceButton(int number, QString label, QString reason, QWidget* parent)
    : QAbstractButton(parent), number_(number), label_(std::move(label)), reason_(std::move(reason)) {
    setAccessibleName(label_);
    setAccessibleDescription(reason_);
    setEnabled(number_ > 0);
    setAttribute(Qt::WA_Hover);
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

ChoiceButton::ChoiceButton(int number, const MenuItem& item)
    : ChoiceButton(number, toQt(item.label), toQt(item.reason)) {
    note_ = toQt(item.note);
    setAccessibleDescription((note_ + ' ' + reason_).trimmed());
}

QRect ChoiceButton::noteBox(int width) const {
    const QFontMetrics metrics(uiFont(0.92));
    const int room = note_.isEmpty() ? 0 : std::min(metrics.horizontalAdvance(note_) + 2 * choicePadding, width / 2);
    const QRect box(width - room - choicePadding, choicePadding + 1, room, 0);
    return {box.topLeft(), QSize(room, metrics.boundingRect(box, wrapped, note_).height())};
}

QRect ChoiceButton::labelBox(int width) const {
    QRect box = wrappedBox(uiFont(1.03), label_, choicePadding, width - noteBox(width).width());
    box.setHeight(std::max(box.height(), noteBox(width).height()));
    return box;
}

QRect ChoiceButton::reasonBox(int width) const {
    return wrappedBox(uiFont(0.92), reason_, labelBox(width).bottom() + 3, width);
}

int ChoiceButton::heightForWidth(int width) const {
    return (reason_.isEmpty() ? labelBox(width) : reasonBox(width)).bottom() + choicePadding + 1;
}

void ChoiceButton::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const Theme& colours = themeOf(this);
    painter.setLayoutDirection(layoutDirection());
    const auto mirrored = [this](const QRect& box) { return QStyle::visualRect(layoutDirection(), rect(), box); };
    const bool isLit = isEnabled() && (underMouse() || hasFocus());
    painter.setPen(QPen(isLit ? colours.accent : colours.line, 1, isEnabled() ? Qt::SolidLine : Qt::DashLine));
    const QColor fill = isDown() || hasFocus() ? colours.selection : colours.card;
    painter.setBrush(isEnabled() ? fill : QBrush());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
    painter.setFont(uiFont(1.03));
    painter.setPen(colours.muted);
    if (number_ > 0) {
        painter.drawText(mirrored(QRect(4, choicePadding, numberColumn() - 6, height())),
                         Qt::AlignHCenter | Qt::AlignTop, QString::number(number_));
        painter.setPen(colours.text);
    }
    painter.drawText(mirrored(labelBox(width())), wrapped, label_);
    painter.setFont(uiFont(0.92));
    painter.drawText(mirrored(reasonBox(width())), wrapped, reason_);
    painter.setPen(colours.muted);
    painter.drawText(mirrored(noteBox(width())), wrapped | Qt::AlignRight, note_);
}

void ChoiceButton::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
        click();
    } else {
        QAbstractButton::keyPressEvent(event);
    }
}

} // namespace wend
