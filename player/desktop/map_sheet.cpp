#include "player/desktop/map_sheet.h"

#include "player/controller/found_map.h"
#include "player/desktop/player_sheet.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QScrollArea>
#include <QVBoxLayout>

namespace wend {
namespace {

using reading::FoundMap;

class MapPicture : public QWidget {
public:
    explicit MapPicture(FoundMap map) : map_(std::move(map)), scale_(QFontInfo(uiFont()).pixelSize() / 14.0) {
        setFixedSize(QSize(map_.width, map_.height) * scale_);
    }

    QPoint middleOf(const FoundMap::Place& place) const { return QPoint(place.x, place.y) * scale_; }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const FoundMap::Place& place : map_.places) {
            for (const int way : place.ways) {
                const FoundMap::Place& to = map_.places[way];
                const QLine line(middleOf(place), middleOf(to));
                if (event->rect().intersects(QRect::span(line.p1(), line.p2()).adjusted(-2, -2, 2, 2))) {
                    painter.setPen(QPen(theme().muted, 1.5, to.name.empty() ? Qt::DotLine : Qt::SolidLine));
                    painter.drawLine(line);
                }
            }
        }
        for (const FoundMap::Place& place : map_.places) {
            const bool isFound = !place.name.empty();
            QRectF card({}, (isFound ? QSizeF(FoundMap::placeWidth, FoundMap::placeHeight) : QSizeF(30, 30)) * scale_);
            card.moveCenter(middleOf(place));
            if (!card.adjusted(-1, -1, 1, 1).intersects(event->rect())) {
                continue;
            }
            painter.setPen(
                QPen(place.isHere ? theme().accent : theme().muted, 1, isFound ? Qt::SolidLine : Qt::DashLine));
            painter.setBrush(place.isHere ? theme().accent : isFound ? theme().card : theme().paper);
            const double radius = isFound ? 8 : card.height() / 2;
            painter.drawRoundedRect(card, radius, radius);
            painter.setPen(place.isHere ? theme().onAccent : isFound ? theme().text : theme().muted);
            painter.setFont(uiFont(0.9, place.isHere ? QFont::DemiBold : QFont::Normal));
            painter.drawText(card.adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap,
                             isFound ? toQt(place.name) : "?");
        }
    }

private:
    FoundMap map_;
    double scale_;
};

} // namespace

void showMap(const Session& session, QWidget* parent) {
    const FoundMap map = reading::foundMapOf(session);
    auto* sheet = new PlayerSheet(session, Message::Map, parent);
    auto* picture = new MapPicture(map);
    auto* area = new QScrollArea;
    area->setWidget(picture);
    area->setAlignment(Qt::AlignCenter);
    area->setFrameShape(QFrame::NoFrame);
    // West stays on the left in any language.
    area->setLayoutDirection(Qt::LeftToRight);
    area->setAccessibleName(sheet->word(Message::Map));
    QStringList description;
    QPoint here;
    for (const FoundMap::Place& place : map.places) {
        if (!place.name.empty()) {
            description.insert(place.isHere ? 0 : description.size(),
                               toQt(reading::describePlace(session, map, place)));
        }
        here = place.isHere ? picture->middleOf(place) : here;
    }
    area->setAccessibleDescription(description.join('\n'));
    sheet->body().addWidget(area);
    area->setFocus();
    sheet->resize(parent->size() * 0.85);
    sheet->open();
    area->ensureVisible(here.x(), here.y(), area->width() / 2, area->height() / 2);
}

} // namespace wend
