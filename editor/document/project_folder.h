#pragma once

#include "editor/document/project.h"
#include "editor/project/templates.h"

#include <QTemporaryDir>

namespace wend {

/// Where the open project lies on disk, with its walkthroughs, pictures and sounds. Whatever fails throws InputError.
class ProjectFolder {
public:
    ProjectFolder() = default;
    /// Of a project that has a file.
    explicit ProjectFolder(const QString& file);
    /// A temporary one, for a project that has not been saved yet.
    explicit ProjectFolder(const CompanionFiles& companions);

    /// Empty until the project is first saved.
    const QString& file() const { return file_; }
    QString path() const;
    /// As they were when last read or written.
    const Walkthroughs& walkthroughs() const { return walkthroughs_; }

    /// Reads the walkthroughs again, and gives `ours` with what has been done to the files meanwhile. One that was
    /// changed on both sides is kept twice.
    Walkthroughs mergeWalkthroughs(Walkthroughs ours);
    /// The project's file is written last. In another folder, pictures and sounds are copied along.
    void save(const Project& project, const QString& file);

    /// Copies a file into the folder if it lies elsewhere, and gives its path from there.
    std::string adoptAsset(const QString& file, const QString& subfolder) const;
    /// The same, once it is known to be a picture that a game can show.
    std::string adoptPicture(const QString& file) const;

private:
    void moveTo(const Project& project, const QFileInfo& file) const;

    QString file_;
    std::unique_ptr<QTemporaryDir> scratch_;
    Walkthroughs walkthroughs_;
};

} // namespace wend
