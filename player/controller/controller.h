#pragma once

#include "player/controller/actions.h"
#include "player/controller/autosave.h"
#include "player/controller/storage.h"
#include "player/controller/trophies.h"
#include "runtime/translation/languages.h"
#include "runtime/wend.h"

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

/// All that a player does besides drawing. It has no Qt, clock or files, so that it also runs as WebAssembly.
namespace wend::controller {

/// What a front end has to do after a request, besides drawing the new screen.
struct Update {
    enum class Story : std::uint8_t {
        /// The reader only looked at something.
        Unchanged,
        /// A move was made, and the screen's passage follows what is already shown.
        Extended,
        /// What is shown no longer holds. Controller::recentStory gives what does.
        Replaced,
    };

    Story story = Story::Unchanged;
    /// To show to the reader.
    std::vector<std::string> notices;
    /// The paths of sounds to play once. Undoing and loading play none.
    std::vector<std::string> sounds;
    /// The reader has started, continued or loaded a game, so the keyboard belongs in the story.
    bool entersStory = false;

    static Update enteringStory() { return {Story::Replaced, {}, {}, true}; }
};

/// A page as the bar offers it.
struct PageLink {
    std::string id;
    std::string title;
    /// It has gained something since the reader last opened it.
    bool hasNews = false;

    bool operator==(const PageLink&) const = default;
};

/// One reader's dealings with one game, from the title page on. The desktop, terminal and web players each drive one,
/// and draw its session. Whatever is refused throws InputError, with a message for the reader, and changes nothing.
class Controller {
public:
    /// In UTF-16 units, as text boxes count.
    static constexpr int longestSaveName = 60;

    /// Starts at the title page. The storage must outlive it. Throws InputError if the game has errors.
    Controller(const Game& game, Storage& storage);
    /// Starts in the middle of a session of that game.
    Controller(Game game, Storage& storage, Session underWay);

    /// Until a game is under way, this is an opening that nobody has seen, which serves for the game's wording.
    /// It is always the same object, so a view may keep the reference.
    const Session& session() const { return session_; }
    const model::Header& header() const;
    /// Oldest first, with the present screen's last.
    std::vector<Exchange> recentStory(std::size_t mostExchanges);
    /// The whole story so far, as plain text.
    std::string transcript();

    /// Any request can change it. A front end that can ask puts the confirmation to the reader before it acts.
    ActionState stateOf(Action action) const;

    /// Does nothing for an action that only opens a page or a dialog.
    Update act(Action action);
    /// As act(Action::NewGame), but with dice that can be repeated.
    Update newGame(std::uint32_t seed);
    /// Takes what Session::perform does.
    Update perform(std::string_view command);

    /// Those that the reader can choose among, and the tag of the present one. Offer a choice only if there are
    /// several.
    std::vector<translation::Language> languages() const { return translation::languagesOf(*game_); }
    std::string language() const { return translation::languageOf(*game_); }
    /// It is no move, and can be done on the title page too. Every word that a front end shows may change.
    Update setLanguage(std::string_view tag);
    /// Takes the first of a reader's languages that the game has, if any. It never throws.
    void preferLanguages(const std::vector<std::string>& tags);

    /// For the bar over the story.
    std::vector<PageLink> pages() const;
    /// The achievements, the gallery of endings and the About page, for the title page and the menu.
    std::vector<PageLink> trophyPages() const;
    /// Takes the id of any of those. It is no move, and only clears the page's news.
    Page openPage(const std::string& id);

    /// Whether the game has moved on since the autosave was written.
    bool needsAutosave() const { return needsAutosave_; }
    /// Writes the autosave if that is needed. The front end chooses when, so that it can write a run of moves once.
    /// It also finds out whether another window has gone on with the game, so call it when the reader comes back.
    /// It never throws.
    void autosave();
    /// Why the game is not being saved, as of the last autosave; empty if it is. Show it for as long as it lasts.
    std::string warning() const;

    /// The newest first.
    std::vector<NamedSave> namedSaves() const;
    bool hasNamedSave(const std::string& name) const;
    std::string suggestedSaveName() const;
    /// Replaces any save of that name. Another window may have made one, so check just before.
    void saveAs(const std::string& name);
    Update loadNamedSave(const std::string& name);
    void deleteNamedSave(const std::string& name);

    /// For a file of the reader's own. A refusal names `fileName`, if there is one.
    std::string exportSave() const;
    std::string exportNamedSave(const std::string& name) const;
    Update importSave(std::string save, const std::string& fileName);
    /// What exportSave gave has reached a file, so leaving now loses nothing.
    void noteExported() { hasUnsavedMoves_ = false; }

private:
    /// Goes back to the game that is under way, or else to the autosave.
    Update continueGame();
    /// Keeps the reader within the game's `undo_limit` of the furthest point reached.
    Update undo();
    Update redo();
    bool isWithinUndoLimit() const;
    /// The dice start afresh, or the same moves would only lose the same fight again.
    Update retry();
    /// What the reader has come back to is no news.
    void markPagesRead();
    /// So that what is gained a second time, after an undo, is news again.
    void forgetUndoneNews();
    void beginPlay();
    void noteProgress();

    /// Session::perform, whose refusals for an author become ones for a reader.
    bool performForReader(std::string_view command);
    /// A save of what another play would take the place of, if that is worth keeping.
    std::optional<std::string> progressAtStake();
    /// Both make `replaced` the previous game.
    void beginAnotherPlay(std::optional<std::string> replaced);
    Update load(std::string save, const std::string& fileName, std::optional<std::string> replaced);
    std::string readSlot(const Slot& slot) const;
    Update loadAutosave();
    Update keepThisGame();
    Update returnToPreviousGame();

    Game game_;
    /// The game in each language that it was shown in before. A view may still point into one.
    std::vector<Game> earlierLanguages_;
    Storage& storage_;
    Session session_;
    Trophies trophies_;
    Autosave autosave_{storage_};
    /// The progress of each page when it was last opened.
    std::map<std::string, std::size_t> read_;
    bool isUnderWay_ = false;
    /// The longest that the history has been. The undo limit counts back from there, so new moves do not lift it.
    std::size_t furthestStep_ = 0;
    bool needsAutosave_ = false;
    /// The play is more than a new game, or than a save that the reader has.
    bool hasOwnProgress_ = false;
    /// Some of it is in no autosave, named save or file.
    bool hasUnsavedMoves_ = false;
};

} // namespace wend::controller
