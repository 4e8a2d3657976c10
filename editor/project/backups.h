#pragma once

#include <QDateTime>

#include <vector>

/// Dated copies of a project file, kept outside its folder.
namespace wend {

struct Backup {
    QString file;
    QDateTime made;
};

/// Newest first.
std::vector<Backup> backupsOf(const QString& projectFile);

/// Copies the file unless the newest backup is the same. Keeps the ten newest, and the last of each of the thirty
/// latest days that have one. Throws InputError.
void makeBackup(const QString& projectFile, const QDateTime& now = QDateTime::currentDateTime());

} // namespace wend
