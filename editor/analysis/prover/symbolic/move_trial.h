#pragma once

#include "editor/analysis/prover/moves/every_roll.h"
#include "editor/analysis/prover/symbolic/confluence.h"
#include "editor/analysis/prover/symbolic/story_moves.h"
#include "runtime/rules/observer.h"

#include <string>
#include <vector>

namespace wend::prover {

/// How far a way for a move to come out can be relied on in the real game.
enum class Trust : std::uint8_t {
    /// At most luck is needed.
    Plain,
    /// A condition on hardship has to hold.
    Hardship,
    /// It rests on a doubt.
    Doubtful,
};

struct StoryOutcome {
    StanceId to = 0;
    Change change = StateSets::noChange;
    Trust trust = Trust::Plain;
    /// One of its doubts, or `none`.
    Reason doubt = none;
    std::string answer;
};

/// What came of playing a move in one state, with every roll and answer. Play is deterministic given those, so the same
/// comes of it in every state of that stance that agrees on the levels and the contents that it read.
struct Trial {
    std::vector<Level> levels;
    std::vector<ThingId> contents;
    std::vector<StoryOutcome> outcomes;
    bool mayBeOffered = false;
    bool mayBeWithheld = false;
    /// Not every roll or answer could be tried.
    bool hasGap = false;
};

/// Thrown when a doubt makes a move come out in too many ways to try.
struct CostlyDoubt : std::exception {
    explicit CostlyDoubt(Reason which) : doubt(which) {}
    Reason doubt;
};

/// Plays the moves of a story game with the real rules, and watches what they read and write.
class MoveTrier final : private Observer {
public:
    MoveTrier(StateLayout& layout, StateSets& sets);

    /// Can throw Overflow and CostlyDoubt.
    Trial trial(StanceId stance, const Digits& state, const StoryMove& move, const Budget& budget);
    World& load(StanceId stance, const Digits& state);

    bool hasSeenFailure() const { return hasSeenFailure_; }
    /// The levels that have come up to their ceilings.
    const std::set<Level>& atCeiling() const { return atCeiling_; }

private:
    void began(const Play& play, Activity activity, compiled::Place place) override;
    void ended(const Play& /*play*/) override { confluence_.ended(); }
    void didNotHold(const Play& /*play*/, const compiled::Formula& /*condition*/, Scope /*scope*/) override {
        confluence_.turned(none);
    }
    void rolled(const Draw& draw, int outcome) override;
    void storing(const Play& play, ValueRef target, const Value& value) override;

    bool play(const StoryMove& move);
    /// Adds what was read to the trial, and gives every level that may have changed.
    std::vector<Level> takeTouches();
    void addOutcomes(const std::vector<Level>& touched);
    void addOutcome(const std::vector<std::pair<Level, Digit>>& digits, std::size_t spreadFrom);
    bool isAtCeiling(Level level) const;

    StateLayout& layout_;
    StateSets& sets_;
    World world_;
    World::Mark initial_;
    EveryRoll dice_;
    Confluence confluence_;
    const Digits* state_ = nullptr;
    Trial trial_;
    StoryOutcome outcome_;
    std::vector<World::Part> touches_;
    /// The positions in `touches_` of the stores, and the levels that were stored before they were read.
    std::set<std::size_t> stores_;
    std::set<Level> blind_;
    std::set<Level> overwritten_;
    std::vector<bool> isRead_;
    bool hasSeenFailure_ = false;
    std::set<Level> atCeiling_;
};

} // namespace wend::prover
