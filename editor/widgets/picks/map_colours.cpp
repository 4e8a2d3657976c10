#include "editor/widgets/picks/map_colours.h"

#include "player/support/files/qt_strings.h"

#include <QCoreApplication>
#include <QPainter>

#include <map>
#include <numeric>

namespace wend {

std::span<const std::pair<const char*, const char*>> mapColours() {
    static constexpr auto colours =
        std::to_array<std::pair<const char*, const char*>>({{QT_TRANSLATE_NOOP("Fields", "Green"), "#5f9e7c"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Blue"), "#6488c8"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Amber"), "#d9a441"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Violet"), "#9a72c4"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Red"), "#c9664f"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Teal"), "#4aa3ad"},
                                                            {QT_TRANSLATE_NOOP("Fields", "Grey"), "#8f8c84"}});
    return colours;
}

QColor colourOfRegion(const model::Location& region) {
    const QColor own(toQt(region.colour));
    const unsigned letters = std::accumulate(region.id.begin(), region.id.end(), 0U);
    return own.isValid() ? own : QColor(mapColours()[letters % (mapColours().size() - 1)].second);
}

QIcon regionIcon(const QColor& colour) {
    static std::map<QRgb, QIcon> icons;
    QIcon& icon = icons[colour.rgb()];
    if (icon.isNull()) {
        QPixmap pixmap(32, 32);
        pixmap.fill(Qt::transparent);
        QPainter painter(&pixmap);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(colour, 3));
        painter.setBrush(QColor(colour.red(), colour.green(), colour.blue(), 50));
        painter.drawRoundedRect(4, 6, 24, 20, 8, 8);
        painter.end();
        icon.addPixmap(pixmap);
        icon.addPixmap(pixmap, QIcon::Selected);
    }
    return icon;
}

} // namespace wend
