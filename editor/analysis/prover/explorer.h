#pragma once

#include "editor/analysis/prover/factored/factored_job.h"
#include "editor/analysis/prover/graph/collector.h"
#include "editor/analysis/prover/graph/search.h"
#include "editor/analysis/prover/prover.h"

#include <optional>

namespace wend::prover {

unsigned threadsOf(const Options& options);

/// How far an exploration went, and what stopped it.
struct SearchExtent {
    std::size_t states = 0;
    /// Bits of `gap`.
    std::uint8_t gaps = 0;
    bool ranOutOfMemory = false;
    bool ranOutOfTime = false;
};

/// Shares a budget among the ways of searching a game, until a collector is satisfied: breadth first, and for a large
/// game also by a guided search and by the factored search.
class Explorer {
public:
    /// Everything given by reference must outlive it.
    Explorer(const Program& program, const Landmarks& landmarks, const AbstractionOptions& abstractionOptions,
             const Options& options, Collector& collector);

    /// `onTaken`, if given, is called whenever the collector has taken a graph and wants more.
    void run(const Budget& budget, const std::function<void()>& onTaken = {});
    SearchExtent extent();

private:
    void searchLargeGame(Budget budget);
    void searchGuided(const Abstraction& abstraction, Budget budget);
    void searchOn(const Budget& budget);
    void finishFactored();
    void take(Graph& graph, const Budget& budget);
    void tellProgress();

    const Program& program_;
    const Landmarks& landmarks_;
    const AbstractionOptions abstractionOptions_;
    const Options& options_;
    Collector& collector_;
    Budget budget_;
    std::function<void()> onTaken_;

    Search search_;
    Search::Stop stop_ = Search::Stop::Size;
    std::size_t guidedStates_ = 0;
    std::optional<FactoredJob> factored_;
    bool hasFinishedFactored_ = false;
};

} // namespace wend::prover
