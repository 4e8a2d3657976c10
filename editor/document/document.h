#pragma once

#include "editor/document/edit.h"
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

    bool touchesWalkthroughs = false;
    /// It comes from Undo or Redo.
    bool isReplay = false;

    bool touches(RecordKey key) const;
};

/// The open project: its game, its one undo stack, its selection and its file.
class Document : public QObject {
    Q_OBJECT

public:
    const Project& project() const { return project_; }
    Selection& selection() { return selection_; }
    QUndoStack& undoStack() { return undoStack_; }

    /// The only way to change the game. Edits in a row with the same `typist`, such as the field being typed in, become
    /// one undo step. One that changes nothing leaves no step.
    void edit(const QString& label, const std::function<void(Edit&)>& change, const void* typist = nullptr);
    /// The same, where `change` gives the elements to select afterwards.
    void editAndSelect(const QString& label, const std::function<std::vector<Address>(Edit&)>& change,
                       const void* typist = nullptr);
    /// Adds to the last undo step if that is `typist`'s, and otherwise does nothing.
    void amend(const std::function<void(Edit&)>& change, const void* typist);
    /// For as long as `guard` lives, `echo` ends every edit, in the same undo step. So an editor for one row of a table
    /// can serve for several.
    void echoWhile(QObject* guard, std::function<void(Edit&)> echo);
    /// Keeps the next edit from joining the last undo step.
    void endTyping() { ++typingRun_; }

    /// Each throws InputError, and then has changed nothing.
    void start(const NewProject& project);
    void open(const QString& path);
    void saveAs(const QString& path);
    /// Takes up what its file holds now, as a step that can be undone.
    void reload();
    /// Takes up what has been done to the files of its walkthroughs, also as a step.
    void takeInWalkthroughs();

    const ProjectFolder& onDisk() const { return folder_; }

    /// Empty until it is first saved.
    const QString& path() const { return folder_.file(); }
    /// Where its pictures and walkthroughs lie: a temporary folder until it is first saved.
    QString folder() const { return folder_.path(); }
    QString title() const;
    bool isModified() const { return !undoStack_.isClean(); }

Q_SIGNALS:
    void changed(const wend::Change& change);
    /// After an undo or a redo, once the selection is back as it was.
    void replayed(const wend::Change& change, const QString& label, bool isUndo);
    /// Another project has taken its place, and all keys are new.
    void replaced();
    void pathChanged();
    /// It is the same as its file: just opened, saved or reloaded.
    void stored();

private:
    class Command;

    void replace(model::Game game, ProjectFolder folder);
    enum class Cause : std::uint8_t { Edit, Undo, Redo };
    /// Puts the walkthroughs in place, and tells of them and of swaps that have been made or taken back.
    Change announce(const std::vector<Swap>& swaps, Cause cause, std::vector<Address> selected,
                    std::shared_ptr<const Walkthroughs> walkthroughs);

    Project project_;
    Selection selection_;
    QUndoStack undoStack_;
    ProjectFolder folder_;
    /// As the views last heard of them.
    std::shared_ptr<const Walkthroughs> announcedWalkthroughs_ = project_.walkthroughs();
    QPointer<QObject> echoGuard_;
    std::function<void(Edit&)> echo_;
    int typingRun_ = 0;
};

} // namespace wend
