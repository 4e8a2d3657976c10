#pragma once

#include <QStringList>

namespace wend {

/// The sorts of file that both players can show and play, as `*.png`.
QStringList picturePatterns();
QStringList soundPatterns();

/// The files of such sorts in a project's folder and the two levels below, by relative path, in order.
QStringList assetFilesIn(const QString& folder, const QStringList& patterns);

} // namespace wend
