#include "editor/app/safekeeping/file_watch.h"

#include "editor/project/private_folder.h"
#include "editor/project/sidecars.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

namespace wend {
namespace {

/// Git and most editors replace a file in several steps.
constexpr int settlingTime = 250;

std::pair<QDateTime, qint64> stampOf(const QString& path) {
    const QFileInfo file(path);
    return {file.lastModified(), file.size()};
}

} // namespace

FileWatch::FileWatch(Document& document) : document_(document) {
    settling_.setSingleShot(true);
    settling_.setInterval(settlingTime);
    connect(&settling_, &QTimer::timeout, this, &FileWatch::look);
    connect(&watcher_, &QFileSystemWatcher::fileChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&watcher_, &QFileSystemWatcher::directoryChanged, &settling_, qOverload<>(&QTimer::start));
    connect(&document, &Document::stored, this, [this] {
        stamp_ = stampOf(document_.path());
        watchFiles();
    });
    connect(&document, &Document::pathChanged, this, &FileWatch::lockProject);
}

void FileWatch::lockProject() {
    lock_.reset();
    if (const QStringList watched = watcher_.files() + watcher_.directories(); !watched.isEmpty()) {
        watcher_.removePaths(watched);
    }
    if (document_.path().isEmpty()) {
        return;
    }
    watchFiles();
    QDir().mkpath(privateFolder("open"));
    lock_ = std::make_unique<QLockFile>(privateFolder("open/" + tokenOf(document_.path())));
    lock_->setStaleLockTime(0);
    Q_EMIT lockTried(!lock_->tryLock() && lock_->error() == QLockFile::LockFailedError);
}

void FileWatch::watchFiles() {
    const QDir folder(document_.folder());
    QStringList paths{document_.path(), folder.path()};
    for (const SidecarKind& kind : sidecarKinds) {
        for (const QString& subfolder : sidecarFoldersIn(folder.path(), kind)) {
            paths << folder.filePath(subfolder);
        }
    }
    for (const auto& [sidecar, text] : *document_.onDisk().base().sidecars) {
        paths << folder.filePath(sidecar);
    }
    // The folder above tells when a folder that has gone comes back.
    if (!folder.exists()) {
        paths << QFileInfo(folder.path()).path();
    }
    // Again and again, since a file that is replaced is no longer watched.
    const QStringList watched = watcher_.files() + watcher_.directories();
    for (const QString& path : paths) {
        if (QFile::exists(path) && !watched.contains(path)) {
            watcher_.addPath(path);
        }
    }
}

void FileWatch::lookNow() {
    stamp_.reset();
    look();
}

void FileWatch::look() {
    if (document_.path().isEmpty()) {
        return;
    }
    try {
        if (const auto stamp = stampOf(document_.path()); std::exchange(stamp_, stamp) != stamp) {
            followFile();
        }
        document_.takeInSidecars();
    } catch (const InputError& error) {
        document_.undoStack().resetClean();
        Q_EMIT lost(toQt(error.what()));
    }
    watchFiles();
}

void FileWatch::followFile() {
    if (!document_.isModified()) {
        if (document_.reload()) {
            Q_EMIT reloaded();
        }
        return;
    }
    if (document_.onDisk().fileState() == FileState::Unchanged) {
        Q_EMIT foundUnchanged();
        return;
    }
    // This throws, with the reason, if the file is gone or broken.
    document_.onDisk().readFile();
    Q_EMIT diverged();
}

} // namespace wend
