#include "player/pictures/pictures.h"

#include "player/files/files.h"

#include <QFileInfo>
#include <QImageReader>

namespace wend::pictures {
namespace {

void open(QImageReader& reader, const QString& file) {
    const QString name = QFileInfo(file).fileName();
    reader.setFileName(file);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    // An SVG could name other files.
    if (!reader.canRead() || reader.format().startsWith("svg")) {
        files::fail(name, "this is not a PNG, JPEG or GIF picture");
    }
    if (const QSize size = reader.size(); qint64{size.width()} * size.height() > mostPixels) {
        files::fail(name, QString("at %1 by %2 this picture has more than %3 million pixels; make it smaller")
                              .arg(size.width())
                              .arg(size.height())
                              .arg(mostPixels / 1'000'000));
    }
}

} // namespace

void check(const QString& file) {
    QImageReader reader;
    open(reader, file);
}

QImage read(const QString& file) {
    constexpr int bytesInPixel = 4;
    QImageReader::setAllocationLimit(static_cast<int>(mostPixels * bytesInPixel / 1'000'000));
    QImageReader reader;
    open(reader, file);
    QImage image = reader.read();
    if (image.isNull()) {
        files::fail(QFileInfo(file).fileName(), "this picture cannot be read: " + reader.errorString());
    }
    return image;
}

} // namespace wend::pictures
