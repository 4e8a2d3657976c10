#include "player/support/pictures/pictures.h"

#include "player/support/files/files.h"
#include "runtime/base/input_error.h"

#include <QDateTime>
#include <QFileInfo>
#include <QImageReader>
#include <QPixmapCache>

namespace wend::pictures {
namespace {

void open(QImageReader& reader, const QString& file) {
    const QString name = QFileInfo(file).fileName();
    reader.setFileName(file);
    reader.setAutoTransform(true);
    reader.setDecideFormatFromContent(true);
    // An SVG could name other files.
    if (file.isEmpty() || !reader.canRead() || reader.format().startsWith("svg")) {
        files::fail(name, "this is not a PNG, JPEG, GIF or WebP picture");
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

QImage readImage(const QString& file, QSize room, double pixelRatio) {
    constexpr int bytesInPixel = 4;
    QImageReader::setAllocationLimit(static_cast<int>(mostPixels * bytesInPixel / 1'000'000));
    QImageReader reader;
    open(reader, file);
    const bool isTurned = reader.transformation().testFlag(QImageIOHandler::TransformationRotate90);
    const QSize fitted = reader.size().scaled(isTurned ? room.transposed() : room, Qt::KeepAspectRatio);
    reader.setScaledSize((reader.size().boundedTo(fitted) * pixelRatio).expandedTo({1, 1}));
    QImage picture = reader.read();
    if (picture.isNull()) {
        files::fail(QFileInfo(file).fileName(), "this picture cannot be read: " + reader.errorString());
    }
    return picture;
}

QPixmap read(const QString& file, QSize room, double pixelRatio) {
    const QString key = QString("%1x%2x%3@%4 ")
                            .arg(room.width())
                            .arg(room.height())
                            .arg(pixelRatio)
                            .arg(QFileInfo(file).lastModified().toMSecsSinceEpoch()) +
                        file;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture)) {
        return picture;
    }
    picture = QPixmap::fromImage(readImage(file, room, pixelRatio));
    picture.setDevicePixelRatio(pixelRatio);
    QPixmapCache::insert(key, picture);
    return picture;
}

QPixmap thumbnail(const QString& file, QSize room, double pixelRatio) {
    try {
        return file.isEmpty() ? QPixmap() : read(file, room, pixelRatio);
    } catch (const InputError&) {
        return {};
    }
}

} // namespace wend::pictures
