#include "editor/document/document.h"

#include "editor/document/edit_step.h"
#include "player/support/files/files.h"

#include <QScopeGuard>

#include <algorithm>
#include <utility>

namespace wend {

bool Change::touches(RecordKey key) const {
    return std::any_of(records.begin(), records.end(), [key](const Record& record) { return record.key == key; });
}

void Document::echoWhile(QObject* guard, std::function<void(Edit&)> echo) {
    echoGuard_ = guard;
    echo_ = std::move(echo);
}

void Document::amend(const std::function<void(Edit&)>& change, const void* mergeKey) {
    const auto* last = static_cast<const Step*>(undoStack_.command(undoStack_.index() - 1));
    if (last && !undoStack_.canRedo() && last->continues(mergeKey)) {
        edit(last->text(), change, mergeKey);
    }
}

void Document::edit(const QString& label, const std::function<void(Edit&)>& change, const void* mergeKey) {
    editAndSelect(
        label,
        [&](Edit& edit) {
            change(edit);
            return selection_.all();
        },
        mergeKey);
}

void Document::editAndSelect(const QString& label, const std::function<std::vector<Address>(Edit&)>& change,
                             const void* mergeKey) {
    Edit edit(project_);
    auto revert = qScopeGuard([&] { edit.revert(); });
    std::vector<Address> selected = change(edit);
    if (echoGuard_) {
        echo_(edit);
    }
    links_.complete(edit);
    revert.dismiss();
    if (edit.hasChanges()) {
        undoStack_.push(new Step(*this, label, edit, mergeKey, selected));
        announce(edit.swaps(), Cause::Edit, std::move(selected));
    }
}

Change Document::announce(const std::vector<Swap>& swaps, Cause cause, std::vector<Address> selected) {
    Change change;
    change.isReplay = cause != Cause::Edit;
    change.touchesSidecars = std::exchange(announcedSidecars_, project_.sidecars()) != project_.sidecars();
    std::unordered_map<RecordKey, std::size_t> positions;
    for (const Swap& swap : swaps) {
        const auto [position, isFirst] = positions.emplace(swap.key, change.records.size());
        if (isFirst) {
            change.records.push_back({swap.key, swap.before, project_.record(swap.key)});
        }
        if (cause == Cause::Undo) {
            change.records[position->second].before = swap.after;
        }
        change.reorders = change.reorders || !swap.before || !swap.after;
    }
    if (!swaps.empty() && std::ranges::count(swaps, swaps.front().reworded, &Swap::reworded) == std::ssize(swaps)) {
        change.reworded = swaps.front().reworded;
    }
    Q_EMIT changed(change);
    std::erase_if(selected, [this](const Address& address) { return !project_.element(address); });
    selection_.set(std::move(selected));
    return change;
}

void Document::setDraft(std::function<void(Edit&)> draft) {
    if (draft || draft_) {
        draft_ = std::move(draft);
        Q_EMIT draftChanged();
    }
}

Snapshot Document::snapshotWithDraft() {
    Edit rehearsal(project_);
    const auto revert = qScopeGuard([&] { rehearsal.revert(); });
    if (draft_) {
        draft_(rehearsal);
    }
    return {project_.game(), project_.sidecars()};
}

bool Document::isModified() const {
    // Sidecars also change outside the undo stack, so it alone cannot tell.
    const std::shared_ptr<const Sidecars>& stored = folder_.base().sidecars;
    return !undoStack_.isClean() || draft_ || (project_.sidecars() != stored && *project_.sidecars() != *stored);
}

QString Document::title() const {
    if (const std::string& title = project_.header().title; !title.empty()) {
        return toQt(title);
    }
    return path().isEmpty() ? tr("Untitled") : files::projectName(path());
}

} // namespace wend
