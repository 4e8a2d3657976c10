#pragma once

#include "editor/document/authoring/link_keeper.h"
#include "editor/document/edits/edit.h"
#include "editor/document/project_folder.h"
#include "editor/document/selection.h"

#include <QPointer>
#include <QUndoStack>

namespace wend {

/// What one edit, undo or redo did: each record that it touched, once.
struct Change {
    struct Record {
        RecordKey key = noRecord;
        /// Null before it was added, and after it was removed.
        model::Record before;
        model::Record after;
    };

    std::vector<Record> records;
    /// A record came, went or changed its position in the file.
    bool reorders = false;
    /// The one text that changed, where nothing else in the game did. A view need then compare no records.
    std::optional<FieldAddress> reworded;

    bool touchesSidecars = false;
    /// It comes from Undo or Redo.
    bool isReplay = false;

    bool touches(RecordKey key) const;
};

/// A game and its sidecars at one moment. It is cheap to copy, and any thread may read it.
struct Snapshot {
    model::Game game;
    std::shared_ptr<const Sidecars> sidecars;
};

/// The open project: its game, its one undo stack, its selection and its file.
class Document : public QObject {
    Q_OBJECT

public:
    const Project& project() const { return project_; }
    Selection& selection() { return selection_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// The only way to change the game. Edits in a row with the same `mergeKey`, such as the field being typed in,
    /// become one undo step. One that changes nothing leaves no step, and one that throws changes nothing.
    void edit(const QString& label, const std::function<void(Edit&)>& change, const void* mergeKey = nullptr);
    /// The same, where `change` gives the elements to select afterwards.
    void editAndSelect(const QString& label, const std::function<std::vector<Address>(Edit&)>& change,
                       const void* mergeKey = nullptr);
    /// Adds to the last undo step if that is under `mergeKey`, and otherwise does nothing.
    void amend(const std::function<void(Edit&)>& change, const void* mergeKey);
    /// For as long as `guard` lives, `echo` ends every edit, in the same undo step. So an editor for one row of a table
    /// can serve for several.
    void echoWhile(QObject* guard, std::function<void(Edit&)> echo);
    /// Keeps the next edit from joining the last undo step.
    void endTyping() { ++typingRun_; }

    /// A draft is the edit that a half-typed box will make when it is left; null for none. It counts as unsaved work.
    void setDraft(std::function<void(Edit&)> draft);
    /// The project as it would be with the draft made. Nothing changes.
    Snapshot snapshotWithDraft();

    /// Each throws InputError, and then has changed nothing.
    void start(const NewProject& project);
    void open(const QString& path);
    void saveAs(const QString& path, IfChanged ifChanged = IfChanged::Refuse, const CopyProgress& progress = {});
    /// Opens edits that an earlier run had made to `base`, and merges in what the disk has now. The file need not be
    /// readable. Throws InputError for a sidecar that cannot be read.
    void resume(const QString& file, const Base& base, const Snapshot& unsaved);

    /// The three answers to a file that has changed on disk. Each throws InputError, and then has changed nothing.
    /// Gives up the unsaved edits, as a step that can be undone. Gives whether that changed anything.
    bool reload();
    /// Joins the two, also as a step.
    void mergeFromDisk();
    /// Backs the file up, and lets the next save write over it.
    void ignoreChangedFile();

    /// Takes up what has been done to the sidecars on disk. That is no step, since undoing it would delete files that
    /// the author never touched. Throws InputError.
    void takeInSidecars();

    const ProjectFolder& onDisk() const { return folder_; }

    /// Empty until it is first saved.
    const QString& path() const { return folder_.file(); }
    /// Where its pictures and walkthroughs lie: a temporary folder until it is first saved.
    QString folder() const { return folder_.path(); }
    QString title() const;
    bool isModified() const;

Q_SIGNALS:
    void changed(const wend::Change& change);
    /// After an undo or a redo, once the selection is back as it was.
    void replayed(const wend::Change& change, const QString& label, bool isUndo);
    /// Another project has taken its place, and all keys are new.
    void replaced();
    void pathChanged();
    /// It is the same as its file: just opened, saved or reloaded.
    void stored();
    /// It has taken account of new contents on disk, or written some.
    void baseChanged();
    /// Its edits have been joined with the changes to its file.
    void merged(bool hasConflicts);
    void draftChanged();

private:
    class Step;
    enum class Cause : std::uint8_t { Edit, Undo, Redo };

    /// Tells of swaps that have been made or taken back, and of changed sidecars.
    Change announce(const std::vector<Swap>& swaps, Cause cause, std::vector<Address> selected);

    void replace(model::Game game, ProjectFolder folder);
    /// Makes `version` the base, in one step with `change`. Gives whether that changed the project.
    bool takeInFile(const QString& label, std::shared_ptr<const FileVersion> version,
                    const std::function<void(Edit&)>& change);
    /// Gives whether they had changed on disk.
    bool mergeSidecarsFromDisk();
    std::vector<std::string> formerAssets() const;

    Project project_;
    LinkKeeper links_;
    Selection selection_;
    QUndoStack undoStack_;
    ProjectFolder folder_;
    /// As the views last heard of them.
    std::shared_ptr<const Sidecars> announcedSidecars_ = project_.sidecars();
    std::function<void(Edit&)> draft_;
    QPointer<QObject> echoGuard_;
    std::function<void(Edit&)> echo_;
    int typingRun_ = 0;
};

} // namespace wend
