#pragma once

#include <QImageReader>
#include <QPixmap>
#include <QTimer>

#include <functional>
#include <memory>

namespace wend::pictures {

/// Moves an animated GIF or WebP as a browser does, and leaves any other picture alone. It goes on to a frame only once
/// the last has been painted, so what is out of sight costs nothing.
class Animation : public QObject {
    Q_OBJECT

public:
    using Show = std::function<void(const QPixmap& frame)>;
    using Touches = std::function<bool(const QRect& painted)>;

    /// `still` is the first frame as `widget` shows it, and `show` gets the others at that size. The widget owns it.
    /// `touches` is for a picture that fills only part of its widget.
    Animation(QString file, const QPixmap& still, QObject& widget, Show show, Touches touches = {});

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void start();
    QImage readFromStart();
    void advance();

    QString file_;
    QSize size_;
    double pixelRatio_;
    Show show_;
    Touches touches_;
    std::unique_ptr<QImageReader> reader_;
    /// Negative for ever.
    int repeatsLeft_ = 0;
    bool isOver_ = false;
    QTimer timer_;
};

} // namespace wend::pictures
