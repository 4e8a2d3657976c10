#include "editor/projects/walkthrough_files.h"

#include <QDir>

namespace wend {

QStringList walkthroughsOf(const QString& projectFile) {
    const QDir folder(QFileInfo(projectFile).dir().filePath("walkthroughs"));
    QStringList paths;
    for (const QString& name : folder.entryList({"*.walk"}, QDir::Files, QDir::Name)) {
        paths << QDir::cleanPath(folder.filePath(name));
    }
    return paths;
}

} // namespace wend
