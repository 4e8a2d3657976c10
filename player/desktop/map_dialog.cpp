#include "player/desktop/map_dialog.h"

#include "player/controller/found_map.h"
#include "player/desktop/player_dialog.h"
#include "player/support/files/qt_strings.h"
#include "player/support/style/theme.h"

#include <QPaintEvent>
#include <QPainter>
#include <QPushButton>
#include <QScrollArea>
#include <QShortcut>
#include <QVBoxLayout>

#include <algorithm>

namespace wend {
namespace {

using controller::FoundMap;

class MapPicture : public QWidget {
public:
    explicit MapPicture(FoundMap map) : map_(std::move(map)), usualScale_(QFontInfo(uiFont()).pixelSize() / 14.0) {
        setZoom(1);
    }

    double zoom() const { return scale_ / usualScale_; }

    void setZoom(double zoom) {
        scale_ = std::clamp(zoom, 0.2, 3.0) * usualScale_;
        setFixedSize(QSize(map_.width, map_.height) * scale_);
        update();
    }

    QPoint middleOf(const FoundMap::Location& location) const { return QPoint(location.x, location.y) * scale_; }

protected:
    void paintEvent(QPaintEvent* event) override {
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        for (const FoundMap::Location& location : map_.locations) {
            for (const int exit : location.exits) {
                const FoundMap::Location& to = map_.locations[exit];
                const QLine line(middleOf(location), middleOf(to));
                if (event->rect().intersects(QRect::span(line.p1(), line.p2()).adjusted(-2, -2, 2, 2))) {
                    painter.setPen(QPen(theme().muted, 1.5, to.name.empty() ? Qt::DotLine : Qt::SolidLine));
                    painter.drawLine(line);
                }
            }
        }
        for (const FoundMap::Location& location : map_.locations) {
            const QRectF card = cardOf(location);
            if (!card.adjusted(-1, -1, 1, 1).intersects(event->rect())) {
                continue;
            }
            if (location.name.empty()) {
                paintUnexplored(painter, card);
            } else {
                paintFound(painter, card, location);
            }
        }
    }

private:
    QRectF cardOf(const FoundMap::Location& location) const {
        const QSizeF size = location.name.empty() ? QSizeF(30, 30) : QSizeF(FoundMap::cardWidth, FoundMap::cardHeight);
        QRectF card({}, size * scale_);
        card.moveCenter(middleOf(location));
        return card;
    }

    void paintUnexplored(QPainter& painter, const QRectF& card) const {
        painter.setPen(QPen(theme().muted, 1, Qt::DashLine));
        painter.setBrush(theme().paper);
        painter.drawEllipse(card);
        painter.setFont(uiFont(0.9 * zoom()));
        painter.drawText(card, Qt::AlignCenter, "?");
    }

    void paintFound(QPainter& painter, const QRectF& card, const FoundMap::Location& location) const {
        painter.setPen(location.isHere ? theme().accent : theme().muted);
        painter.setBrush(location.isHere ? theme().accent : theme().card);
        painter.drawRoundedRect(card, 8, 8);
        painter.setPen(location.isHere ? theme().onAccent : theme().text);
        painter.setFont(uiFont(0.9 * zoom(), location.isHere ? QFont::DemiBold : QFont::Normal));
        painter.drawText(card.adjusted(4, 0, -4, 0), Qt::AlignCenter | Qt::TextWordWrap, toQt(location.name));
    }

    FoundMap map_;
    double usualScale_;
    double scale_ = 1;
};

/// What is in the middle of the view stays there.
void zoomMap(QScrollArea& area, MapPicture& picture, double factor) {
    const QPoint half = area.viewport()->rect().center();
    const QPointF middle = QPointF(half - picture.pos()) / picture.zoom();
    picture.setZoom(picture.zoom() * factor);
    const QPoint moved = (middle * picture.zoom()).toPoint();
    area.ensureVisible(moved.x(), moved.y(), half.x(), half.y());
}

QLayout* zoomButtons(const PlayerDialog& dialog, QScrollArea* area, MapPicture* picture) {
    constexpr double step = 1.3;
    QPushButton* smaller = dialog.button(Message::ZoomOut, [=] { zoomMap(*area, *picture, 1 / step); });
    QPushButton* larger = dialog.button(Message::ZoomIn, [=] { zoomMap(*area, *picture, step); });
    QObject::connect(new QShortcut(Qt::Key_Minus, smaller), &QShortcut::activated, smaller, &QPushButton::click);
    QObject::connect(new QShortcut(Qt::Key_Plus, larger), &QShortcut::activated, larger, &QPushButton::click);
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(smaller);
    row->addWidget(larger);
    return row;
}

} // namespace

void showMap(const Session& session, QWidget* parent) {
    const FoundMap map = controller::foundMapOf(session);
    auto* dialog = new PlayerDialog(session, Message::Map, parent);
    auto* picture = new MapPicture(map);
    auto* area = new QScrollArea;
    area->setWidget(picture);
    area->setAlignment(Qt::AlignCenter);
    area->setFrameShape(QFrame::NoFrame);
    // West stays on the left in any language.
    area->setLayoutDirection(Qt::LeftToRight);
    area->setAccessibleName(dialog->word(Message::Map));
    QStringList description;
    QPoint here;
    for (const FoundMap::Location& location : map.locations) {
        const QString words = toQt(controller::describeLocation(session, map, location));
        if (location.isHere) {
            description.prepend(words);
            here = picture->middleOf(location);
        } else if (!location.name.empty()) {
            description.append(words);
        }
    }
    area->setAccessibleDescription(description.join('\n'));
    dialog->body().addWidget(area);
    dialog->body().addLayout(zoomButtons(*dialog, area, picture));
    area->setFocus();
    dialog->resize(parent->size() * 0.85);
    dialog->open();
    area->ensureVisible(here.x(), here.y(), area->width() / 2, area->height() / 2);
}

} // namespace wend
