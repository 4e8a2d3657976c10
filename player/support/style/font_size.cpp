#include "player/support/style/font_size.h"

#include <QApplication>
#include <QPointer>
#include <QScreen>
#include <QWidget>

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace wend {

double fontScale() {
    // A point is smaller on macOS, whose usual font has more of them.
    const QScreen* screen = QApplication::primaryScreen();
    const double points = QApplication::font().pointSizeF() * (screen ? screen->logicalDotsPerInch() / 96 : 1);
    return std::max(std::round(points) / 10, 1.0);
}

int withFont(int pixels) {
    return qRound(pixels * fontScale());
}

FontSize& FontSize::instance() {
    static FontSize only;
    return only;
}

void FontSize::set(int points) {
    QFont usual = QApplication::font();
    const double ratio = points / usual.pointSizeF();
    if (qFuzzyCompare(ratio, 1)) {
        return;
    }
    std::vector<std::pair<QPointer<QWidget>, QFont>> ownFonts;
    for (QWidget* widget : QApplication::allWidgets()) {
        if (QFont font = widget->font(); widget->testAttribute(Qt::WA_SetFont) && font.pointSizeF() > 0) {
            font.setPointSizeF(font.pointSizeF() * ratio);
            ownFonts.emplace_back(widget, font);
        }
    }
    usual.setPointSize(points);
    QApplication::setFont(usual);
    // Under a style sheet, a widget takes up the application's font only when it is styled anew.
    qApp->setStyleSheet(qApp->styleSheet());
    for (const auto& [widget, font] : ownFonts) {
        if (widget) {
            widget->setFont(font);
            // Else the next change of theme would bring back the font that it had when it was first styled.
            widget->setProperty("_q_styleSheetWidgetFont", font);
        }
    }
    Q_EMIT changed();
}

void followFontSize(const QObject& owner, const std::function<void()>& apply) {
    apply();
    QObject::connect(&FontSize::instance(), &FontSize::changed, &owner, apply);
}

} // namespace wend
