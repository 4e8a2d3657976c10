#include "editor/project/backups.h"

#include "editor/project/private_folder.h"
#include "player/support/files/files.h"

#include <set>

namespace wend {
namespace {

constexpr std::size_t newestKept = 10;
constexpr std::size_t daysKept = 30;
constexpr auto backupStamp = "yyyy-MM-dd HH.mm.ss.zzz";

QDir backupFolder(const QString& projectFile) {
    return privateFolder("backups/" + files::projectName(projectFile).left(60) + '-' + tokenOf(projectFile));
}

} // namespace

std::vector<Backup> backupsOf(const QString& projectFile) {
    std::vector<Backup> backups;
    for (const QFileInfo& file :
         backupFolder(projectFile)
             .entryInfoList({'*' + files::projectSuffix}, QDir::Files, QDir::Name | QDir::Reversed)) {
        if (const QDateTime made = QDateTime::fromString(files::projectName(file.filePath()), backupStamp);
            made.isValid()) {
            backups.push_back({file.filePath(), made});
        }
    }
    return backups;
}

void makeBackup(const QString& projectFile, const QDateTime& now) {
    const std::string contents = files::read(projectFile);
    if (const std::vector<Backup> known = backupsOf(projectFile);
        !known.empty() && files::read(known.front().file) == contents) {
        return;
    }
    const QDir folder = backupFolder(projectFile);
    folder.mkpath(".");
    files::write(folder.filePath(now.toString(backupStamp) + files::projectSuffix), contents);
    const std::vector<Backup> backups = backupsOf(projectFile);
    std::set<QDate> days;
    for (std::size_t i = 0; i < backups.size(); ++i) {
        const bool endsItsDay = days.insert(backups[i].made.date()).second && days.size() <= daysKept;
        if (i >= newestKept && !endsItsDay) {
            QFile::remove(backups[i].file);
        }
    }
}

} // namespace wend
