#include "editor/app/safekeeping/recovery.h"

#include "editor/project/private_folder.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QUuid>
#include <QtConcurrentRun>

#include <algorithm>

namespace wend {
namespace {

constexpr int recoveryDelay = 2000;

} // namespace

Recovery::Recovery(Document& document)
    : document_(document), folder_(privateFolder("recovery/" + QUuid::createUuid().toString(QUuid::Id128))),
      lock_(folder_ + ".lock") {
    lock_.setStaleLockTime(0);
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Recovery::startWriting);
    connect(&document, &Document::changed, this, &Recovery::follow);
    connect(&document, &Document::replaced, this, &Recovery::follow);
    connect(&document, &Document::baseChanged, this, &Recovery::follow);
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::follow);
    // Queued, since a draft ends just before it becomes an edit, and the copy must outlast that moment.
    connect(&document, &Document::draftChanged, this, &Recovery::follow, Qt::QueuedConnection);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        if (const QString reason = writing_.result(); !reason.isEmpty()) {
            Q_EMIT failed(reason);
            return;
        }
        Q_EMIT written();
    });
}

Recovery::~Recovery() {
    clear();
}

void Recovery::follow() {
    if (!document_.isModified()) {
        clear();
    } else if (!delay_.isActive()) {
        // Not restarted by later edits, or steady typing would put it off for ever.
        delay_.start(recoveryDelay);
    }
}

void Recovery::startWriting() {
    if (writing_.future().isRunning()) {
        delay_.start(recoveryDelay / 4);
        return;
    }
    if (!lock_.isLocked()) {
        QDir().mkpath(privateFolder("recovery"));
        lock_.tryLock();
    }
    const UnsavedWork work{document_.snapshotWithDraft(), document_.onDisk().base(), document_.title(),
                           document_.path(), document_.folder()};
    // A pool of its own, so that it never waits behind a search or an export.
    static QThreadPool pool;
    writing_.setFuture(QtConcurrent::run(&pool, [work, folder = folder_] {
        try {
            writeRecoveryCopy(folder, work);
            return QString();
        } catch (const InputError& error) {
            return toQt(error.what());
        }
    }));
}

bool Recovery::writeNow() {
    delay_.stop();
    writing_.waitForFinished();
    startWriting();
    writing_.waitForFinished();
    return writing_.result().isEmpty();
}

void Recovery::clear() {
    delay_.stop();
    writing_.waitForFinished();
    if (lock_.isLocked()) {
        QDir(folder_).removeRecursively();
        lock_.unlock();
    }
}

std::vector<RecoveryCopy> Recovery::leftovers() {
    std::vector<RecoveryCopy> found;
    for (const QFileInfo& entry : QDir(privateFolder("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0);
        if (!lock.tryLock()) {
            continue;
        }
        if (const std::optional<RecoveryCopy> copy = RecoveryCopy::in(entry.filePath())) {
            found.push_back(*copy);
        }
    }
    std::sort(found.begin(), found.end(),
              [](const RecoveryCopy& a, const RecoveryCopy& b) { return a.written > b.written; });
    return found;
}

void Recovery::restore(const RecoveryCopy& leftover) {
    leftover.openIn(document_);
    if (writeNow()) {
        discard(leftover);
    }
}

void Recovery::discard(const RecoveryCopy& leftover) {
    QDir(leftover.folder).removeRecursively();
}

} // namespace wend
