#include "editor/project/walkthrough_files.h"

#include "editor/project/sidecars.h"

#include <QDir>

namespace wend {

QStringList walkthroughsOf(const QString& projectFile) {
    const QDir folder = QFileInfo(projectFile).dir();
    QStringList paths;
    for (const QString& path : sidecarFilesIn(folder.path(), walkthroughKind)) {
        paths << QDir::cleanPath(folder.filePath(path));
    }
    return paths;
}

Walkthroughs readWalkthroughs(const QString& projectFile) {
    return sidecarsByName(readSidecars(QFileInfo(projectFile).path()), walkthroughKind);
}

} // namespace wend
