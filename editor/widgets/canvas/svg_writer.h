#pragma once

#include <QPaintDevice>
#include <QSize>

#include <memory>

class QIODevice;

namespace wend::canvas {

/// What is painted on it goes to a file as SVG, with words as words. It stands in for Qt SVG, which cannot be built for
/// Windows, and knows only what a scene uses: plain colours, dashes, opacity, text and pictures.
class SvgWriter : public QPaintDevice {
public:
    SvgWriter(QIODevice& file, QSize size, const QString& title);
    ~SvgWriter() override;

    QPaintEngine* paintEngine() const override { return engine_.get(); }

protected:
    int metric(PaintDeviceMetric metric) const override;

private:
    QSize size_;
    std::unique_ptr<QPaintEngine> engine_;
};

} // namespace wend::canvas
