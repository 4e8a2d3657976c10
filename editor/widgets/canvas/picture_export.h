#pragma once

#include <QByteArray>

namespace wend::canvas {

class Canvas;

enum class PictureFormat : std::uint8_t { Svg, Png, Pdf };

/// The contents of a file that shows the whole scene. A very large one is scaled down to what the format can hold.
QByteArray pictureOf(Canvas& canvas, PictureFormat format, const QString& title);

} // namespace wend::canvas
