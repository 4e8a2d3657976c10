#include "editor/app/safekeeping/recovery_copy.h"

#include "editor/analysis/lint/check.h"
#include "editor/project/backups.h"
#include "editor/project/file_transaction.h"
#include "player/support/files/files.h"
#include "runtime/format/project_format.h"

#include <QDir>

namespace wend {
namespace {

constexpr auto copiedGame = "game.wend.json";
constexpr auto copiedBase = "base/game.wend.json";

void mirrorSidecars(FileTransaction& transaction, const QString& folder, const QString& prefix,
                    const Sidecars& wanted) {
    for (const SidecarChange& change : sidecarChanges(readSidecars(folder + '/' + prefix), wanted)) {
        if (change.after) {
            transaction.write(prefix + change.path, *change.after);
        } else {
            transaction.remove(prefix + change.path);
        }
    }
}

/// One at a time, and only those that no earlier copy has brought.
void copyNewAssets(const UnsavedWork& work, const QString& folder) {
    for (const AssetUse& use : assetsOf(work.project.game)) {
        const QString source = files::findAsset(work.folder, use.path);
        if (!source.isEmpty() && !QDir(folder).exists(toQt(use.path))) {
            writeCompanions(folder, {{toQt(use.path), files::read(source)}});
        }
    }
}

/// An empty version if it cannot be read. A merge from that keeps all that either side has.
std::shared_ptr<const FileVersion> versionOrEmpty(const QString& file) {
    try {
        return ProjectFolder(file, {}).readFile();
    } catch (const InputError&) {
        return std::make_shared<FileVersion>();
    }
}

/// For a copy that records no base, as those of the first release do not. What is in doubt is left out of the base,
/// so that both versions of it are kept.
Base inferBase(const QString& file, const Sidecars& copied, const QDateTime& written) {
    const auto isOlderThanCopy = [&](const QString& path) { return QFileInfo(path).lastModified() <= written; };
    // A backup was made each time that the file was read or written.
    std::optional<QString> source;
    if (isOlderThanCopy(file)) {
        source = file;
    }
    for (const Backup& backup : backupsOf(file)) {
        if (backup.made <= written) {
            source = backup.file;
            break;
        }
    }
    const QDir folder = QFileInfo(file).dir();
    Sidecars sidecars = readSidecars(folder.path());
    std::erase_if(sidecars, [&](const auto& sidecar) {
        return !copied.contains(sidecar.first) || !isOlderThanCopy(folder.filePath(sidecar.first));
    });
    Base base;
    if (source) {
        base.file = versionOrEmpty(*source);
    }
    base.sidecars = std::make_shared<Sidecars>(std::move(sidecars));
    return base;
}

} // namespace

void writeRecoveryCopy(const QString& folder, const UnsavedWork& work) {
    QDir().mkpath(folder);
    FileTransaction transaction(folder);
    const auto update = [&](const QString& name, const std::string& contents) {
        if (const QString file = folder + '/' + name; !QFile::exists(file) || files::read(file) != contents) {
            transaction.write(name, contents);
        }
    };
    mirrorSidecars(transaction, folder, {}, *work.project.sidecars);
    update("origin", toStd(work.title.simplified() + '\n' + work.path));
    if (work.path.isEmpty()) {
        // They lie in a temporary folder, which a restart may empty.
        copyNewAssets(work, folder);
    } else {
        update(copiedBase, work.base.file->bytes(work.path));
        mirrorSidecars(transaction, folder, "base/", *work.base.sidecars);
    }
    transaction.commit(copiedGame, format::writeProject(work.project.game));
}

std::optional<RecoveryCopy> RecoveryCopy::in(const QString& folder) {
    const QFileInfo game(folder + '/' + copiedGame);
    try {
        settleInterruptedTransaction(folder);
        const QString origin = toQt(files::read(folder + "/origin"));
        if (game.exists()) {
            return RecoveryCopy{folder, origin.section('\n', 0, 0), origin.section('\n', 1), game.lastModified()};
        }
    } catch (const InputError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

void RecoveryCopy::openIn(Document& document) const {
    const Snapshot unsaved{files::readProject(folder + '/' + copiedGame),
                           std::make_shared<Sidecars>(readSidecars(folder))};
    if (path.isEmpty()) {
        CompanionFiles companions = assetFilesOf(unsaved.game, folder);
        companions.insert(unsaved.sidecars->begin(), unsaved.sidecars->end());
        document.start({unsaved.game, companions});
        document.undoStack().resetClean();
        return;
    }
    const QString file = files::followLink(path);
    if (!QFile::exists(folder + '/' + copiedBase)) {
        document.resume(file, inferBase(file, *unsaved.sidecars, written), unsaved);
        return;
    }
    const Base base{versionOrEmpty(folder + '/' + copiedBase),
                    std::make_shared<Sidecars>(readSidecars(folder + "/base"))};
    document.resume(file, base, unsaved);
}

} // namespace wend
