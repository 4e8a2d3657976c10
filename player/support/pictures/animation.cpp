#include "player/support/pictures/animation.h"

#include <QPaintEvent>

#include <utility>

namespace wend::pictures {

Animation::Animation(QString file, const QPixmap& still, QObject& widget, Show show, Touches touches)
    : QObject(&widget), file_(std::move(file)), size_(still.size()), pixelRatio_(still.devicePixelRatio()),
      show_(std::move(show)), touches_(std::move(touches)), isOver_(still.isNull()) {
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &Animation::advance);
    widget.installEventFilter(this);
}

bool Animation::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() != QEvent::Paint || isOver_ || timer_.isActive() ||
        (touches_ && !touches_(static_cast<QPaintEvent*>(event)->rect()))) {
        return false;
    }
    if (!reader_) {
        start();
    }
    if (!isOver_) {
        // Browsers take a hundredth of a second or less to mean a tenth.
        const int delay = reader_->nextImageDelay();
        timer_.start(delay <= 10 ? 100 : delay);
    }
    return false;
}

void Animation::start() {
    QImageReader probe(file_);
    probe.setDecideFormatFromContent(true);
    isOver_ = !probe.supportsAnimation() || probe.imageCount() < 2 || readFromStart().isNull();
    repeatsLeft_ = probe.loopCount();
}

QImage Animation::readFromStart() {
    reader_ = std::make_unique<QImageReader>(file_);
    reader_->setDecideFormatFromContent(true);
    reader_->setScaledSize(size_);
    return reader_->read();
}

void Animation::advance() {
    QImage frame = reader_->read();
    if (frame.isNull() && repeatsLeft_ != 0) {
        repeatsLeft_ -= repeatsLeft_ > 0 ? 1 : 0;
        frame = readFromStart();
    }
    if (frame.isNull()) {
        isOver_ = true;
        reader_.reset();
        return;
    }
    frame.setDevicePixelRatio(pixelRatio_);
    show_(QPixmap::fromImage(std::move(frame)));
}

} // namespace wend::pictures
