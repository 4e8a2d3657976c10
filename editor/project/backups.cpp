#include "editor/project/backups.h"

#include "editor/project/private_folder.h"
#include "editor/project/templates.h"
#include "player/support/files/files.h"

#include <QScopeGuard>

#include <algorithm>
#include <mutex>
#include <set>

namespace wend {
namespace {

constexpr std::size_t newestKept = 10;
constexpr std::size_t daysKept = 30;
constexpr auto backupStamp = "yyyy-MM-dd HH.mm.ss.zzz";

std::mutex backupMutex;

// A backup is STAMP.wend.json, which is written last, with STAMP.files/ and perhaps STAMP.pinned beside it.
QString sidecarFolderOf(const QString& backupFile) {
    return backupFile.chopped(files::projectSuffix.size()) + ".files";
}

QString pinOf(const QString& backupFile) {
    return backupFile.chopped(files::projectSuffix.size()) + ".pinned";
}

void removeOldBackups(const QString& projectFile) {
    const std::vector<Backup> backups = backupsOf(projectFile);
    std::set<QDate> days;
    for (std::size_t i = 0; i < backups.size(); ++i) {
        const Backup& backup = backups[i];
        const bool endsItsDay = days.insert(backup.made.date()).second;
        const bool isKept = i < newestKept || (days.size() <= daysKept && (endsItsDay || backup.isPinned));
        if (!isKept) {
            QFile::remove(backup.file);
            QFile::remove(pinOf(backup.file));
            QDir(sidecarFolderOf(backup.file)).removeRecursively();
        }
    }
}

/// Gives the file of the backup that has these contents.
QString addBackup(const QString& projectFile, std::string_view bytes, const Sidecars& sidecars, QDateTime now) {
    if (const std::vector<Backup> known = backupsOf(projectFile); !known.empty()) {
        const Backup& newest = known.front();
        if (files::read(newest.file) == bytes && newest.sidecars() == sidecars) {
            return newest.file;
        }
        // Two may be made in one millisecond, and clocks go back in autumn.
        if (now <= newest.made && now.addDays(1) > newest.made) {
            now = newest.made.addMSecs(1);
        }
    }
    const QDir folder(
        privateFolder("backups/" + files::projectName(projectFile).left(60) + '-' + tokenOf(projectFile)));
    folder.mkpath(".");
    QString file = folder.filePath(now.toString(backupStamp) + files::projectSuffix);
    auto removeHalf = qScopeGuard([&] { QDir(sidecarFolderOf(file)).removeRecursively(); });
    writeCompanions(sidecarFolderOf(file), sidecars);
    files::write(file, bytes);
    removeHalf.dismiss();
    return file;
}

} // namespace

Sidecars Backup::sidecars() const {
    return readSidecars(sidecarFolderOf(file));
}

std::vector<Backup> backupsOf(const QString& projectFile) {
    std::vector<Backup> backups;
    // A project that was opened through a link of another name has a folder under that name too.
    const QDir root(privateFolder("backups"));
    for (const QString& name : root.entryList({"*-" + tokenOf(projectFile)}, QDir::Dirs | QDir::Hidden)) {
        const QDir folder(root.filePath(name));
        for (const QString& entry : files::projectsIn(folder.path())) {
            const QString file = folder.filePath(entry);
            if (const QDateTime made = QDateTime::fromString(files::projectName(file), backupStamp); made.isValid()) {
                backups.push_back({file, made, QFile::exists(pinOf(file))});
            }
        }
    }
    std::sort(backups.begin(), backups.end(), [](const Backup& a, const Backup& b) { return a.made > b.made; });
    return backups;
}

void makeBackup(const QString& projectFile, std::string_view bytes, const Sidecars& sidecars, const QDateTime& now) {
    const std::scoped_lock lock(backupMutex);
    addBackup(projectFile, bytes, sidecars, now);
    removeOldBackups(projectFile);
}

void makePinnedBackup(const QString& projectFile) {
    const std::string bytes = QFile::exists(projectFile) ? files::read(projectFile) : std::string();
    const Sidecars sidecars = readSidecars(QFileInfo(projectFile).path());
    const std::scoped_lock lock(backupMutex);
    files::write(pinOf(addBackup(projectFile, bytes, sidecars, QDateTime::currentDateTime())), {});
}

} // namespace wend
