#pragma once

#include "runtime/play/session.h"
#include "runtime/rules/offers.h"

namespace wend {

/// The inside of a Session. Every step is a line of text and a mark in the world's journal: undo rolls back to the
/// mark, and redo, transcripts and loading all run lines again.
class Session::Playthrough {
public:
    Playthrough(std::shared_ptr<const Program> game, Opening start, Observer* watcher = nullptr);

    /// Runs a line of the history and records it.
    void run(std::string_view line);
    void runMove(std::string_view id);
    void undo();
    void redo();
    /// Runs the last `most` moves again, to show what they showed.
    std::vector<Exchange> retell(std::size_t most);

    /// Running moves again on a game that has changed shows variations that the player never saw; this takes that back.
    void setProseTallies(const std::vector<Tally>& tallies);

    void setFocus(std::vector<ThingId> things);
    bool hasMoves() const;
    /// How many steps lead to the last checkpoint, if a move has been made since.
    std::optional<std::size_t> stepsToCheckpoint() const;

    struct Step {
        std::string line;
        World::Mark mark;
        bool isCheckpoint = false;
    };

    std::shared_ptr<const Program> program;
    Opening opening;
    Observer* observer;
    std::string openingError;
    World world;
    Situation situation;
    Screen screen;
    std::vector<ThingId> focus;
    std::deque<Step> steps;
    /// What redo would run, the next line last.
    std::vector<std::string> undone;

private:
    template <class Change>
    void show(const Change& change);
    template <class Change>
    void record(std::string_view line, const Change& change);
    void open();
    void runShortcut(std::string_view line);
    [[noreturn]] void refuse(std::string_view id) const;
    void keepFocusAfter(const Move& move);

    /// A move writes here, so that one that fails leaves the present words whole.
    Situation nextSituation_;
    Passage nextPassage_;
    std::string nextChosen_;
    Passage openingPassage_;
};

} // namespace wend
