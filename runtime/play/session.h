#pragma once

#include "runtime/base/input_error.h"
#include "runtime/play/page.h"
#include "runtime/play/screen.h"
#include "runtime/program/messages.h"

namespace wend {

class Observer;
class Program;
struct State;

/// What a play starts from.
struct Opening {
    std::uint32_t seed = 1;
    /// Forced outcomes for the first dice, those of `setup` included.
    std::vector<std::int32_t> dice;
    /// A state as a save describes it. Unless it is null, play goes on from there instead of opening the game.
    Json origin{};
};

/// What a save holds.
struct Recording {
    Opening opening;
    std::vector<std::string> history;
    /// What redo would run, in order.
    std::vector<std::string> undone;
    Json state;
    /// What of that state the game no longer has.
    std::vector<std::string> notices;
};

/// Throws InputError for a save that is damaged, or from another game.
Recording readSave(const Program& program, std::string bytes);

/// One move in the story so far.
struct Exchange {
    std::string chosen;
    Passage passage;
};

/// One playing of a game: moves go in and screens come out. Whatever is refused throws InputError, with a message
/// for the player, and changes nothing.
class Session {
public:
    /// Throws InputError if the game has errors.
    explicit Session(std::shared_ptr<const Program> program, Opening opening = {}, Observer* observer = nullptr);
    Session(Session&&) noexcept;
    Session& operator=(Session&&) noexcept;
    ~Session();

    /// Good until the next call that changes the session.
    const Screen& screen() const;
    /// What to list for the interaction on top of the screen's stack.
    std::vector<MenuItem> menu() const;

    /// Takes the id of a move on offer, `answer TEXT`, or a command that only looks around and costs no turn:
    /// `focus ENTITY`, `focus inventory`, `unfocus`. In an encounter `focus FOE` chooses the target. Gives true for a
    /// move. An answer is in the reader's language here, and in the game's original one in a history.
    bool perform(std::string_view command);

    bool canUndo() const;
    bool canRedo() const;
    /// The same move, made again, meets the same dice.
    void undo();
    void redo();

    /// The next dice, `random` calls and picks come out so, in place of any forced before.
    void forceDice(const std::vector<std::int32_t>& outcomes);
    void reseed(std::uint32_t seed);
    /// For play-testing. Each takes no turn, is kept in the history, and can be undone like a move.
    void jump(std::string_view location);
    void set(std::string_view target, std::string_view expression);
    /// Runs any line that a history can hold: a move, `dice`, `seed`, `jump`, `set`, `put` or `timer`.
    void enact(std::string_view line);
    /// It is told of each step from now on, but not of those that undo and transcripts run again. Null for none.
    void setObserver(Observer* observer);

    /// Changes nothing, not even the dice. A location or an entity comes back as its id.
    Value evaluate(std::string_view expression) const;
    /// The description of the location as it reads now, for a player who has lost sight of it. It changes nothing.
    Passage surroundings() const;
    /// One of the engine's words that takes no parameter, in the game's own wording.
    std::string wording(Message message) const;
    /// Any of them, with the parameters of its row.
    std::string wording(Message message, std::initializer_list<Value> parameters) const;

    /// The last moves, oldest first and the present one last. The opening counts as one.
    std::vector<Exchange> transcript(std::size_t most);
    /// Moves and the other steps, as a walkthrough writes them.
    std::vector<std::string> history() const;
    std::size_t historySize() const;
    /// How many steps redo could bring back.
    std::size_t redoSize() const;
    /// Whether the condition of any location's exit holds just now. Both are given by their positions in the file.
    bool isOpen(std::size_t location, std::size_t exit) const;
    /// The script error that cut the opening short, if one did. The game then starts with no set-up.
    const std::string& openingError() const;

    std::string save() const;
    /// On the game that made it, a save gives back its whole undo history. On a changed game it is restored by ids,
    /// and the notices that this returns say so, and what had to be dropped.
    std::vector<std::string> load(std::string bytes);

    /// The journal, the character sheet, the codex and the author's own, where each has something to show.
    std::vector<PageTab> pageTabs() const;
    /// Takes the id of one of those. It works in every mode, and changes nothing, not even the dice.
    Page page(std::string_view id) const;
    std::vector<Aside> asides() const;
    /// The one that the player chose, or else the author's, which may be empty.
    std::string protagonistName() const;

    /// Whether a move has been made since the last checkpoint.
    bool canRetry() const;
    /// Takes back those moves, for good.
    void retry();

    /// Goes on in another language, as translation::inLanguage gives it. The state and the history stay as they are,
    /// but every view into the earlier screens goes with the earlier program.
    void switchTo(std::shared_ptr<const Program> game);

    const std::shared_ptr<const Program>& game() const;
    const Program& program() const;
    const State& state() const;

private:
    class Playthrough;
    std::unique_ptr<Playthrough> play_;
};

} // namespace wend
