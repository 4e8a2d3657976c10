#include "editor/project/file_transaction.h"

#include "player/support/files/files.h"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDir>
#include <QLockFile>

namespace wend {
namespace {

constexpr auto journalName = ".wend-save";
constexpr auto journalLockName = ".wend-save.lock";
constexpr int journalLockWait = 10'000;

QByteArray digestOf(std::string_view contents) {
    return QCryptographicHash::hash(QByteArrayView(contents), QCryptographicHash::Sha256);
}

/// A link that leads nowhere is there too.
bool isThere(const QString& path) {
    const QFileInfo file(path);
    return file.exists() || file.isSymLink();
}

void removeIfThere(const QString& path) {
    if (isThere(path)) {
        files::remove(path);
    }
}

/// One file of a transaction: its place, and the hidden names beside it of the new version and of the old.
struct JournalEntry {
    QString place;
    QString staged;
    QString setAside;
    /// Of the new version; empty for a file that is to be removed.
    QByteArray digest;

    void stage(std::string_view contents) const {
        files::checkName(place);
        const QFileInfo old(place);
        if (old.exists() && (!old.isFile() || !old.isWritable())) {
            files::fail(place, "cannot be written: the file that is there is not writable");
        }
        try {
            files::write(staged, contents);
        } catch (const InputError& error) {
            // The hidden name would mean nothing to the author.
            const auto native = &QDir::toNativeSeparators;
            throw InputError(toStd(toQt(error.what()).replace(native(staged), native(place))));
        }
        if (old.exists()) {
            QFile::setPermissions(staged, old.permissions());
        }
    }

    void putInPlace() const {
        if (isThere(place)) {
            files::renameOver(place, setAside, place);
        }
        if (!digest.isEmpty()) {
            files::renameOver(staged, place, place);
        }
    }
};

/// All that is needed to take a transaction back. The last of its files is the main one.
class Journal {
public:
    explicit Journal(const QString& folder) : folder_(folder) {}

    void add(const QString& path, const QByteArray& digest) {
        paths_ << path;
        digests_ << digest;
        for (QString above = QFileInfo(path).path(); !folder_.exists(above) && above != u".";
             above = QFileInfo(above).path()) {
            newFolders_ << above;
        }
    }

    qsizetype mainIndex() const { return paths_.size() - 1; }

    JournalEntry entry(qsizetype index) const {
        QFileInfo place(folder_.filePath(paths_[index]));
        // A link is written through, but it is the link that is removed.
        if (place.isSymLink() && !digests_[index].isEmpty()) {
            place.setFile(place.symLinkTarget());
        }
        const QString hidden = place.dir().filePath(QString("%1-%2").arg(journalName).arg(index));
        return {place.filePath(), hidden + ".new", hidden + ".old", digests_[index]};
    }

    /// Writes the journal, and makes the subfolders.
    void begin() const {
        QByteArray bytes;
        QDataStream stream(&bytes, QIODevice::WriteOnly);
        stream.setVersion(QDataStream::Qt_6_0);
        stream << paths_ << digests_ << newFolders_;
        files::write(folder_.filePath(journalName), bytes.toStdString());
        for (const QString& name : newFolders_) {
            files::makeFolder(folder_.filePath(name));
        }
    }

    /// Does what the journal in the folder still calls for, and removes it. It may be killed and run again.
    static void settle(const QString& folder) {
        Journal journal(folder);
        if (!journal.folder_.exists(journalName)) {
            return;
        }
        if (journal.load()) {
            journal.rollBackUnlessCommitted();
            journal.clearAway();
        }
        removeIfThere(journal.folder_.filePath(journalName));
    }

private:
    /// A folder may come from a stranger, so a journal that names anything outside it is ignored.
    bool load() {
        QDataStream stream(QByteArray::fromStdString(files::read(folder_.filePath(journalName))));
        stream.setVersion(QDataStream::Qt_6_0);
        stream >> paths_ >> digests_ >> newFolders_;
        for (const QString& path : paths_ + newFolders_) {
            if (QDir::isAbsolutePath(path) || QDir::fromNativeSeparators(path).split('/').contains("..")) {
                return false;
            }
        }
        return stream.status() == QDataStream::Ok && !paths_.isEmpty() && paths_.size() == digests_.size();
    }

    bool isInFolder(const QString& path) const {
        const QString way = QDir(folder_.canonicalPath()).relativeFilePath(QFileInfo(path).canonicalFilePath());
        // The way to another drive is absolute.
        return !way.startsWith("../") && QDir::isRelativePath(way);
    }

