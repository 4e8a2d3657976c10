#include "editor/app/safekeeping/recovery.h"

#include "editor/project/private_folder.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"

#include <QUuid>

#include <algorithm>

namespace wend {
namespace {

constexpr int recoveryDelay = 2000;

/// Gives the reason for a failure, or nothing.
QString tryToWrite(const QString& folder, const UnsavedWork& work) {
    try {
        writeRecoveryCopy(folder, work);
        return {};
    } catch (const InputError& error) {
        return toQt(error.what());
    }
}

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
    connect(&writing_, &BackgroundJob::failed, this, &Recovery::failed);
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

void Recovery::lockFolder() {
    if (!lock_.isLocked()) {
        QDir().mkpath(privateFolder("recovery"));
        lock_.tryLock();
    }
}

UnsavedWork Recovery::unsavedWork() const {
    return {document_.snapshotWithDraft(), document_.onDisk().base(), document_.title(), document_.path(),
            document_.folder()};
}

void Recovery::announce(const QString& failure) {
    if (failure.isEmpty()) {
        Q_EMIT written();
    } else {
        Q_EMIT failed(failure);
    }
}

void Recovery::startWriting() {
    lockFolder();
    const auto write = [folder = folder_, work = unsavedWork()] { return tryToWrite(folder, work); };
    writing_.startNext(BackgroundJob::computing(write, [this](const QString& failure) { announce(failure); }));
}

bool Recovery::writeNow() {
    delay_.stop();
    writing_.abandon();
    writing_.wait();
    lockFolder();
    const QString failure = tryToWrite(folder_, unsavedWork());
    // Queued, like the outcome of any other copy, so that a failure is shown after what the caller has to say.
    QMetaObject::invokeMethod(this, [this, failure] { announce(failure); }, Qt::QueuedConnection);
    return failure.isEmpty();
}

void Recovery::clear() {
    delay_.stop();
    writing_.abandon();
    writing_.wait();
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
