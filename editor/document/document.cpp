#include "editor/document/document.h"

#include "editor/project/walkthrough_files.h"
#include "player/support/files/files.h"

#include <QDir>

#include <ranges>

namespace wend {

bool Change::touches(RecordKey key) const {
    return std::any_of(records.begin(), records.end(), [key](const Record& record) { return record.key == key; });
}

/// The one undo command. It holds an edit that has already been made.
class Document::Command : public QUndoCommand {
public:
    Command(Document& document, const QString& label, std::vector<Swap> swaps, const void* typist,
            std::vector<Address> selectedAfter)
        : QUndoCommand(label), document_(document), swaps_(std::move(swaps)), typist_(typist),
          typingRun_(document.typingRun_), selectedBefore_(document.selection_.all()),
          selectedAfter_(std::move(selectedAfter)), walkthroughsBefore_(document.announcedWalkthroughs_),
          walkthroughsAfter_(document.project_.walkthroughs()) {}

    int id() const override { return typist_ ? 1 : -1; }

    bool isBy(const void* typist) const { return typist == typist_ && typingRun_ == document_.typingRun_; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Command&>(*other);
        if (!isBy(next.typist_)) {
            return false;
        }
        for (const Swap& swap : next.swaps_) {
            if (!swaps_.empty() && swaps_.back().key == swap.key && swaps_.back().after && swap.after) {
                swaps_.back().after = swap.after;
            } else {
                swaps_.push_back(swap);
            }
        }
        selectedAfter_ = next.selectedAfter_;
        walkthroughsAfter_ = next.walkthroughsAfter_;
        return true;
    }

    void undo() override {
        for (const Swap& swap : swaps_ | std::views::reverse) {
            document_.project_.put(swap.key, swap.before, swap.index);
        }
        isMade_ = false;
        document_.endTyping();
        Q_EMIT document_.replayed(document_.announce(swaps_, Cause::Undo, selectedBefore_, walkthroughsBefore_), text(),
                                  true);
    }

    void redo() override {
        if (std::exchange(isMade_, true)) {
            return;
        }
        for (const Swap& swap : swaps_) {
            document_.project_.put(swap.key, swap.after, swap.index);
        }
        Q_EMIT document_.replayed(document_.announce(swaps_, Cause::Redo, selectedAfter_, walkthroughsAfter_), text(),
                                  false);
    }

private:
    Document& document_;
    std::vector<Swap> swaps_;
    const void* typist_;
    int typingRun_;
    std::vector<Address> selectedBefore_;
    std::vector<Address> selectedAfter_;
    std::shared_ptr<const Walkthroughs> walkthroughsBefore_;
    std::shared_ptr<const Walkthroughs> walkthroughsAfter_;
    bool isMade_ = true;
};

void Document::echoWhile(QObject* guard, std::function<void(Edit&)> echo) {
    echoGuard_ = guard;
    echo_ = std::move(echo);
}

void Document::amend(const std::function<void(Edit&)>& change, const void* typist) {
    const auto* last = static_cast<const Command*>(undoStack_.command(undoStack_.index() - 1));
    if (last && !undoStack_.canRedo() && last->isBy(typist)) {
        edit(last->text(), change, typist);
    }
}

void Document::edit(const QString& label, const std::function<void(Edit&)>& change, const void* typist) {
    editAndSelect(
        label,
        [&](Edit& edit) {
            change(edit);
            return selection_.all();
        },
        typist);
}

void Document::editAndSelect(const QString& label, const std::function<std::vector<Address>(Edit&)>& change,
                             const void* typist) {
    Edit edit(project_);
    std::vector<Address> selected = change(edit);
    if (echoGuard_) {
        echo_(edit);
    }
    const std::vector<Swap> swaps = edit.takeSwaps();
    if (!swaps.empty() || project_.walkthroughs() != announcedWalkthroughs_) {
        undoStack_.push(new Command(*this, label, swaps, typist, selected));
        announce(swaps, Cause::Edit, std::move(selected), project_.walkthroughs());
    }
}

Change Document::announce(const std::vector<Swap>& swaps, Cause cause, std::vector<Address> selected,
                          std::shared_ptr<const Walkthroughs> walkthroughs) {
    Change change;
    change.isReplay = cause != Cause::Edit;
    change.touchesWalkthroughs = std::exchange(announcedWalkthroughs_, walkthroughs) != walkthroughs;
    project_.setWalkthroughs(std::move(walkthroughs));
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
    Q_EMIT changed(change);
    std::erase_if(selected, [this](const Address& address) { return !project_.element(address); });
    selection_.set(std::move(selected));
    return change;
}

void Document::replace(model::Game game, ProjectFolder folder) {
    selection_.set({});
    undoStack_.clear();
    // Clearing an empty stack leaves it marked as unsaved, as an import is.
    undoStack_.setClean();
    project_.reset(std::move(game));
    folder_ = std::move(folder);
    announcedWalkthroughs_ = std::make_shared<Walkthroughs>(folder_.walkthroughs());
    project_.setWalkthroughs(announcedWalkthroughs_);
    Q_EMIT replaced();
    Q_EMIT pathChanged();
}

void Document::start(const NewProject& project) {
    replace(project.game, ProjectFolder(project.companions));
}

void Document::open(const QString& path) {
    const QString file = QFileInfo(files::findProject(path)).absoluteFilePath();
    replace(files::readProject(file), ProjectFolder(file));
    Q_EMIT stored();
}

void Document::reload() {
    const model::Game game = files::readProject(path());
    folder_ = ProjectFolder(path());
    edit(tr("Reload"), [&](Edit& edit) {
        edit.become(game);
        edit.setWalkthroughs(folder_.walkthroughs());
    });
    undoStack_.setClean();
    Q_EMIT stored();
}

void Document::takeInWalkthroughs() {
    const bool wasClean = undoStack_.isClean();
    Walkthroughs merged = folder_.mergeWalkthroughs(*project_.walkthroughs());
    edit(tr("Reload walkthroughs"), [&](Edit& edit) { edit.setWalkthroughs(std::move(merged)); });
    if (wasClean) {
        undoStack_.setClean();
    }
}

void Document::saveAs(const QString& path) {
    const QString before = folder_.file();
    if (QFileInfo(path).absolutePath() == folder()) {
        takeInWalkthroughs();
    }
    folder_.save(project_, path);
    undoStack_.setClean();
    if (folder_.file() != before) {
        Q_EMIT pathChanged();
    }
    Q_EMIT stored();
}

QString Document::title() const {
    const std::string& title = project_.header().title;
    return !title.empty() ? toQt(title) : path().isEmpty() ? tr("Untitled") : files::projectName(path());
}

} // namespace wend
