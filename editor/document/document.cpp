#include "editor/document/document.h"

#include "editor/analysis/check.h"
#include "editor/projects/walkthrough_files.h"
#include "player/files/files.h"
#include "runtime/format/project_format.h"

#include "player/pictures/pictures.h"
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

void Document::replace(model::Game game, Walkthroughs walkthroughs, const QString& path) {
    selection_.set({});
    undoStack_.clear();
    // Clearing an empty stack leaves it marked as unsaved, as an import is.
    undoStack_.setClean();
    project_.reset(std::move(game));
    storedWalkthroughs_ = announcedWalkthroughs_ = std::make_shared<Walkthroughs>(std::move(walkthroughs));
    project_.setWalkthroughs(storedWalkthroughs_);
    path_ = path;
    Q_EMIT replaced();
    Q_EMIT pathChanged();
}

void Document::start(const NewProject& project) {
    auto scratch = std::make_unique<QTemporaryDir>();
    if (!scratch->isValid()) {
        files::fail(QDir::tempPath(), "a temporary folder cannot be made here: " + scratch->errorString());
    }
    writeCompanions(scratch->filePath("game"), project.companions);
    Walkthroughs walkthroughs = readWalkthroughs(scratch->filePath("game"));
    scratch_ = std::move(scratch);
    replace(project.game, std::move(walkthroughs), {});
}

void Document::open(const QString& path) {
    const QString file = QFileInfo(files::findProject(path)).absoluteFilePath();
    model::Game game = files::readProject(file);
    replace(std::move(game), readWalkthroughs(file), file);
    scratch_.reset();
    Q_EMIT stored();
}

void Document::reload() {
    const model::Game game = files::readProject(path_);
    const Walkthroughs walkthroughs = readWalkthroughs(path_);
    edit(tr("Reload"), [&](Edit& edit) {
        edit.become(game);
        edit.setWalkthroughs(walkthroughs);
    });
    storedWalkthroughs_ = project_.walkthroughs();
    undoStack_.setClean();
    Q_EMIT stored();
}

void Document::saveAs(const QString& path) {
    const QFileInfo file(path);
    const bool movesHouse = file.absolutePath() != folder();
    if (movesHouse && file.dir().exists() && !folder().isEmpty()) {
        CompanionFiles companions;
        for (const auto& [name, text] : *project_.walkthroughs()) {
            companions["walkthroughs/" + name + ".walk"] = text;
        }
        for (const AssetUse& use : assetsOf(project_.game())) {
            if (const QString asset = files::findAsset(folder(), use.path); !asset.isEmpty()) {
                companions[toQt(use.path)] = files::read(asset);
            }
        }
        writeCompanions(path, companions);
    }
    files::write(path, format::writeProject(project_.game()));
    if (!movesHouse) {
        writeWalkthroughs(path, *project_.walkthroughs(), *storedWalkthroughs_);
    }
    storedWalkthroughs_ = project_.walkthroughs();
    undoStack_.setClean();
    if (std::exchange(path_, file.absoluteFilePath()) != path_) {
        Q_EMIT pathChanged();
    }
    Q_EMIT stored();
}

std::string Document::adoptPicture(const QString& file) {
    pictures::check(file);
    return adoptAsset(file, "pictures");
}

std::string Document::adoptAsset(const QString& file, const QString& subfolder) {
    const QFileInfo source(file);
    const QDir home(folder());
    std::string relative = toStd(home.relativeFilePath(source.absoluteFilePath()));
    if (!files::findAsset(folder(), relative).isEmpty()) {
        return relative;
    }
    const std::string contents = files::read(file);
    const QString base = source.completeBaseName().replace(':', '-').replace('\\', '-');
    for (int copy = 1;; ++copy) {
        const QString name =
            subfolder + '/' + base + (copy == 1 ? "" : QString("-%1").arg(copy)) + '.' + source.suffix();
        if (!home.exists(name) || files::read(home.filePath(name)) == contents) {
            writeCompanions(home.filePath("game"), {{name, contents}});
            return toStd(name);
        }
    }
}

QString Document::folder() const {
    return !path_.isEmpty() ? QFileInfo(path_).absolutePath() : scratch_ ? scratch_->path() : QString();
}

QString Document::title() const {
    const std::string& title = project_.header().title;
    return !title.empty() ? toQt(title) : path_.isEmpty() ? tr("Untitled") : files::projectName(path_);
}

} // namespace wend
