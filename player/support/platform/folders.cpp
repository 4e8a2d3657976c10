#include "player/support/platform/folders.h"

#include "player/support/platform/platform.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

#include <algorithm>

namespace wend::platform {

QString sharedPath(const QString& name) {
    const QDir own(QCoreApplication::applicationDirPath());
    const QStringList candidates = sharedFolderCandidates();
    const auto found = std::find_if(candidates.begin(), candidates.end() - 1,
                                    [&](const QString& folder) { return own.exists(folder); });
    return QDir::cleanPath(own.filePath(*found + '/' + name));
}

QString userDataFolder() {
    const QString moved = QDir::fromNativeSeparators(qEnvironmentVariable("XDG_DATA_HOME"));
    return QDir::isAbsolutePath(moved) ? moved : QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation);
}

} // namespace wend::platform
