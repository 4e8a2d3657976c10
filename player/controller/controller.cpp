#include "player/controller/controller.h"

#include "player/controller/about.h"
#include "player/controller/failures.h"
#include "player/controller/story.h"
#include "runtime/base/strings.h"
#include "runtime/program/program.h"
#include "runtime/rules/play.h"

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

ActionState visibleIf(bool isVisible) {
    return {isVisible, isVisible, {}};
}

ActionState confirmedIf(bool losesSomething, Message question, Message agreement) {
    return {true, true, losesSomething ? std::optional(Confirmation{question, agreement}) : std::nullopt};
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
    const bool hasEnded = isUnderWay_ && session_.screen().mode == Mode::Ended;
    const bool hasGame = isUnderWay_ || storage_.contains(Slot::autosave());
    const bool isUnfinished = hasGame && !hasEnded;
    switch (action) {
    case Action::Continue: return visibleIf(hasGame);
    case Action::NewGame:
    case Action::Restart: return confirmedIf(isUnfinished, Message::RestartQuestion, Message::Restart);
    case Action::LoadSave:
        return confirmedIf(isUnfinished && (hasOwnProgress_ || !isUnderWay_), Message::LoadQuestion, Message::Load);
    case Action::ReplaceSave: return confirmedIf(true, Message::ReplaceQuestion, Message::Replace);
    case Action::Leave: return confirmedIf(hasUnsavedMoves_ && !hasEnded, Message::LeaveQuestion, Message::Leave);
    case Action::PreviousGame: return visibleIf(isUnderWay_ && autosave_.hasPrevious());
    case Action::CatchUp:
    case Action::KeepThisGame: return visibleIf(autosave_.isOvertaken());
    case Action::Undo: return {hasUndo, session_.canUndo() && isWithinUndoLimit(), {}};
    case Action::Redo: return {hasUndo, hasUndo && session_.canRedo(), {}};
    case Action::Map: return {header().map, header().map && !session_.screen().isPrologue, {}};
    case Action::Save: return visibleIf(isUnderWay_);
    case Action::Delete: return confirmedIf(true, Message::DeleteQuestion, Message::Delete);
    case Action::Retry: {
        ActionState state{game_->hasCheckpoints, isUnderWay_ && session_.canRetry(), {}};
        if (!hasEnded) {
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
    case Action::PreviousGame: return returnToPreviousGame();
    case Action::CatchUp: return loadAutosave();
    case Action::KeepThisGame: return keepThisGame();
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

void Controller::noteProgress() {
    needsAutosave_ = true;
    hasOwnProgress_ = true;
    hasUnsavedMoves_ = true;
}

Update Controller::newGame(std::uint32_t seed) {
    std::optional<std::string> replaced = progressAtStake();
    session_ = Session(game_, {seed, {}});
    beginAnotherPlay(std::move(replaced));
    Update update = Update::enteringStory();
    update.sounds = soundsOf(session_.screen().passage);
    if (!session_.openingError().empty()) {
        update.notices.push_back(noticeOfFault(session_, session_.openingError()));
    }
    return update;
}

Update Controller::continueGame() {
    if (isUnderWay_) {
        return Update::enteringStory();
    }
    return loadAutosave();
}

bool Controller::performForReader(std::string_view command) {
    try {
        return session_.perform(command);
    } catch (const ScriptError& error) {
        throw InputError(noticeOfFault(session_, error.what()));
    } catch (const InputError& error) {
        // The session refuses these two in the game's own words.
        const std::string_view verb = splitFirstWord(trimmed(command)).first;
        if (verb == "unfocus" || (verb == "answer" && session_.screen().mode == Mode::Question)) {
            throw;
        }
        throw InputError(withCause(session_, Message::NotPossible, error.what()));
    }
}

Update Controller::perform(std::string_view command) {
    const bool isMove = performForReader(command);
    if (!isMove) {
        return {};
    }
    noteProgress();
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
        throw InputError(session_.wording(Message::NoMoreUndo));
    }
    session_.undo();
    forgetUndoneNews();
    noteProgress();
    return {Update::Story::Replaced};
}

Update Controller::redo() {
    session_.redo();
    noteProgress();
    return {Update::Story::Replaced};
}

Update Controller::retry() {
    session_.retry();
    session_.reseed(std::random_device()());
    beginPlay();
    noteProgress();
    markPagesRead();
    return Update::enteringStory();
}

Update Controller::setLanguage(std::string_view tag) {
    if (tag == language()) {
        return {Update::Story::Replaced};
    }
    const auto known = std::find_if(earlierLanguages_.begin(), earlierLanguages_.end(),
                                    [&](const Game& game) { return translation::languageOf(*game) == tag; });
    const Game next = failingWith(session_, Message::LanguageNotChanged, [&] {
        return known == earlierLanguages_.end() ? translation::inLanguage(game_, tag) : *known;
    });
    session_.switchTo(next);
    std::erase(earlierLanguages_, next);
    earlierLanguages_.push_back(std::exchange(game_, next));
    return {Update::Story::Replaced};
}

void Controller::preferLanguages(const std::vector<std::string>& tags) {
    try {
        if (const std::string tag = translation::languageFor(*game_, tags); !tag.empty()) {
            setLanguage(tag);
        }
    } catch (const InputError&) {
        // A damaged translation must not keep the game from opening. Choosing it will say what is wrong.
        return;
    }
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
    if (hasAboutPage(header())) {
        links.push_back({std::string(aboutPage), session_.wording(Message::About)});
    }
    return links;
}

Page Controller::openPage(const std::string& id) {
    if (id == aboutPage) {
        return aboutPageOf(game_, session_);
    }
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

} // namespace wend::controller
