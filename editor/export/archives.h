#pragma once

#include "editor/export/bundle.h"

namespace wend {

/// Both throw InputError. A zip has its files at the top, as hosts of web games ask; a tar.gz has them in one folder.
void writeZip(const Bundle& bundle, const QString& path, const StepProgress& progress);
void writeTarGz(const Bundle& bundle, const QString& folderName, const QString& path, const StepProgress& progress);

/// The first file of an archive. Its path is empty if this is no archive.
struct ArchiveStart {
    QString path;
    QByteArray bytes;
    bool hasMore = false;
};
ArchiveStart peekIntoArchive(const QString& path, qint64 mostBytes);

} // namespace wend
