#pragma once

#include "player/support/platform/folders.h"

#include <QCoreApplication>
#include <QCryptographicHash>
#include <QDir>

namespace wend {

/// A folder of the editor's own, outside every project.
inline QString privateFolder(const QString& name) {
    const QStringList steps{platform::userDataFolder(), QCoreApplication::organizationName(),
                            QCoreApplication::applicationName(), name};
    return QDir::cleanPath(steps.join('/'));
}

/// A name for a file or a folder that stands for a project, by whichever link it is reached.
inline QString tokenOf(const QString& projectFile) {
    const QFileInfo file(projectFile);
    QString path = file.canonicalFilePath();
    if (path.isEmpty()) {
        const QDir folder = file.absoluteDir();
        path = QDir(folder.exists() ? folder.canonicalPath() : folder.path()).filePath(file.fileName());
    }
    return QCryptographicHash::hash(path.toUtf8(), QCryptographicHash::Sha1).toHex().left(16);
}

} // namespace wend
