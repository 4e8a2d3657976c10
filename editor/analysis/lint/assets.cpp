#include "editor/analysis/lint/assets.h"

#include <QDir>

namespace wend {
namespace {

// A project may be saved in a home folder, all of which must not be searched.
constexpr int mostAssetFolders = 200;
constexpr int mostAssetFiles = 5000;

} // namespace

QStringList picturePatterns() {
    return {"*.png", "*.jpg", "*.jpeg", "*.gif", "*.webp"};
}

QStringList soundPatterns() {
    return {"*.wav", "*.ogg", "*.mp3", "*.opus", "*.flac"};
}

QStringList assetFilesIn(const QString& folder, const QStringList& patterns) {
    QStringList paths;
    QStringList prefixes{""};
    for (int i = 0; !folder.isEmpty() && i < prefixes.size() && i < mostAssetFolders && paths.size() < mostAssetFiles;
         ++i) {
        const QString prefix = prefixes[i];
        const QDir here(folder + '/' + prefix);
        for (const QString& name : here.entryList(patterns, QDir::Files | QDir::NoSymLinks)) {
            paths << prefix + name;
        }
        for (const QString& name : prefix.count('/') < 2
                                       ? here.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks)
                                       : QStringList()) {
            prefixes << prefix + name + '/';
        }
    }
    paths.sort();
    return paths;
}

} // namespace wend
