#pragma once

#include "editor/document/document.h"

#include <QDateTime>

#include <optional>

/// A recovery copy on disk. It is a project's folder with two additions: the file `origin`, which has the title and
/// the path of the project, and the folder `base`, which has what the edits were made to.
namespace wend {

/// What goes into one.
struct UnsavedWork {
    Snapshot project;
    Base base;
    QString title;
    /// Empty for a project that was never saved.
    QString path;
    /// Where its pictures and sounds lie.
    QString folder;
};

/// Leaves the old copy or the new one, whole. Any thread may call it. Throws InputError.
void writeRecoveryCopy(const QString& folder, const UnsavedWork& work);

struct RecoveryCopy {
    QString folder;
    QString title;
    /// Empty for a project that was never saved.
    QString path;
    QDateTime written;

    /// Nothing if the folder holds none.
    static std::optional<RecoveryCopy> in(const QString& folder);

    /// Opens it as unsaved edits to its project, merged with what has been done to that since. Throws InputError.
    void openIn(Document& document) const;
};

} // namespace wend
