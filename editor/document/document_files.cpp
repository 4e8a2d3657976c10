// The half of Document that deals with the disk.

#include "editor/analysis/lint/check.h"
#include "editor/document/document.h"
#include "editor/document/edit_step.h"
#include "editor/project/backups.h"
#include "editor/project/merge.h"
#include "player/support/files/files.h"

#include <QFileInfo>

#include <utility>

namespace wend {

void Document::replace(model::Game game, ProjectFolder folder) {
    selection_.set({});
    draft_ = nullptr;
    folder_ = std::move(folder);
    announcedSidecars_ = folder_.base().sidecars;
    project_.setSidecars(announcedSidecars_);
    undoStack_.clear();
    // Clearing an empty stack leaves it marked as unsaved, as an import is.
    undoStack_.setClean();
    project_.reset(std::move(game));
    links_.forget();
    Q_EMIT replaced();
    Q_EMIT pathChanged();
}

void Document::start(const NewProject& project) {
    replace(project.game, ProjectFolder(project.companions));
}

void Document::open(const QString& path) {
    ProjectFolder folder(QFileInfo(files::findProject(path)).absoluteFilePath());
    model::Game game = folder.base().file->game;
    replace(std::move(game), std::move(folder));
    Q_EMIT baseChanged();
    Q_EMIT stored();
}

void Document::resume(const QString& file, const Base& base, const Snapshot& unsaved) {
    replace(base.file->game, ProjectFolder(file, base));
    edit(tr("Recover"), [&](Edit& edit) {
        edit.replaceGame(unsaved.game);
        edit.setSidecars(*unsaved.sidecars);
    });
    undoStack_.resetClean();
    if (folder_.fileState() == FileState::Changed) {
        mergeFromDisk();
    } else {
        takeInSidecars();
    }
}

void Document::saveAs(const QString& path, IfChanged ifChanged, const CopyProgress& progress) {
    const QString before = folder_.file();
    const QString file = files::followLink(path);
    if (folder_.isHomeOf(file)) {
        takeInSidecars();
    }
    folder_.save(project_, file, ifChanged, [this] { return formerAssets(); }, progress);
    undoStack_.setClean();
    if (folder_.file() != before) {
        Q_EMIT pathChanged();
    }
    Q_EMIT baseChanged();
    Q_EMIT stored();
}

std::vector<std::string> Document::formerAssets() const {
    std::vector<std::string> paths;
    const auto addAssetsOf = [&](RecordKey key, const model::Record& record) {
        if (!record) {
            return;
        }
        model::Game holder;
        if (const auto collection = project_.collectionOf(key)) {
            holder.records(*collection).push_back(record);
        } else {
            holder.header = std::static_pointer_cast<const model::Header>(record);
        }
        for (AssetUse& use : assetsOf(holder)) {
            paths.push_back(std::move(use.path));
        }
    };
    for (int index = 0; index < undoStack_.count(); ++index) {
        for (const Swap& swap : static_cast<const Step*>(undoStack_.command(index))->swaps()) {
            addAssetsOf(swap.key, swap.before);
            addAssetsOf(swap.key, swap.after);
        }
    }
    return paths;
}

bool Document::mergeSidecarsFromDisk() {
    const std::shared_ptr<const Sidecars> before = folder_.base().sidecars;
    Edit(project_).setSidecars(folder_.mergeSidecarsFromDisk(*project_.sidecars()));
    if (project_.sidecars() != announcedSidecars_) {
        announce({}, Cause::Edit, selection_.all());
    }
    return folder_.base().sidecars != before;
}

void Document::takeInSidecars() {
    if (!path().isEmpty() && mergeSidecarsFromDisk()) {
        Q_EMIT baseChanged();
    }
}

bool Document::takeInFile(const QString& label, std::shared_ptr<const FileVersion> version,
                          const std::function<void(Edit&)>& change) {
    const std::shared_ptr<const FileVersion> earlier = folder_.base().file;
    Edit edit(project_);
    change(edit);
    folder_.setBaseFile(std::move(version));
    if (edit.hasChanges()) {
        auto* step = new Step(*this, label, edit, nullptr, selection_.all());
        step->setEarlierBase(earlier);
        undoStack_.push(step);
        announce(edit.swaps(), Cause::Edit, selection_.all());
    }
    Q_EMIT baseChanged();
    return edit.hasChanges();
}

bool Document::reload() {
    const std::shared_ptr<const FileVersion> version = folder_.readFile();
    mergeSidecarsFromDisk();
    const bool hasChanged = takeInFile(tr("Reload"), version, [&](Edit& edit) {
        edit.replaceGame(version->game);
        edit.setSidecars(*folder_.base().sidecars);
    });
    undoStack_.setClean();
    Q_EMIT stored();
    return hasChanged;
}

void Document::mergeFromDisk() {
    const std::shared_ptr<const FileVersion> theirs = folder_.readFile();
    const Merge merge = mergeGames(folder_.base().file->game, project_.game(), theirs->game);
    mergeSidecarsFromDisk();
    // No step that can be reached by undo is the same as the file any longer.
    undoStack_.resetClean();
    takeInFile(tr("Merge"), theirs, [&](Edit& edit) { edit.replaceGame(merge.game); });
    Q_EMIT merged(!merge.conflicts.empty());
}

void Document::ignoreChangedFile() {
    std::shared_ptr<const FileVersion> theirs = folder_.readFile();
    makePinnedBackup(path());
    mergeSidecarsFromDisk();
    folder_.setBaseFile(std::move(theirs));
    undoStack_.resetClean();
    Q_EMIT baseChanged();
}

} // namespace wend
