#include "editor/panels/proof/odds_chart.h"

#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QLocale>
#include <QPainter>

#include <cmath>

namespace wend {
namespace {

constexpr int mostBars = 20;
constexpr int sideMargin = 14;

QFont titleFont() {
    return uiFont(1, QFont::DemiBold);
}

int wrappedHeight(const QString& text, const QFont& font, int width) {
    return QFontMetrics(font).boundingRect(0, 0, std::max(width, 1), 0, Qt::TextWordWrap, text).height();
}

/// Rounding must not turn a rare loss into none, or a rare win.
int percentOf(double chance) {
    return chance == 0 || chance == 1 ? static_cast<int>(chance * 100) : std::clamp(qRound(chance * 100), 1, 99);
}

} // namespace

OddsChart::OddsChart(balance::Odds odds) : odds_(std::move(odds)) {
    setAccessibleName(toQt(odds_.name));
    setAccessibleDescription(summary());
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Minimum);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
}

int OddsChart::heightForWidth(int width) const {
    const int room = width - 2 * sideMargin;
    return wrappedHeight(toQt(odds_.name), titleFont(), room) + wrappedHeight(summary(), font(), room) +
           fontMetrics().height() * (odds_.fights == 0 ? 2 : 7);
}

QString OddsChart::summary() const {
    if (odds_.fights == 0) {
        return toQt(odds_.obstacle);
    }
    QString words = tr("The player wins %1% of these fights.").arg(percentOf(odds_.chanceToWin()));
    if (odds_.flights > 0) {
        words += ' ' + tr("They get away from %1%.").arg(percentOf(static_cast<double>(odds_.flights) / odds_.fights));
    }
    if (!odds_.costs.empty() && odds_.health != 0) {
        words += ' ' + tr("A win costs %1 health on average, out of %2.")
                           .arg(locale().toString(odds_.meanCost(), 'f', 1), locale().toString(odds_.health));
    }
    return words;
}

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(hasFocus() ? theme().accent : theme().line);
    painter.setBrush(theme().card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 8, 8);
    const int line = fontMetrics().height();
    QRect box = rect().adjusted(sideMargin, line * 2 / 3, -sideMargin, -line / 2);
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        painter.setFont(font);
        painter.setPen(colour);
        painter.drawText(box, Qt::AlignTop | Qt::TextWordWrap, text);
        box.setTop(box.top() + wrappedHeight(text, font, box.width()) + line / 4);
    };
    write(toQt(odds_.name), titleFont(), theme().text);
    write(summary(), font(), odds_.fights == 0 ? theme().muted : theme().text);
    if (odds_.fights > 0) {
        paintBars(painter, box.adjusted(0, 4, 0, 0));
    }
}

void OddsChart::paintBars(QPainter& painter, const QRect& box) const {
    const double most = std::max({odds_.health - 1, odds_.costs.empty() ? 0 : odds_.costs.back(), 0.0});
    const double each = std::ceil((std::floor(most) + 1) / mostBars);
    std::vector<int> counts(static_cast<std::size_t>(most / each) + 1);
    for (const double cost : odds_.costs) {
        ++counts[static_cast<std::size_t>(cost / each)];
    }
    counts.push_back(odds_.fights - static_cast<int>(odds_.costs.size()));
    const double tallest = *std::max_element(counts.begin(), counts.end());

    painter.setFont(uiFont(0.85));
    const int line = painter.fontMetrics().height();
    const QString caption = tr("Wins, by health lost");
    const int left = box.left() + painter.fontMetrics().horizontalAdvance(caption) + 10;
    const int floor = box.bottom() - line - 2;
    const double step = std::min(44.0, (box.right() - left) / (static_cast<double>(counts.size()) + 1));
    painter.setPen(theme().muted);
    painter.drawText(QRect(box.left(), floor + 2, left - box.left(), line), Qt::AlignLeft, caption);
    for (std::size_t i = 0; i < counts.size(); ++i) {
        const bool isLoss = i + 1 == counts.size();
        const double x = left + step * (static_cast<double>(i) + (isLoss ? 0.6 : 0));
        const double height = counts[i] == 0 ? 1 : std::max(2.0, (floor - box.top()) * counts[i] / tallest);
        const QColor colour = counts[i] == 0 ? theme().line : isLoss ? theme().ink(Tone::Error) : theme().accent;
        painter.fillRect(QRectF(x + 2, floor - height, step - 4, height), colour);
        if (isLoss || step >= 22 || i % 2 == 0) {
            painter.drawText(QRectF(x - step, floor + 2, step * 3, line), Qt::AlignHCenter,
                             isLoss ? tr("Not won") : locale().toString(static_cast<double>(i) * each));
        }
    }
}

} // namespace wend
