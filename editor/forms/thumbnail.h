#pragma once

#include <QImageReader>
#include <QPixmap>

namespace wend {

/// A picture that fits in `room`, read at no more than that size. Null if the file is no picture.
inline QPixmap thumbnailOf(const QString& file, QSize room, double pixelRatio) {
    if (file.isEmpty()) {
        return {};
    }
    QImageReader reader(file);
    const QSize size = reader.size();
    reader.setScaledSize(size.scaled(size.boundedTo(room * pixelRatio), Qt::KeepAspectRatio));
    QPixmap picture = QPixmap::fromImageReader(&reader);
    picture.setDevicePixelRatio(pixelRatio);
    return picture;
}

} // namespace wend
