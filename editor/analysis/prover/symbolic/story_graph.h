#pragma once

#include "editor/analysis/prover/symbolic/move_trees.h"

#include <deque>
#include <vector>

namespace wend::prover {

/// Some states of a story game, by stance.
class Region {
public:
    StateSet operator[](StanceId stance) const { return stance < sets_.size() ? sets_[stance] : StateSets::empty; }
    void set(StanceId stance, StateSet states) {
        sets_.resize(std::max<std::size_t>(sets_.size(), stance + 1));
        sets_[stance] = states;
    }
    StanceId size() const { return static_cast<StanceId>(sets_.size()); }
    bool isEmpty() const {
        return std::all_of(sets_.begin(), sets_.end(), [](StateSet set) { return set == StateSets::empty; });
    }
    const std::vector<StateSet>& sets() const { return sets_; }

private:
    std::vector<StateSet> sets_;
};

/// One way for a move to come out, in all the states of a stance where it does.
struct StoryEdge {
    StanceId from = 0;
    StateSet states = StateSets::empty;
    StoryMove move;
    StoryOutcome outcome;
};

/// Every state that a story game can reach, and the moves between them. Play stops where the goal is sure to hold.
/// Each member that searches can throw OutOfBudget, Overflow and NoStoryGame.
class StoryGraph {
public:
    StoryGraph(StoryGame game, const Budget& budget);
    StoryGraph(const StoryGraph&) = delete;
    StoryGraph& operator=(const StoryGraph&) = delete;

    /// For a player who drops things only where the game gives a reason to.
    void explore();
    /// Goes on from some states with every drop that might help. Gives false if there is none.
    bool exploreDrops(const Region& from);
    void setBudget(const Budget& budget);

    const StoryGame& game() const { return game_; }
    const StateLayout& layout() const { return layout_; }
    const Budget& budget() const { return budget_; }
    const MoveTrier& trier() const { return trees_.trier(); }
    StateSets& sets() { return sets_; }
    std::size_t bytes() const { return sets_.bytes() + trees_.bytes(); }

    /// All of these hold until the next search.
    const Region& reached() const { return reached_; }
    const std::deque<StoryEdge>& edges() const { return edges_; }
    const std::vector<const StoryEdge*>& edgesFrom(StanceId stance) const { return edgesFrom_[stance]; }
    const std::vector<const StoryEdge*>& edgesTo(StanceId stance) const { return edgesTo_[stance]; }
    /// Where the question's condition can hold, or in a game with no endings play can be at rest, with at worst so
    /// much trust.
    const Region& goals(Trust trust) const { return goals_[static_cast<std::size_t>(trust)]; }
    /// The states from which not every move could be tried.
    const Region& gaps() const { return gaps_; }

private:
    bool isTried(const StoryMove& move) const;
    StateSet whereGoalMayFail(StanceId stance, StateSet states);
    void saturate(Region explored);
    void listEdges(StanceId stance);
    void add(Region& region, StanceId stance, StateSet states);

    const StoryGame game_;
    Budget budget_;
    StateLayout layout_;
    StateSets sets_;
    MoveTrees trees_;
    bool triesEveryDrop_ = false;
    Region reached_;
    std::deque<StoryEdge> edges_;
    std::vector<std::vector<const StoryEdge*>> edgesFrom_;
    std::vector<std::vector<const StoryEdge*>> edgesTo_;
    std::array<Region, 3> goals_;
    Region gaps_;
};

} // namespace wend::prover
