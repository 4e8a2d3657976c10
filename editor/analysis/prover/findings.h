#pragma once

#include "editor/analysis/prover/judge.h"
#include "editor/analysis/prover/replay.h"
#include "editor/analysis/study/prospects.h"

namespace wend::proof {

/// Gathers what any number of searches and the relaxed game have shown. Nothing gets in until it has been replayed.
class Findings {
public:
    Findings(std::shared_ptr<const Program> program, const Landmarks& landmarks, const PlanOptions& options);

    /// Judges a graph as far as it has been searched. If the budget runs out, what was concluded until then stays.
    void take(Graph& graph, const Budget& budget);
    /// The same with a judge at hand, except that it throws OutOfBudget.
    void take(Graph& graph, Judge& judge, const Budget& budget);
    /// Makes one dead end of the moves that only use up time, and says why each dead end is one.
    void explain(const Budget& budget);

    bool isComplete() const { return isCovered_ && !hasDoubts_; }
    const Prospects& prospects() const { return prospects_; }
    /// Without the figures, the assumptions and the limits.
    Report report() const;
    /// A walkthrough failed to replay, so no search is trusted to rule anything out.
    bool hasDoubts() const { return hasDoubts_; }
    void doubt() { hasDoubts_ = true; }

private:
    struct Lost {
        DeadEnd deadEnd;
        Replay replay;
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
    bool isTooLate(const DeadEnd& end, const Budget& budget);
    std::vector<DeadEnd> deadEnds() const;
    Verdict verdictOn(Index landmark) const;

    std::shared_ptr<const Program> program_;
    const Landmarks& landmarks_;
    PlanOptions options_;
    Prospects prospects_;
    std::optional<Plan> plainPlan_;

    bool isCovered_ = false;
    bool hasDoubts_ = false;
    /// By landmark: what a search has reached, and the way to each ending.
    std::vector<bool> reached_;
    std::map<Index, Way> endings_;
    /// What a search has shown that the start does not lead to.
    Goals excluded_ = 0;
    std::map<std::string, ErrorFinding> errors_;
    std::map<std::string, Lost> losses_;
    std::optional<Lost> lostStart_;
};

} // namespace wend::proof
