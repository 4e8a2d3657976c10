#include "editor/app/safekeeping/file_watch.h"

#include "editor/project/merge.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"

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
    connect(&document, &Document::stored, this, &FileWatch::noteStored);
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
    if (!lock_->tryLock() && lock_->error() == QLockFile::LockFailedError) {
        Q_EMIT isOpenElsewhere();
    }
}

void FileWatch::watchFiles() {
    // Again and again, since a file that is replaced is no longer watched.
    const QStringList watched = watcher_.files() + watcher_.directories();
    const QString file = document_.path();
    for (const QString& path :
         walkthroughsOf(file) + QStringList{file, document_.folder(), document_.folder() + "/walkthroughs"}) {
        if (QFile::exists(path) && !watched.contains(path)) {
            watcher_.addPath(path);
        }
    }
}

void FileWatch::noteStored() {
    base_ = document_.project().game();
    stamp_ = stampOf(document_.path());
}

void FileWatch::look() {
    const QString path = document_.path();
    if (path.isEmpty()) {
        return;
    }
    watchFiles();
    try {
        if (std::exchange(stamp_, stampOf(path)) == stamp_) {
            document_.takeInWalkthroughs();
            return;
        }
        if (!document_.isModified()) {
            const int step = document_.undoStack().index();
            document_.reload();
            if (document_.undoStack().index() != step) {
                Q_EMIT reloaded();
            }
        } else if (format::writeProject(files::readProject(path)) != format::writeProject(base_)) {
            Q_EMIT diverged();
        }
    } catch (const InputError& error) {
        document_.undoStack().resetClean();
        Q_EMIT lost(toQt(error.what()));
    }
}

std::size_t FileWatch::mergeFromDisk() {
    model::Game theirs = files::readProject(document_.path());
    const Merge merge = mergeGames(base_, document_.project().game(), theirs);
    document_.edit(tr("Merge"), [&](Edit& edit) { edit.become(merge.game); });
    document_.takeInWalkthroughs();
    base_ = std::move(theirs);
    return merge.conflicts.size();
}

} // namespace wend
