#include "editor/project/walkthrough_files.h"

#include "player/support/files/files.h"
#include "runtime/base/unicode.h"

#include <QDir>

namespace wend {
namespace {

QDir walkthroughFolder(const QString& projectFile) {
    return {QFileInfo(projectFile).dir().filePath("walkthroughs")};
}

} // namespace

QStringList walkthroughsOf(const QString& projectFile) {
    const QDir folder = walkthroughFolder(projectFile);
    QStringList paths;
    for (const QString& name : folder.entryList({"*.walk"}, QDir::Files, QDir::Name)) {
        paths << QDir::cleanPath(folder.filePath(name));
    }
    return paths;
}

Walkthroughs readWalkthroughs(const QString& projectFile) {
    Walkthroughs walkthroughs;
    for (const QString& path : walkthroughsOf(projectFile)) {
        const std::string bytes = files::read(path);
        std::string& text = walkthroughs[QFileInfo(path).completeBaseName()];
        try {
            text = decodeTextFile(bytes);
        } catch (const InputError&) {
            // It must not keep the project from opening; running it will say what is wrong.
            text = bytes;
        }
    }
    return walkthroughs;
}

void writeWalkthroughs(const QString& projectFile, const Walkthroughs& walkthroughs, const Walkthroughs& stored) {
    const QDir folder = walkthroughFolder(projectFile);
    for (const auto& [name, text] : walkthroughs) {
        if (const auto old = stored.find(name); old == stored.end() || old->second != text) {
            folder.mkpath(".");
            files::write(folder.filePath(name + ".walk"), text);
        }
    }
    for (const auto& [name, text] : stored) {
        if (QFile file(folder.filePath(name + ".walk"));
            !walkthroughs.contains(name) && file.exists() && !file.remove()) {
            files::fail(file.fileName(), "cannot be removed: " + file.errorString());
        }
    }
}

} // namespace wend
