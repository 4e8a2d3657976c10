#include "editor/document/project_folder.h"

#include "editor/analysis/lint/assets.h"
#include "editor/analysis/lint/check.h"
#include "editor/project/backups.h"
#include "player/support/files/files.h"
#include "player/support/pictures/pictures.h"
#include "runtime/format/project_format.h"

#include <QDir>
#include <QRegularExpression>

#include <set>

namespace wend {
namespace {

bool isSameFile(const QString& one, const QString& other) {
    const QString canonical = QFileInfo(one).canonicalFilePath();
    return !canonical.isEmpty() && canonical == QFileInfo(other).canonicalFilePath();
}

/// What makes the sidecars in a strange folder the same as ours. They may be replaced only together with the one
/// project that they belong to.
std::vector<SidecarChange> sidecarChangesElsewhere(const Sidecars& ours, const QFileInfo& file) {
    std::vector<SidecarChange> changes = sidecarChanges(readSidecars(file.path()), ours);
    const bool replacesTheirOwner = file.exists() && files::projectsIn(file.path()).size() <= 1;
    for (const SidecarChange& change : changes) {
        if (change.before && !replacesTheirOwner) {
            files::fail(file.dir().filePath(change.path), "this belongs to another project; choose another folder");
        }
    }
    return changes;
}

void backUpBeforeSaving(const QString& file) {
    try {
        makePinnedBackup(file);
    } catch (const InputError& error) {
        files::fail(file, "this save would delete or replace a file, and no backup of that can be made. " +
                              toQt(error.what()));
    }
}

} // namespace

FileVersion::FileVersion(const QString& file, std::string bytes) {
    remember(bytes);
    game = files::parseProject(file, std::move(bytes));
}

FileVersion::FileVersion(model::Game written, std::string_view bytes) : game(std::move(written)) {
    remember(bytes);
}

void FileVersion::remember(std::string_view bytes) {
    size_ = bytes.size();
    if (size_ <= mostBytesKept) {
        kept_ = bytes;
    } else {
        hash_ = std::hash<std::string_view>()(bytes);
    }
}

bool FileVersion::matches(std::string_view bytes) const {
    return size_ <= mostBytesKept ? bytes == kept_
                                  : bytes.size() == size_ && std::hash<std::string_view>()(bytes) == hash_;
}

std::string FileVersion::bytes(const QString& file) const {
    if (size_ <= mostBytesKept) {
        return kept_;
    }
    try {
        std::string onDisk = files::read(file);
        return matches(onDisk) ? std::move(onDisk) : format::writeProject(game);
    } catch (const InputError&) {
        return format::writeProject(game);
    }
}

ProjectFolder::ProjectFolder(const QString& file) : file_(file) {
    base_.file = readFile();
    base_.sidecars = std::make_shared<Sidecars>(readSidecars(path()));
}

ProjectFolder::ProjectFolder(const CompanionFiles& companions) : scratch_(std::make_unique<QTemporaryDir>()) {
    if (!scratch_->isValid()) {
        files::fail(QDir::tempPath(), "a temporary folder cannot be made here: " + scratch_->errorString());
    }
    writeCompanions(path(), companions);
    base_.sidecars = std::make_shared<Sidecars>(readSidecars(path()));
}

QString ProjectFolder::path() const {
    if (!file_.isEmpty()) {
        return QFileInfo(file_).absolutePath();
    }
    return scratch_ ? scratch_->path() : QString();
}

bool ProjectFolder::isHomeOf(const QString& file) const {
    return !file_.isEmpty() && isSameFile(path(), QFileInfo(file).absolutePath());
}

FileState ProjectFolder::fileState() const {
    if (!QFile::exists(file_)) {
        return FileState::Missing;
    }
    try {
        std::string bytes = files::read(file_);
        if (base_.file->matches(bytes)) {
            return FileState::Unchanged;
        }
        const model::Game game = format::readProject(std::move(bytes));
        const bool isSame = format::writeProject(game) == format::writeProject(base_.file->game);
        return isSame ? FileState::Unchanged : FileState::Changed;
    } catch (const InputError&) {
        return FileState::Unreadable;
    }
}

std::shared_ptr<const FileVersion> ProjectFolder::readFile() const {
    return std::make_shared<FileVersion>(file_, files::read(file_));
}

Sidecars ProjectFolder::mergeSidecarsFromDisk(const Sidecars& ours) {
    Sidecars theirs = readSidecars(path());
    if (!QFile::exists(file_)) {
        theirs.insert(base_.sidecars->begin(), base_.sidecars->end());
    }
    Sidecars merged = mergeSidecars(*base_.sidecars, ours, theirs);
    if (theirs != *base_.sidecars) {
        base_.sidecars = std::make_shared<Sidecars>(std::move(theirs));
    }
    return merged;
}

std::vector<SidecarChange> ProjectFolder::sidecarChangesAtHome(const Sidecars& ours) const {
    std::vector<SidecarChange> changes = sidecarChanges(readSidecars(path()), ours);
    for (const SidecarChange& change : changes) {
        if (change.before && change.before != sidecarText(*base_.sidecars, change.path)) {
            files::fail(QDir(path()).filePath(change.path), "another program is changing this; save again");
        }
    }
    return changes;
}

void ProjectFolder::copyAssets(FileTransaction& transaction, const QString& target,
                               const std::vector<std::string>& named, const CopyProgress& progress) const {
    std::set<QString> needed;
    for (const std::string& asset : named) {
        needed.insert(files::matchPath(toQt(asset), path()));
    }
    // Those that wait unused where the editor puts them belong to the project too.
    std::set<QString> all = needed;
    for (const QString subfolder : {"pictures", "sounds"}) {
        const QString spelt = files::matchPath(subfolder, path());
        for (const QString& name : assetFilesIn(QDir(path()).filePath(spelt), picturePatterns() + soundPatterns())) {
            all.insert(spelt + '/' + name);
        }
    }
    for (const QString& asset : all) {
        const QString source = files::findAsset(path(), toStd(asset));
        const QString there = QDir(target).filePath(asset);
        if (source.isEmpty()) {
            continue;
        }
        if (!QFile::exists(there)) {
            transaction.copy(asset, source);
            continue;
        }
        if (progress) {
            progress(0);
        }
        if (needed.contains(asset) && files::read(there) != files::read(source)) {
            files::fail(there, "a different file of this name is there already; choose another folder");
        }
    }
}

void ProjectFolder::save(const Project& project, const QString& file, IfChanged ifChanged,
                         const FormerAssets& formerAssets, const CopyProgress& progress) {
    const QFileInfo target(QFileInfo(file).absoluteFilePath());
    bool destroysSomething = target.exists();
    if (isSameFile(file, file_)) {
        destroysSomething = fileState() != FileState::Unchanged;
        if (destroysSomething && ifChanged == IfChanged::Refuse) {
            files::fail(file, "another program has changed this file");
        }
    }
    FileTransaction transaction(target.path());
    std::vector<SidecarChange> changes;
    if (isHomeOf(file)) {
        changes = sidecarChangesAtHome(*project.sidecars());
    } else {
        changes = sidecarChangesElsewhere(*project.sidecars(), target);
        std::vector<std::string> assets = formerAssets();
        for (AssetUse& use : assetsOf(project.game())) {
            assets.push_back(std::move(use.path));
        }
        copyAssets(transaction, target.path(), assets, progress);
    }
    for (const SidecarChange& change : changes) {
        if (change.after) {
            transaction.write(change.path, *change.after);
        } else {
            transaction.remove(change.path);
            destroysSomething = true;
        }
    }
    if (destroysSomething) {
        backUpBeforeSaving(target.filePath());
    }
    const std::string bytes = format::writeProject(project.game());
    Base saved{std::make_shared<FileVersion>(project.game(), bytes), project.sidecars()};
    transaction.commit(target.fileName(), bytes, progress);
    base_ = std::move(saved);
    file_ = target.filePath();
}

std::string ProjectFolder::adoptPicture(const QString& file) const {
    pictures::check(file);
    return adoptAsset(file, "pictures");
}

std::string ProjectFolder::adoptAsset(const QString& file, const QString& subfolder) const {
    const QFileInfo source(file);
    const QDir home(path());
    std::string relative = toStd(home.relativeFilePath(source.absoluteFilePath()));
    if (!files::findAsset(path(), relative).isEmpty()) {
        return relative;
    }
    const std::string contents = files::read(file);
    const QString base = files::fitName(source.completeBaseName().replace(QRegularExpression(R"([\\:*?"<>|])"), "-"));
    for (int copy = 1;; ++copy) {
        const QString number = copy == 1 ? QString() : QString("-%1").arg(copy);
        // A name that differs only in case would be the same file on another system.
        const QString name =
            files::matchPath(files::matchPath(subfolder, path()) + '/' + base + number + '.' + source.suffix(), path());
        if (!home.exists(name) || files::read(home.filePath(name)) == contents) {
            writeCompanions(path(), {{name, contents}});
            return toStd(name);
        }
    }
}

} // namespace wend
