#include "editor/document/edit_step.h"

#include <ranges>
#include <utility>

namespace wend {

Document::Step::Step(Document& document, const QString& label, const Edit& edit, const void* mergeKey,
                     std::vector<Address> selectedAfter)
    : QUndoCommand(label), document_(document), swaps_(edit.swaps()), sidecarChanges_(edit.changedSidecars()),
      mergeKey_(mergeKey), typingRun_(document.typingRun_), selectedBefore_(document.selection_.all()),
      selectedAfter_(std::move(selectedAfter)) {}

void Document::Step::setEarlierBase(std::shared_ptr<const FileVersion> version) {
    earlierBase_ = std::move(version);
    baseFile_ = document_.path();
}

bool Document::Step::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const Step&>(*other);
    if (!continues(next.mergeKey_)) {
        return false;
    }
    for (const Swap& swap : next.swaps_) {
        if (!swaps_.empty() && swaps_.back().key == swap.key && swaps_.back().after && swap.after) {
            swaps_.back().after = swap.after;
        } else {
            swaps_.push_back(swap);
        }
    }
    sidecarChanges_.insert(sidecarChanges_.end(), next.sidecarChanges_.begin(), next.sidecarChanges_.end());
    selectedAfter_ = next.selectedAfter_;
    return true;
}

void Document::Step::undo() {
    isMade_ = false;
    for (const Swap& swap : swaps_ | std::views::reverse) {
        document_.project_.put(swap.key, swap.before, swap.index);
    }
    Sidecars sidecars = *document_.project_.sidecars();
    for (const SidecarChange& change : sidecarChanges_ | std::views::reverse) {
        replaySidecarChange(sidecars, change.reversed());
    }
    if (ProjectFolder& folder = document_.folder_; earlierBase_ && folder.file() == baseFile_) {
        laterBase_ = folder.base().file;
        folder.setBaseFile(earlierBase_);
    }
    document_.endTyping();
    finishReplay(Cause::Undo, std::move(sidecars), selectedBefore_);
}

void Document::Step::redo() {
    if (std::exchange(isMade_, true)) {
        return;
    }
    for (const Swap& swap : swaps_) {
        document_.project_.put(swap.key, swap.after, swap.index);
    }
    Sidecars sidecars = *document_.project_.sidecars();
    for (const SidecarChange& change : sidecarChanges_) {
        replaySidecarChange(sidecars, change);
    }
    if (ProjectFolder& folder = document_.folder_; laterBase_ && folder.base().file == earlierBase_) {
        folder.setBaseFile(laterBase_);
    } else {
        // The file has been written since, and this is now an edit like any other.
        earlierBase_.reset();
    }
    finishReplay(Cause::Redo, std::move(sidecars), selectedAfter_);
}

void Document::Step::finishReplay(Cause cause, Sidecars sidecars, const std::vector<Address>& selected) {
    Edit(document_.project_).setSidecars(std::move(sidecars));
    Q_EMIT document_.replayed(document_.announce(swaps_, cause, selected), text(), cause == Cause::Undo);
}

} // namespace wend
