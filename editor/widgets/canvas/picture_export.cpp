#include "editor/widgets/canvas/picture_export.h"

#include "editor/widgets/canvas/canvas.h"
#include "editor/widgets/canvas/svg_writer.h"
#include "player/support/style/theme.h"

#include <QBuffer>
#include <QPainter>
#include <QPdfWriter>

namespace wend::canvas {

QByteArray pictureOf(Canvas& canvas, PictureFormat format, const QString& title) {
    constexpr double margin = 100;
    const QRectF bounds = canvas.scene().bounds().adjusted(-margin, -margin, margin, margin);
    const auto scaleFor = [&](double wanted, double longestSide) {
        return std::min(wanted, longestSide / std::max(bounds.width(), bounds.height()));
    };
    const auto paintOn = [&](QPaintDevice& device, double scale) {
        QPainter painter(&device);
        painter.scale(scale, scale);
        painter.translate(-bounds.topLeft());
        painter.fillRect(bounds, theme().paper);
        canvas.painter().paint(painter, {bounds, bounds, 1, {}, noNode, true});
    };

    QBuffer file;
    file.open(QIODevice::WriteOnly);
    if (format == PictureFormat::Svg) {
        SvgWriter svg(file, bounds.size().toSize(), title);
        paintOn(svg, 1);
    } else if (format == PictureFormat::Pdf) {
        const double scale = scaleFor(1, 14'400);
        QPdfWriter pdf(&file);
        pdf.setTitle(title);
        pdf.setResolution(72);
        pdf.setPageSize(QPageSize(bounds.size() * scale, QPageSize::Point, {}, QPageSize::ExactMatch));
        pdf.setPageMargins({});
        paintOn(pdf, scale);
    } else {
        const double scale = scaleFor(2, 8'000);
        QImage image((bounds.size() * scale).toSize().expandedTo({1, 1}), QImage::Format_RGB32);
        image.fill(theme().paper);
        paintOn(image, scale);
        image.save(&file, "PNG");
    }
    return file.data();
}

} // namespace wend::canvas
