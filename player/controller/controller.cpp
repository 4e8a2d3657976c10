#include "player/controller/controller.h"

#include "player/controller/status.h"
#include "player/controller/story.h"
#include "runtime/program/program.h"

#include <algorithm>
#include <limits>
#include <random>
#include <utility>

namespace wend::controller {
namespace {

std::vector<std::string> soundsOf(const Passage& passage) {
    std::vector<std::string> sounds;
    for (const Passage::Cue& cue : passage.cues) {
        if (cue.isSound) {
            sounds.emplace_back(cue.path);
        }
    }
    return sounds;
}

Update enteringStory() {
    Update update{Update::Story::Replaced};
    update.entersStory = true;
    return update;
}

ActionState visibleIf(bool isVisible) {
    return {isVisible, isVisible, {}};
}

ActionState confirmedBy(Message question, Message agreement) {
    return {true, true, Confirmation{question, agreement}};
}

} // namespace

Controller::Controller(const Game& game, Storage& storage)
    : game_(game), storage_(storage), session_(game), trophies_(game, storage) {}

Controller::Controller(Game game, Storage& storage, Session underWay)
    : game_(std::move(game)), storage_(storage), session_(std::move(underWay)), trophies_(game_, storage) {
    beginPlay();
}

const model::Header& Controller::header() const {
    return *game_->source.header;
}

std::vector<Exchange> Controller::recentStory(std::size_t mostExchanges) {
    return session_.transcript(mostExchanges);
}

std::string Controller::transcript() {
    return plainTextOf(header(), recentStory(std::numeric_limits<std::size_t>::max()));
}

ActionState Controller::stateOf(Action action) const {
    const bool hasUndo = header().undoLimit.value_or(1) >= 1;
    switch (action) {
    case Action::Continue: return visibleIf(isUnderWay_ || storage_.contains(Slot::autosave()));
    case Action::NewGame:
    case Action::Restart: {
        const bool losesProgress =
            isUnderWay_ ? session_.screen().mode != Mode::Ended : storage_.contains(Slot::autosave());
        return losesProgress ? confirmedBy(Message::RestartQuestion, Message::Restart) : ActionState();
    }
    case Action::Undo: return {hasUndo, session_.canUndo() && isWithinUndoLimit(), {}};
    case Action::Redo: return {hasUndo, hasUndo && session_.canRedo(), {}};
    case Action::Map: return {header().map, header().map && !session_.screen().isPrologue, {}};
    case Action::Save: return visibleIf(isUnderWay_);
    case Action::Delete: return confirmedBy(Message::DeleteQuestion, Message::Delete);
    case Action::Retry: {
        ActionState state{game_->hasCheckpoints, isUnderWay_ && session_.canRetry(), {}};
        if (session_.screen().mode != Mode::Ended) {
            state.confirmation = Confirmation{Message::RetryQuestion, Message::Retry};
        }
        return state;
    }
    case Action::TitlePage:
    case Action::Transcript:
    case Action::Settings:
    case Action::Saves:
    case Action::Load: break;
    }
    return {};
}

Update Controller::act(Action action) {
    switch (action) {
    case Action::Continue: return continueGame();
    case Action::NewGame:
    case Action::Restart: return newGame(std::random_device()());
    case Action::Undo: return undo();
    case Action::Redo: return redo();
    case Action::Retry: return retry();
    default: return {};
    }
}

void Controller::beginPlay() {
    isUnderWay_ = true;
    needsAutosave_ = true;
    // Moves that were undone before a save count, or else saving and loading would lift the undo limit.
    furthestStep_ = session_.historySize() + session_.redoSize();
    read_.clear();
    trophies_.collect(session_);
}

Update Controller::newGame(std::uint32_t seed) {
    session_ = Session(game_, {seed, {}});
    beginPlay();
    Update update = enteringStory();
    update.sounds = soundsOf(session_.screen().passage);
    if (!session_.openingError().empty()) {
        update.notices.push_back(session_.openingError());
    }
    return update;
}

Update Controller::continueGame() {
    if (isUnderWay_) {
        return enteringStory();
    }
    return loadSlot(Slot::autosave());
}

Update Controller::perform(std::string_view command) {
    const bool isMove = session_.perform(command);
    if (!isMove) {
        return {};
    }
    needsAutosave_ = true;
    furthestStep_ = std::max(furthestStep_, session_.historySize());
    trophies_.collect(session_);
    return {Update::Story::Extended, {}, soundsOf(session_.screen().passage)};
}

bool Controller::isWithinUndoLimit() const {
    const std::optional<double>& limit = header().undoLimit;
    const std::size_t undoneAfterwards = furthestStep_ - session_.historySize() + 1;
    return !limit || static_cast<double>(undoneAfterwards) <= *limit;
}

Update Controller::undo() {
    if (session_.canUndo() && !isWithinUndoLimit()) {
        throw InputError("This game lets you go back no further.");
    }
    session_.undo();
    forgetUndoneNews();
    needsAutosave_ = true;
    return {Update::Story::Replaced};
}

Update Controller::redo() {
    session_.redo();
    needsAutosave_ = true;
    return {Update::Story::Replaced};
}

Update Controller::retry() {
    session_.retry();
    session_.reseed(std::random_device()());
    beginPlay();
    markPagesRead();
    return enteringStory();
}

std::vector<PageLink> Controller::pages() const {
    std::vector<PageLink> links;
    for (const PageTab& tab : session_.pageTabs()) {
        const auto read = read_.find(tab.id);
        links.push_back({tab.id, tab.title, tab.progress > (read == read_.end() ? 0 : read->second)});
    }
    return links;
}

std::vector<PageLink> Controller::trophyPages() const {
    std::vector<PageLink> links;
    for (const PageTab& tab : trophies_.pageTabs(session_)) {
        links.push_back({tab.id, tab.title});
    }
    return links;
}

Page Controller::openPage(const std::string& id) {
    for (const PageLink& link : trophyPages()) {
        if (link.id == id) {
            return trophies_.page(session_, id);
        }
    }
    for (const PageTab& tab : session_.pageTabs()) {
        if (tab.id == id) {
            read_[id] = tab.progress;
        }
    }
    return session_.page(id);
}

void Controller::markPagesRead() {
    for (const PageTab& tab : session_.pageTabs()) {
        read_[tab.id] = tab.progress;
    }
}

void Controller::forgetUndoneNews() {
    std::map<std::string, std::size_t> stillRead;
    for (const PageTab& tab : session_.pageTabs()) {
        stillRead[tab.id] = std::min(read_[tab.id], tab.progress);
    }
    read_ = std::move(stillRead);
}

std::optional<std::string> Controller::autosave() {
    if (!needsAutosave_) {
        return std::nullopt;
    }
    try {
        storage_.write(Slot::autosave(), session_.save());
        needsAutosave_ = false;
        hasAutosaveFailed_ = false;
        return std::nullopt;
    } catch (const InputError& error) {
        const bool isAlreadyTold = std::exchange(hasAutosaveFailed_, true);
        if (isAlreadyTold) {
            return std::nullopt;
        }
        const std::string cause = error.what();
        return session_.wording(Message::NotSaved) + (cause.empty() ? "" : '\n' + cause);
    }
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
    try {
        storage_.write(Slot::named(name), session_.save());
    } catch (const InputError& error) {
        const std::string cause = error.what();
        throw InputError(cause.empty() ? session_.wording(Message::NotSaved) : cause);
    }
}

Update Controller::loadNamedSave(const std::string& name) {
    return loadSlot(Slot::named(name));
}

void Controller::deleteNamedSave(const std::string& name) {
    storage_.remove(Slot::named(name));
}

Update Controller::loadSlot(const Slot& slot) {
    return importSave(storage_.read(slot), storage_.describe(slot));
}

std::string Controller::exportSave() const {
    return session_.save();
}

Update Controller::importSave(std::string save, const std::string& fileName) {
    Update update = enteringStory();
    try {
        update.notices = session_.load(std::move(save));
    } catch (const InputError& error) {
        throw InputError(fileName.empty() ? error.what() : fileName + ": " + error.what());
    }
    beginPlay();
    markPagesRead();
    return update;
}

} // namespace wend::controller
