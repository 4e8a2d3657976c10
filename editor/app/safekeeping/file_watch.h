#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

namespace wend {

/// Notices when something else changes the open project's file, or has it open too.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Joins what the file holds now with the unsaved edits, as a step that can be undone. Gives the number of
    /// conflicts. Throws InputError.
    std::size_t mergeFromDisk();

Q_SIGNALS:
    void reloaded();
    /// The file has changed under unsaved edits.
    void diverged();
    /// The file is gone or broken. The project now counts as unsaved.
    void lost(const QString& reason);
    void isOpenElsewhere();

private:
    void noteStored();
    void lockProject();
    void watchFiles();
    void look();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    std::unique_ptr<QLockFile> lock_;
    /// The file as it was last read or written here.
    model::Game base_;
    std::pair<QDateTime, qint64> stamp_;
};

} // namespace wend
