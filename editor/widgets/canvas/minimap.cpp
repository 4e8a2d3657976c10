#include "editor/widgets/canvas/minimap.h"

#include "editor/widgets/canvas/canvas.h"
#include "player/support/style/theme.h"

#include <QMouseEvent>
#include <QPainter>

namespace wend::canvas {

Minimap::Minimap(Canvas& canvas) : QWidget(&canvas), canvas_(canvas) {
    setFixedSize(132, 92);
    setAccessibleName(tr("Minimap"));
    setCursor(Qt::PointingHandCursor);
    hide();
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Minimap::redraw);
}

void Minimap::follow() {
    const bool isNeeded = !bounds_.isEmpty() && !canvas_.visibleRect().contains(bounds_);
    if (!delay_.isActive() && (revision_ != canvas_.scene().revision() || isNeeded == isHidden())) {
        delay_.start(revision_ == canvas_.scene().revision() ? 0 : 250);
    }
}

void Minimap::redraw() {
    const Scene& scene = canvas_.scene();
    if (std::exchange(revision_, scene.revision()) != scene.revision()) {
        bounds_ = scene.bounds();
        const double scale = std::min(
            {(width() - 16) / std::max(bounds_.width(), 1.0), (height() - 16) / std::max(bounds_.height(), 1.0), 0.14});
        toMap_ = QTransform::fromTranslate(width() / 2.0, height() / 2.0)
                     .scale(scale, scale)
                     .translate(-bounds_.center().x(), -bounds_.center().y());
        picture_ = QPixmap(size() * devicePixelRatioF());
        picture_.setDevicePixelRatio(devicePixelRatioF());
        picture_.fill(Qt::transparent);
        QPainter painter(&picture_);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(theme().line);
        painter.setBrush(theme().card);
        painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 6, 6);
        painter.setPen(Qt::NoPen);
        painter.setRenderHint(QPainter::Antialiasing, false);
        for (const auto& [id, region] : scene.regions()) {
            QColor wash = scene.node(id).colour;
            wash.setAlphaF(0.2F);
            painter.setBrush(wash);
            painter.drawPath(toMap_.map(region.border.path()));
        }
        const QColor ordinary = mix(theme().card, theme().muted, 0.55);
        for (const Node& node : scene.nodes()) {
            if (node.exists() && !node.isRegion()) {
                const QRect box = toMap_.mapRect(node.rect).toRect();
                painter.fillRect(QRect(box.topLeft(), box.size().expandedTo({1, 1})),
                                 node.colour.isValid() ? node.colour : ordinary);
            }
        }
    }
    if (const bool isNeeded = !bounds_.isEmpty() && !canvas_.visibleRect().contains(bounds_); isNeeded == isHidden()) {
        setVisible(isNeeded);
        // The canvas wraps its hint to the room beside this.
        canvas_.update();
    }
    update();
}

void Minimap::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.drawPixmap(0, 0, picture_);
    painter.setPen(theme().accent);
    QRectF frame = toMap_.mapRect(canvas_.visibleRect());
    frame.setSize(frame.size().expandedTo({3, 3}));
    painter.drawRect(frame.intersected(QRectF(rect()).adjusted(2, 2, -3, -3)));
}

void Minimap::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons().testFlag(Qt::LeftButton)) {
        canvas_.centreOn(toMap_.inverted().map(event->position()));
    }
}

void Minimap::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        revision_ = -1;
    }
}

} // namespace wend::canvas
