#pragma once

#include "editor/analysis/prover/symbolic/move_trial.h"

#include <deque>
#include <functional>
#include <map>

namespace wend::prover {

/// For each move of each stance, a decision tree over the parts of the state that it reads, whose leaves are trials.
/// The trees grow as sets of states come to branches that none has taken, so a move is played once for each case that
/// it tells apart, however many states that stands for.
class MoveTrees {
public:
    using Visitor = std::function<void(const Trial&, StateSet)>;

    MoveTrees(StateLayout& layout, StateSets& sets) : layout_(layout), sets_(sets), trier_(layout, sets) {}

    /// All that might be on offer in some states of a stance.
    std::vector<StoryMove> movesAt(StanceId stance, StateSet states);
    /// Splits some states by how a move comes out in them. It may leave out some where the move is not on offer.
    void split(StanceId stance, const StoryMove& move, StateSet states, const Budget& budget, const Visitor& visit);

    const MoveTrier& trier() const { return trier_; }
    std::size_t bytes() const { return cases_.size() * (sizeof(Case) + 200) + stances_.size() * 600; }

private:
    struct Case {
        /// What it branches on; `absent` for a leaf.
        Level level = StateLayout::absent;
        /// If given, it only asks whether the level's entity is in this holder. All other digits share one branch.
        ThingId holder = none;
        std::map<Digit, Case*> branches;
        std::optional<Trial> trial;
        /// How many things had been seen in the holders whose contents the trial read. One more makes it stale.
        std::size_t seen = 0;
    };
    struct StanceMoves {
        std::optional<std::size_t> sightings;
        std::vector<StoryMove> candidates;
        std::map<StoryMove, Case*> roots;
    };
    struct Descent {
        StanceId stance;
        const StoryMove& move;
        const Budget& budget;
        const Visitor& visit;
        std::vector<Level> fixed;
    };

    StanceMoves& of(StanceId stance);
    std::size_t seenBy(const Trial& trial) const;
    void learn(Case& leaf, StateSet states, const Descent& descent);
    Case& branchOf(Case& at, Digit digit);
    void descend(Case& at, StateSet states, Descent& descent);
    void descendByHolder(Case& at, StateSet states, Descent& descent);
    StateSet whereSubjectMayBeAtHand(StanceId stance, const Move& move, StateSet states);

    StateLayout& layout_;
    StateSets& sets_;
    MoveTrier trier_;
    std::deque<Case> cases_;
    std::deque<StanceMoves> stances_;
    Digits sample_;
};

} // namespace wend::prover
