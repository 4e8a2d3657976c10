#pragma once

#include "editor/analysis/prover/drop_check.h"
#include "editor/analysis/prover/graph/collector.h"
#include "editor/analysis/prover/playback.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"

namespace wend::prover {

/// Gathers what any number of searches and the relaxed game have shown. Nothing is reported as reached until it has
/// been replayed, or as ruled out until that holds for a player who may drop anything anywhere. Until then it is
/// suspected.
class Findings final : public Collector {
public:
    Findings(std::shared_ptr<const Program> program, const Landmarks& landmarks, const AbstractionOptions& options);

    void take(Graph& graph, Judge& judge, const Budget& budget) override;
    void doubt() override { hasDoubts_ = true; }
    /// A search has covered all the moves that it tries.
    bool isSatisfied() const override { return isSearched_ && !hasDoubts_; }
    std::set<Index> wanted() const override;

    /// The landmarks that a finished search did not reach, and that are not yet ruled out for the real player.
    std::set<Index> suspectedOutOfReach() const;
    bool hasSuspectedDeadEnds() const { return !suspects_.empty(); }
    /// Each settles what it can. If a suspicion proves wrong, it gives the things that the search should have dropped.
    std::set<ThingId> confirmOutOfReach(DropCheck& check, const Budget& budget);
    std::set<ThingId> confirmDeadEnds(DropCheck& check, const Budget& budget);
    /// Before a search that drops more. It forgets what is suspected, and keeps what is certain.
    void startOver(const AbstractionOptions& options);

    /// Makes one dead end of the moves that only use up time, and says why each dead end is one.
    void explain(const Budget& budget);

    bool isComplete() const { return isSatisfied() && suspects_.empty() && suspectedOutOfReach().empty(); }
    bool hasDoubts() const { return hasDoubts_; }
    const RelaxedReachability& relaxed() const { return relaxed_; }
    /// Without the figures, the assumptions and the limits.
    Report report() const;

private:
    struct Lost {
        DeadEnd deadEnd;
        Playback playback;
        bool isExplained = false;
    };
    struct Way {
        Lines lines;
        int turns = 0;
    };

    void takeEndings(Graph& graph, Judge& judge);
    void takeErrors(Graph& graph, Judge& judge);
    void takeLoss(Graph& graph, const Loss& loss);
    void takeLostStart(Graph& graph, Judge& judge);
    void record(const MoveKey& cause, Lost lost, bool isCertain);
    bool isLostInRelaxedGame(const Lost& lost) const;
    /// Whether the real player is known to reach no `goal::win`, or no `goal::end`.
    bool isOutOfReach(Goals goal) const;
    bool isTooLate(const DeadEnd& end, const Budget& budget);
    std::vector<DeadEnd> deadEnds() const;
    Verdict verdictOn(Index landmark) const;

    std::shared_ptr<const Program> program_;
    const Landmarks& landmarks_;
    AbstractionOptions options_;
    RelaxedReachability relaxed_;
    std::optional<Abstraction> plainAbstraction_;

    /// A search has covered the moves that it tries; and what it did not reach, the real player cannot.
    bool isSearched_ = false;
    bool isCovered_ = false;
    bool hasDoubts_ = false;
    /// By landmark: what a search has reached, and the way to each ending.
    std::vector<bool> reached_;
    std::map<Index, Way> endings_;
    /// What the start does not lead to, for the real player.
    Goals excluded_ = 0;
    std::map<GamePlace, ErrorFinding> errors_;
    /// By cause, which is empty for a game that is lost from the start.
    std::map<MoveKey, Lost> losses_;
    std::map<MoveKey, Lost> suspects_;
};

} // namespace wend::prover
