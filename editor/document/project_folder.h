#pragma once

#include "editor/document/edits/project.h"
#include "editor/project/file_transaction.h"
#include "editor/project/sidecars.h"
#include "editor/project/templates.h"

#include <QTemporaryDir>

#include <cstdint>
#include <functional>
#include <memory>

namespace wend {

/// A project file as it was once read or written.
class FileVersion {
public:
    /// The bytes of a larger file are not kept in memory.
    static constexpr std::size_t mostBytesKept = 8 << 20;

    FileVersion() = default;
    /// Reads a game from the bytes of a file. Throws InputError.
    FileVersion(const QString& file, std::string bytes);
    /// Of a game that has been written as these bytes.
    FileVersion(model::Game written, std::string_view bytes);

    bool matches(std::string_view bytes) const;
    /// Those that were not kept are read from `file` if it still has them, and else made from the game.
    std::string bytes(const QString& file) const;

    model::Game game;

private:
    void remember(std::string_view bytes);

    std::string kept_;
    std::size_t size_ = 0;
    std::size_t hash_ = 0;
};

/// What the unsaved edits are edits to: the files as the open project last took account of them. It tells the
/// author's changes from those that were made on disk. Both parts are shared and never changed.
struct Base {
    std::shared_ptr<const FileVersion> file = std::make_shared<FileVersion>();
    std::shared_ptr<const Sidecars> sidecars = std::make_shared<Sidecars>();
};

/// How the project's file stands to its base.
enum class FileState : std::uint8_t { Unchanged, Changed, Missing, Unreadable };

/// What a save does about a file that is Changed or Unreadable. Overwriting keeps a backup of it.
enum class IfChanged : std::uint8_t { Refuse, Overwrite };

/// Where the open project lies on disk, with its sidecars, pictures and sounds. Whatever fails throws InputError, and
/// has then changed nothing.
class ProjectFolder {
public:
    ProjectFolder() = default;
    /// Of a project that has a file, which is read.
    explicit ProjectFolder(const QString& file);
    /// The same with a base from earlier. Nothing is read.
    ProjectFolder(QString file, Base base) : file_(std::move(file)), base_(std::move(base)) {}
    /// A temporary one, for a project that has not been saved yet.
    explicit ProjectFolder(const CompanionFiles& companions);

    /// Empty until the project is first saved.
    const QString& file() const { return file_; }
    QString path() const;
    /// Whether a file would lie in the same folder as the project's, and so share its sidecars.
    bool isHomeOf(const QString& file) const;

    const Base& base() const { return base_; }
    void setBaseFile(std::shared_ptr<const FileVersion> version) { base_.file = std::move(version); }
    /// A file that is only laid out differently is unchanged.
    FileState fileState() const;
    std::shared_ptr<const FileVersion> readFile() const;
    /// Reads the sidecars, which become the base, and gives `ours` with what has been done to them on disk. While the
    /// project's file is missing none counts as deleted, since it is the whole project that has gone.
    Sidecars mergeSidecarsFromDisk(const Sidecars& ours);

    /// The paths of pictures and sounds that undo or redo could bring back into use.
    using FormerAssets = std::function<std::vector<std::string>()>;
    /// Writes all the files or none. Whatever it deletes, and any other project that it replaces, goes into a backup
    /// first. In another folder, pictures and sounds are copied along.
    void save(const Project& project, const QString& file, IfChanged ifChanged, const FormerAssets& formerAssets,
              const CopyProgress& progress = {});

    /// Copies a file into the folder if it lies elsewhere, and gives its path from there.
    std::string adoptAsset(const QString& file, const QString& subfolder) const;
    /// The same, once it is known to be a picture that a game can show.
    std::string adoptPicture(const QString& file) const;

private:
    std::vector<SidecarChange> sidecarChangesAtHome(const Sidecars& ours) const;
    void copyAssets(FileTransaction& transaction, const QString& target, const std::vector<std::string>& named,
                    const CopyProgress& progress) const;

    QString file_;
    std::unique_ptr<QTemporaryDir> scratch_;
    Base base_;
};

} // namespace wend
