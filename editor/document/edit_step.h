#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

namespace wend {

/// The one undo command. It holds an edit that has already been made.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& label, const Edit& edit, const void* mergeKey,
         std::vector<Address> selectedAfter);

    /// For a step that takes in a newer file. Undoing it also restores the base that was there before, so that a save
    /// asks before it writes over what the step had brought in.
    void setEarlierBase(std::shared_ptr<const FileVersion> version);

    bool continues(const void* mergeKey) const { return mergeKey == mergeKey_ && typingRun_ == document_.typingRun_; }
    const std::vector<Swap>& swaps() const { return swaps_; }

    int id() const override { return mergeKey_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* other) override;
    void undo() override;
    void redo() override;

private:
    void finishReplay(Cause cause, Sidecars sidecars, const std::vector<Address>& selected);

    Document& document_;
    std::vector<Swap> swaps_;
    /// Only the files that it touched, since others may come and go on disk before it is undone.
    std::vector<SidecarChange> sidecarChanges_;
    const void* mergeKey_;
    int typingRun_;
    std::vector<Address> selectedBefore_;
    std::vector<Address> selectedAfter_;
    /// Null unless setEarlierBase was called. They are versions of `baseFile_`.
    std::shared_ptr<const FileVersion> earlierBase_;
    std::shared_ptr<const FileVersion> laterBase_;
    QString baseFile_;
    /// QUndoStack::push calls redo, which must not make the edit a second time.
    bool isMade_ = true;
};

} // namespace wend