    void rollBackUnlessCommitted() const {
        // The main file is staged last and renamed last. So without it either nothing has been renamed, or all.
        if (!isThere(entry(mainIndex()).staged)) {
            return;
        }
        for (qsizetype index = mainIndex() - 1; index >= 0; --index) {
            const JournalEntry file = entry(index);
            const bool wasPutInPlace =
                !file.digest.isEmpty() && !isThere(file.staged) && QFileInfo(file.place).isFile();
            const bool mayTouch = isThere(file.setAside) || isInFolder(file.place);
            if (wasPutInPlace && mayTouch && digestOf(files::read(file.place)) == file.digest) {
                files::renameOver(file.place, file.staged, file.place);
            }
            if (isThere(file.setAside) && !isThere(file.place)) {
                files::renameOver(file.setAside, file.place, file.place);
            }
        }
    }

    void clearAway() const {
        // The main file first, which tells a later run that there is nothing to roll back.
        for (qsizetype index = mainIndex(); index >= 0; --index) {
            removeIfThere(entry(index).staged);
            removeIfThere(entry(index).setAside);
        }
        for (const QString& name : newFolders_) {
            // This leaves a folder that is not empty.
            folder_.rmdir(name);
        }
    }

    QDir folder_;
    QStringList paths_;
    QByteArrayList digests_;
    QStringList newFolders_;
};

/// Keeps a reader from rolling back a transaction that is still running.
class JournalLock {
public:
    explicit JournalLock(const QString& folder) : lock_(QDir(folder).filePath(journalLockName)) {
        // Where no lock can be written no journal can, and that failure gives the better reason.
        if (!lock_.tryLock(journalLockWait) && lock_.error() == QLockFile::LockFailedError) {
            files::fail(folder, "another program is saving in this folder");
        }
    }

private:
    QLockFile lock_;
};

/// What a failure leaves undone stays in the journal, for the next reader.
bool tryToSettle(const QString& folder) {
    try {
        Journal::settle(folder);
        return true;
    } catch (const InputError&) {
        return false;
    }
}

} // namespace

std::string FileTransaction::NewFile::read() const {
    return sourceFile.isEmpty() ? contents : files::read(sourceFile);
}

void FileTransaction::write(const QString& path, std::string contents) {
    written_.push_back({path, std::move(contents), {}});
}

void FileTransaction::copy(const QString& path, const QString& sourceFile) {
    written_.push_back({path, {}, sourceFile});
}

void FileTransaction::remove(const QString& path) {
    removed_.push_back(path);
}

void FileTransaction::commit(const QString& mainPath, std::string_view mainContents,
                             const CopyProgress& progress) const {
    settleInterruptedTransaction(folder_);
    if (written_.empty() && removed_.empty()) {
        files::write(QDir(folder_).filePath(mainPath), mainContents);
        return;
    }
    // Each is read twice, for its digest and to be written, so that only one is ever in memory.
    auto read = [&, done = 0.0](const NewFile& file) mutable {
        if (progress && !file.sourceFile.isEmpty()) {
            progress(done / static_cast<double>(2 * written_.size()));
        }
        ++done;
        return file.read();
    };
    const JournalLock lock(folder_);
    Journal journal(folder_);
    // Removals first: where case does not count, a file that is renamed to another case is in its own way.
    for (const QString& path : removed_) {
        journal.add(path, {});
    }
    for (const NewFile& file : written_) {
        journal.add(file.path, digestOf(read(file)));
    }
    // The main file is never taken back, so its digest only has to say that it is written.
    journal.add(mainPath, digestOf({}));
    const JournalEntry main = journal.entry(journal.mainIndex());
    try {
        journal.begin();
        qsizetype index = std::ssize(removed_);
        for (const NewFile& file : written_) {
            journal.entry(index++).stage(read(file));
        }
        main.stage(mainContents);
        for (index = 0; index < journal.mainIndex(); ++index) {
            journal.entry(index).putInPlace();
        }
        files::renameOver(main.staged, main.place, main.place);
    } catch (const InputError&) {
        tryToSettle(folder_);
        throw;
    }
    tryToSettle(folder_);
}

void settleInterruptedTransaction(const QString& folder) {
    if (QDir(folder).exists(journalName) || QDir(folder).exists(journalLockName)) {
        const JournalLock lock(folder);
        Journal::settle(folder);
    }
}

} // namespace wend
