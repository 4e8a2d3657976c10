#include "editor/document/edit_step.h"

#include <algorithm>
#include <functional>
#include <ranges>
#include <utility>

namespace wend {
namespace {

std::string wordsAt(const model::Record& record, const FieldAddress& text) {
    const model::Element& element = *descend(record.get(), text.element.path);
    const Json words = fieldCalled(element, text.key).get(element);
    return words.string() ? *words.string() : std::string();
}

} // namespace

Document::Step::Step(Document& document, const QString& label, const Edit& edit, const void* mergeKey,
                     std::vector<Address> selectedAfter)
    : QUndoCommand(label), document_(document), mergeKey_(mergeKey), typingRun_(document.typingRun_),
      selectedBefore_(document.selection_.all()), selectedAfter_(std::move(selectedAfter)) {
    for (const Swap& swap : edit.swaps()) {
        parts_.push_back(partFor(swap));
    }
    for (SidecarChange& change : edit.changedSidecars()) {
        sidecarChanges_.push_back(partFor(std::move(change)));
    }
}

Document::Step::SidecarPart Document::Step::partFor(SidecarChange change) {
    if (!change.before || !change.after) {
        return change;
    }
    const std::hash<std::string> hash;
    return SidecarLines{change.path, Rewording::between(*change.before, *change.after), hash(*change.before),
                        hash(*change.after)};
}

void Document::Step::replay(const SidecarPart& part, Cause cause, Sidecars& sidecars) {
    const bool isUndo = cause == Cause::Undo;
    if (const auto* change = std::get_if<SidecarChange>(&part)) {
        replaySidecarChange(sidecars, isUndo ? change->reversed() : *change);
        return;
    }
    const auto& [path, lines, hashBefore, hashAfter] = std::get<SidecarLines>(part);
    const auto found = sidecars.find(path);
    if (found != sidecars.end() && std::hash<std::string>()(found->second) == (isUndo ? hashAfter : hashBefore)) {
        found->second = (isUndo ? lines.reversed() : lines).appliedTo(std::move(found->second));
    }
}

Document::Step::Part Document::Step::partFor(const Swap& swap) {
    if (!swap.reworded) {
        return swap;
    }
    Rewording lines = Rewording::between(wordsAt(swap.before, *swap.reworded), wordsAt(swap.after, *swap.reworded));
    if (lines.removed.find("![") != std::string::npos || lines.added.find("![") != std::string::npos) {
        return swap;
    }
    return Typing{*swap.reworded, std::move(lines)};
}

bool Document::Step::join(Part& last, const Part& next) {
    auto* swap = std::get_if<Swap>(&last);
    const auto* nextSwap = std::get_if<Swap>(&next);
    if (swap && nextSwap && swap->key == nextSwap->key && swap->after && nextSwap->after) {
        swap->after = nextSwap->after;
        swap->reworded.reset();
        return true;
    }
    auto* typing = std::get_if<Typing>(&last);
    const auto* nextTyping = std::get_if<Typing>(&next);
    if (typing && nextTyping && typing->text == nextTyping->text && typing->lines.at == nextTyping->lines.at &&
        typing->lines.added == nextTyping->lines.removed) {
        typing->lines.added = nextTyping->lines.added;
        return true;
    }
    return false;
}

std::vector<Swap> Document::Step::swaps() const {
    std::vector<Swap> swaps;
    for (const Part& part : parts_) {
        if (const auto* swap = std::get_if<Swap>(&part)) {
            swaps.push_back(*swap);
        }
    }
    return swaps;
}

Swap Document::Step::replay(const Part& part, Cause cause) {
    Project& project = document_.project_;
    const bool isUndo = cause == Cause::Undo;
    if (const auto* swap = std::get_if<Swap>(&part)) {
        project.put(swap->key, isUndo ? swap->before : swap->after, swap->index);
        return *swap;
    }
    const auto& [text, lines] = std::get<Typing>(part);
    const RecordKey key = text.element.record;
    Swap made{key, project.record(key), nullptr, 0, text};
    Edit(project).set(text.element, text.key,
                      (isUndo ? lines.reversed() : lines).appliedTo(wordsAt(made.before, text)));
    made.after = project.record(key);
    if (isUndo) {
        std::swap(made.before, made.after);
    }
    return made;
}

void Document::Step::setEarlierBase(std::shared_ptr<const FileVersion> version) {
    earlierBase_ = std::move(version);
    baseFile_ = document_.path();
}

bool Document::Step::mergeWith(const QUndoCommand* other) {
    const auto& next = static_cast<const Step&>(*other);
    if (!continues(next.mergeKey_)) {
        return false;
    }
    for (const Part& part : next.parts_) {
        if (parts_.empty() || !join(parts_.back(), part)) {
            parts_.push_back(part);
        }
    }
    sidecarChanges_.insert(sidecarChanges_.end(), next.sidecarChanges_.begin(), next.sidecarChanges_.end());
    selectedAfter_ = next.selectedAfter_;
    return true;
}

void Document::Step::undo() {
    isMade_ = false;
    std::vector<Swap> swaps;
    for (const Part& part : parts_ | std::views::reverse) {
        swaps.push_back(replay(part, Cause::Undo));
    }
    std::ranges::reverse(swaps);
    Sidecars sidecars = *document_.project_.sidecars();
    for (const SidecarPart& part : sidecarChanges_ | std::views::reverse) {
        replay(part, Cause::Undo, sidecars);
    }
    if (ProjectFolder& folder = document_.folder_; earlierBase_ && folder.file() == baseFile_) {
        laterBase_ = folder.base().file;
        folder.setBaseFile(earlierBase_);
    }
    document_.endTyping();
    finishReplay(Cause::Undo, swaps, std::move(sidecars), selectedBefore_);
}

void Document::Step::redo() {
    if (std::exchange(isMade_, true)) {
        return;
    }
    std::vector<Swap> swaps;
    swaps.reserve(parts_.size());
    for (const Part& part : parts_) {
        swaps.push_back(replay(part, Cause::Redo));
    }
    Sidecars sidecars = *document_.project_.sidecars();
    for (const SidecarPart& part : sidecarChanges_) {
        replay(part, Cause::Redo, sidecars);
    }
    if (ProjectFolder& folder = document_.folder_; laterBase_ && folder.base().file == earlierBase_) {
        folder.setBaseFile(laterBase_);
    } else {
        // The file has been written since, and this is now an edit like any other.
        earlierBase_.reset();
    }
    finishReplay(Cause::Redo, swaps, std::move(sidecars), selectedAfter_);
}

void Document::Step::finishReplay(Cause cause, const std::vector<Swap>& swaps, Sidecars sidecars,
                                  const std::vector<Address>& selected) {
    Edit(document_.project_).setSidecars(std::move(sidecars));
    Q_EMIT document_.replayed(document_.announce(swaps, cause, selected), text(), cause == Cause::Undo);
}

} // namespace wend
