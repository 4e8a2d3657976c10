// The controller's dealings with saves: whatever keeps a play, or puts another in its place.
#include "player/controller/controller.h"
#include "player/controller/failures.h"
#include "player/controller/status.h"

#include <algorithm>
#include <utility>

namespace wend::controller {

void Controller::autosave() {
    if (!isUnderWay_) {
        return;
    }
    if (!needsAutosave_) {
        autosave_.lookForOthers();
    } else if (autosave_.write(session_.save())) {
        needsAutosave_ = false;
        hasUnsavedMoves_ = false;
    }
}

std::string Controller::warning() const {
    if (autosave_.isOvertaken()) {
        return session_.wording(Message::Overtaken);
    }
    const std::optional<std::string>& failure = autosave_.failure();
    return failure ? withCause(session_, Message::NotSaved, *failure) : "";
}

std::optional<std::string> Controller::progressAtStake() {
    if (isUnderWay_) {
        return hasOwnProgress_ ? std::optional(session_.save()) : std::nullopt;
    }
    std::optional<std::string> stored = autosave_.stored();
    autosave_.acknowledge(stored);
    return stored;
}

void Controller::beginAnotherPlay(std::optional<std::string> replaced) {
    if (replaced) {
        autosave_.setAside(std::move(*replaced));
    }
    hasOwnProgress_ = false;
    hasUnsavedMoves_ = false;
    beginPlay();
}

Update Controller::load(std::string save, const std::string& fileName, std::optional<std::string> replaced) {
    Update update = Update::enteringStory();
    try {
        update.notices = session_.load(std::move(save));
    } catch (const InputError& error) {
        throw InputError(withCause(session_, Message::CannotLoad, labelled(session_, fileName, error.what())));
    }
    beginAnotherPlay(std::move(replaced));
    markPagesRead();
    return update;
}

std::string Controller::readSlot(const Slot& slot) const {
    if (!storage_.contains(slot)) {
        throw InputError(session_.wording(Message::NoSuchSave));
    }
    return failingWith(session_, Message::CannotLoad, [&] { return storage_.read(slot); });
}

Update Controller::loadAutosave() {
    std::string save = readSlot(Slot::autosave());
    // Moves that were saved are part of what the other window went on from, or it has set them aside itself.
    std::optional<std::string> replaced = hasUnsavedMoves_ ? std::optional(session_.save()) : std::nullopt;
    Update update = load(save, storage_.describe(Slot::autosave()), std::move(replaced));
    autosave_.acknowledge(std::move(save));
    hasOwnProgress_ = true;
    return update;
}

Update Controller::keepThisGame() {
    if (std::optional<std::string> theirs = autosave_.stored(); theirs && autosave_.isOvertaken()) {
        autosave_.acknowledge(theirs);
        autosave_.setAside(std::move(*theirs));
        needsAutosave_ = true;
    }
    return {};
}

Update Controller::returnToPreviousGame() {
    if (!stateOf(Action::PreviousGame).isEnabled) {
        throw InputError(session_.wording(Message::NoSuchSave));
    }
    Update update = load(autosave_.previous(), storage_.describe(Slot::previous()), session_.save());
    hasOwnProgress_ = true;
    hasUnsavedMoves_ = true;
    return update;
}

std::vector<NamedSave> Controller::namedSaves() const {
    std::vector<NamedSave> saves = storage_.namedSaves();
    std::stable_sort(saves.begin(), saves.end(),
                     [](const NamedSave& a, const NamedSave& b) { return a.time > b.time; });
    return saves;
}

bool Controller::hasNamedSave(const std::string& name) const {
    return storage_.contains(Slot::named(name));
}

std::string Controller::suggestedSaveName() const {
    return std::string(shownLocationName(session_));
}

void Controller::saveAs(const std::string& name) {
    failingWith(session_, Message::NotSaved, [&] { storage_.write(Slot::named(name), session_.save()); });
    hasUnsavedMoves_ = false;
}

Update Controller::loadNamedSave(const std::string& name) {
    return importSave(exportNamedSave(name), storage_.describe(Slot::named(name)));
}

void Controller::deleteNamedSave(const std::string& name) {
    if (hasNamedSave(name)) {
        failingWith(session_, Message::NotDeleted, [&] { storage_.remove(Slot::named(name)); });
    }
}

std::string Controller::exportSave() const {
    return session_.save();
}

std::string Controller::exportNamedSave(const std::string& name) const {
    return readSlot(Slot::named(name));
}

Update Controller::importSave(std::string save, const std::string& fileName) {
    return load(std::move(save), fileName, progressAtStake());
}

} // namespace wend::controller
