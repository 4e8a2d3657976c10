#include "editor/app/safekeeping/recovery.h"

#include "editor/analysis/lint/check.h"
#include "editor/project/private_folder.h"
#include "player/support/files/files.h"
#include "player/support/files/qt_strings.h"
#include "runtime/base/input_error.h"
#include "runtime/format/project_format.h"

#include <QUuid>
#include <QtConcurrentRun>

namespace wend {
namespace {

constexpr int recoveryDelay = 2000;

QString copyIn(const QString& folder) {
    return folder + "/game" + files::projectSuffix;
}

struct Snapshot {
    model::Game game;
    std::shared_ptr<const Walkthroughs> walkthroughs;
    QString title;
    QString path;
    QString assetFolder;
};

/// The assets of a project that was never saved lie in a temporary folder, which a restart may empty.
QString writeSnapshot(const Snapshot& snapshot, const QString& folder) {
    try {
        QDir().mkpath(folder);
        files::write(folder + "/origin", toStd(snapshot.title.simplified() + '\n' + snapshot.path));
        if (snapshot.path.isEmpty()) {
            writeCompanions(copyIn(folder), assetFilesOf(snapshot.game, snapshot.assetFolder));
        }
        writeWalkthroughs(copyIn(folder), *snapshot.walkthroughs, readWalkthroughs(copyIn(folder)));
        files::write(copyIn(folder), format::writeProject(snapshot.game));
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
    connect(&document.undoStack(), &QUndoStack::cleanChanged, this, &Recovery::follow);
    connect(&writing_, &QFutureWatcherBase::finished, this, [this] {
        if (const QString reason = writing_.result(); !reason.isEmpty()) {
            Q_EMIT failed(reason);
            return;
        }
        for (const QString& folder : std::exchange(superseded_, {})) {
            discard({folder});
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
    if (writing_.isRunning()) {
        delay_.start(recoveryDelay / 4);
        return;
    }
    if (!lock_.isLocked()) {
        QDir().mkpath(privateFolder("recovery"));
        lock_.tryLock();
    }
    // A pool of its own, so that it never waits behind a search or an export.
    static QThreadPool pool;
    const Project& project = document_.project();
    writing_.setFuture(QtConcurrent::run(
        &pool, writeSnapshot,
        Snapshot{project.game(), project.walkthroughs(), document_.title(), document_.path(), document_.folder()},
        folder_));
}

void Recovery::clear() {
    delay_.stop();
    writing_.waitForFinished();
    if (lock_.isLocked()) {
        QDir(folder_).removeRecursively();
        lock_.unlock();
    }
}

std::vector<Recovery::Leftover> Recovery::leftovers() {
    std::vector<Leftover> found;
    for (const QFileInfo& entry : QDir(privateFolder("recovery")).entryInfoList(QDir::Dirs | QDir::NoDotAndDotDot)) {
        QLockFile lock(entry.filePath() + ".lock");
        lock.setStaleLockTime(0);
        QFile origin(entry.filePath() + "/origin");
        if (const QFileInfo copy(copyIn(entry.filePath()));
            copy.exists() && lock.tryLock() && origin.open(QIODevice::ReadOnly)) {
            const QString lines = QString::fromUtf8(origin.readAll());
            found.push_back({entry.filePath(), lines.section('\n', 0, 0), lines.section('\n', 1), copy.lastModified()});
        }
    }
    std::sort(found.begin(), found.end(), [](const Leftover& a, const Leftover& b) { return a.written > b.written; });
    return found;
}

void Recovery::restore(const Leftover& leftover) {
    const model::Game game = files::readProject(copyIn(leftover.folder));
    const Walkthroughs walkthroughs = readWalkthroughs(copyIn(leftover.folder));
    try {
        document_.open(leftover.path);
    } catch (const InputError&) {
        // Never saved, or since moved or damaged.
        document_.start(
            {game, assetFilesOf(game, leftover.path.isEmpty() ? leftover.folder : QFileInfo(leftover.path).path())});
    }
    document_.edit(tr("Recover"), [&](Edit& edit) {
        edit.become(game);
        edit.setWalkthroughs(walkthroughs);
    });
    if (!document_.isModified()) {
        document_.undoStack().resetClean();
    }
    superseded_ << leftover.folder;
    startWriting();
}

void Recovery::discard(const Leftover& leftover) {
    QDir(leftover.folder).removeRecursively();
}

} // namespace wend
