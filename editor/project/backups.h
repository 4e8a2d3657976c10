#pragma once

#include "editor/project/sidecars.h"

#include <QDateTime>

#include <string_view>
#include <vector>

/// Dated copies of a project's file and its sidecars, kept outside its folder. Any thread may call these.
namespace wend {

struct Backup {
    QString file;
    QDateTime made;
    /// It holds something that Wend then deleted or wrote over, so later saves do not push it out.
    bool isPinned = false;

    /// None for a backup that is only a project file. Throws InputError.
    Sidecars sidecars() const;
};

/// Newest first.
std::vector<Backup> backupsOf(const QString& projectFile);

/// Adds a backup with these contents, unless the newest has them. Keeps the ten newest, and the last of each of the
/// thirty latest days that have one. Throws InputError.
void makeBackup(const QString& projectFile, std::string_view bytes, const Sidecars& sidecars,
                const QDateTime& now = QDateTime::currentDateTime());

/// Backs up what is on disk now, before some of it is destroyed. The backup stays as long as its day is among the
/// thirty. Throws InputError.
void makePinnedBackup(const QString& projectFile);

} // namespace wend
