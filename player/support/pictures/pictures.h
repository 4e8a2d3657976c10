#pragma once

#include <QPixmap>

namespace wend::pictures {

/// Decoded, this many take 200 MB. A phone's photograph has about 12 million.
constexpr qint64 mostPixels = 50'000'000;

/// Throws InputError, from the file's first bytes alone, unless it is a picture that a game may show.
void check(const QString& file);
/// The same, and then gives it upright, shrunk to fit the room if need be.
QImage readImage(const QString& file, QSize room, double pixelRatio = 1);
/// The same for a window, and kept for the next time.
QPixmap read(const QString& file, QSize room, double pixelRatio);
/// Null where read would throw.
QPixmap thumbnail(const QString& file, QSize room, double pixelRatio);

} // namespace wend::pictures
