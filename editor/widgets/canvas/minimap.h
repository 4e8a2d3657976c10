#pragma once

#include <QPixmap>
#include <QTimer>
#include <QWidget>

namespace wend::canvas {

class Canvas;

/// The whole scene in a corner of its canvas, while some of it is out of view. A click or a drag goes there.
class Minimap : public QWidget {
    Q_OBJECT

public:
    explicit Minimap(Canvas& canvas);

    /// Catches up with the canvas soon. It is cheap, and the picture is redrawn only a few times a second.
    void follow();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void changeEvent(QEvent* event) override;

private:
    void redraw();

    Canvas& canvas_;
    QTimer delay_;
    int revision_ = -1;
    QRectF bounds_;
    QTransform toMap_;
    QPixmap picture_;
};

} // namespace wend::canvas
