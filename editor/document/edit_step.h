#pragma once

#include "editor/document/document.h"

#include <QUndoCommand>

#include <variant>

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
    /// Those that it keeps whole, which are all that gained or lost a picture or a sound.
    std::vector<Swap> swaps() const;

    int id() const override { return mergeKey_ ? 1 : -1; }
    bool mergeWith(const QUndoCommand* other) override;
    void undo() override;
    void redo() override;

private:
    /// Kept in place of two versions of a record, which for each word typed in a long one would fill the memory.
    struct Typing {
        FieldAddress text;
        Rewording lines;
    };
    using Part = std::variant<Swap, Typing>;

    /// The same for a sidecar, such as a long translation. The hashes tell whether it is still as the step left it.
    struct SidecarLines {
        QString path;
        Rewording lines;
        std::size_t hashBefore = 0;
        std::size_t hashAfter = 0;
    };
    using SidecarPart = std::variant<SidecarChange, SidecarLines>;

    static SidecarPart partFor(SidecarChange change);
    static void replay(const SidecarPart& part, Cause cause, Sidecars& sidecars);
    static Part partFor(const Swap& swap);
    /// Gives false if the two must stay apart.
    static bool join(Part& last, const Part& next);
    /// Makes a part again or takes it back, and gives it as the swap that makes it.
    Swap replay(const Part& part, Cause cause);
    void finishReplay(Cause cause, const std::vector<Swap>& swaps, Sidecars sidecars,
                      const std::vector<Address>& selected);

    Document& document_;
    std::vector<Part> parts_;
    /// Only the files that it touched, since others may come and go on disk before it is undone.
    std::vector<SidecarPart> sidecarChanges_;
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
