#pragma once

#include "editor/document/document.h"

#include <QDateTime>
#include <QFileSystemWatcher>
#include <QLockFile>
#include <QTimer>

#include <memory>
#include <optional>
#include <utility>

namespace wend {

/// Notices when something else changes the open project's files, or has it open too. Sidecars are taken in at once,
/// and so is the project's file while there are no unsaved edits.
class FileWatch : public QObject {
    Q_OBJECT

public:
    explicit FileWatch(Document& document);

    /// Looks at the disk without waiting to be told of a change.
    void lookNow();

Q_SIGNALS:
    void reloaded();
    /// The file has changed under unsaved edits.
    void diverged();
    /// The file is gone or broken. The project now counts as unsaved.
    void lost(const QString& reason);
    /// The file was touched, and is what the edits were made to.
    void foundUnchanged();
    /// The project has a new file.
    void lockTried(bool isOpenElsewhere);

private:
    void lockProject();
    void watchFiles();
    void look();
    void followFile();

    Document& document_;
    QFileSystemWatcher watcher_;
    QTimer settling_;
    std::unique_ptr<QLockFile> lock_;
    /// The file's time and size at the last look. They save reading it whenever a neighbour changes.
    std::optional<std::pair<QDateTime, qint64>> stamp_;
};

} // namespace wend
