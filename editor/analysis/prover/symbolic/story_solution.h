#pragma once

#include "editor/analysis/prover/symbolic/planner.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

namespace wend::prover {

/// The states in which an edge leads from where the goal can be reached to where it cannot.
struct Guilt {
    const StoryEdge* edge = nullptr;
    StateSet states = StateSets::empty;
    /// In all of them the move does no harm but to use up time.
    bool isTooLate = false;
};

/// A story game searched in full, with each state judged.
///
/// A state is *lost* if no edges lead from it to the goal, and *safe* if some do that rest on no doubt. If every state
/// is one or the other, no doubt bears on the answer, which is then that of the game with all doubts resolved.
class StorySolution {
public:
    /// Can throw OutOfBudget, Overflow and NoStoryGame, and each member OutOfBudget.
    StorySolution(StoryGame game, const Budget& budget);

    StoryGraph& graph() { return graph_; }
    const StoryGame& game() const { return graph_.game(); }
    Planner& planner() { return *planner_; }
    /// All that is not lost.
    const Basin& hope() const { return *hope_; }
    /// A game that is over is not in it.
    const Region& lost() const { return lost_; }
    const Region& undecided() const { return undecided_; }
    bool isWhole() const { return undecided_.isEmpty() && graph_.gaps().isEmpty(); }

    /// The doubts on which the undecided states turn most directly.
    std::set<Reason> doubts();
    std::vector<Guilt> guilts();
    /// The states at one ending, and where the question's goal holds.
    Region endedAt(Index ending) const;
    Region goals(Trust trust);
    /// The lost states from which the story game cannot end at all.
    const Region& stuck();

    bool isWin(Index ending) const;
    /// Each is false for a state of the real game that the story game has not met.
    bool isIn(const Region& region, const State& state);
    bool isLost(const State& state) { return isIn(lost_, state); }

private:
    void judge();
    Region unended(const Region& states, const Region& without);
    void markLateness(std::vector<Guilt>& guilts);

    StoryGraph graph_;
    std::optional<Planner> planner_;
    std::optional<Basin> hope_;
    /// Where dead ends are looked for: all but what only a drop for no reason leads to.
    Region fair_;
    Region safe_;
    Region lost_;
    Region undecided_;
    std::optional<Region> stuck_;
    bool needsDrops_ = false;
};

} // namespace wend::prover
