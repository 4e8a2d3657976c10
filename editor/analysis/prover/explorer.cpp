#include "editor/analysis/prover/explorer.h"

#include "editor/analysis/prover/graph/guided_search.h"

#include <algorithm>
#include <thread>
#include <utility>

namespace wend::prover {

unsigned threadsOf(const Options& options) {
    return options.threads != 0 ? options.threads : std::thread::hardware_concurrency();
}

Explorer::Explorer(const Program& program, const Landmarks& landmarks, const AbstractionOptions& abstractionOptions,
                   const Options& options, Collector& collector)
    : program_(program), landmarks_(landmarks), abstractionOptions_(abstractionOptions), options_(options),
      collector_(collector), search_(program, landmarks, abstractionOptions, threadsOf(options)) {}

void Explorer::run(const Budget& budget, const std::function<void()>& onTaken) {
    budget_ = budget;
    onTaken_ = onTaken;
    stop_ = search_.run(options_.smallGame, budget.part(0.3), options_.onProgress);
    take(search_.graph(), budget);
    if (!collector_.isSatisfied()) {
        searchLargeGame(budget);
    }
}

void Explorer::searchLargeGame(Budget budget) {
    if (abstractionOptions_.reduces) {
        const Abstraction abstraction = abstractionOf(program_.source, abstractionOptions_.withoutMonotoneFacts());
        const bool hasThread = threadsOf(options_) > 1;
        if (!abstraction.factoredValues.empty() && stop_ != Search::Stop::Finished) {
            // On more threads the searches share the memory. On one they take turns, and the factored search has the
            // longer one unless there are monotone facts, of which it knows nothing.
            const double turn = search_.graph().hasGates() ? 0.35 : 0.9;
            Budget share = hasThread ? budget : budget.part(turn);
            budget.bytes /= hasThread ? 2 : 1;
            share.bytes = budget.bytes;
            budget.overtaken = &factored_.emplace(abstraction, landmarks_, share, hasThread).hasCovered();
        }
        searchGuided(abstraction, budget.part(0.15));
        if (!hasThread) {
            finishFactored();
        }
    }
    searchOn(budget);
    finishFactored();
}

void Explorer::searchGuided(const Abstraction& abstraction, Budget budget) {
    Graph graph(abstraction, landmarks_, 1);
    budget.bytes -= std::min(budget.bytes, search_.graph().bytes());
    Checklist checklist(graph, collector_.wanted());
    GuidedSearch guided(graph);
    // A game with an ending that nobody has reached is worth more time than one that may only hide dead ends.
    Budget longer = budget;
    longer.deadline = budget_.part(0.3).deadline;
    const Budget roaming = budget.part(0.5);
    guided.roam(0, longer, [&] { return checklist.hasAll(); }, roaming);
    budget.deadline = std::max(budget.deadline, budget_.part(0.05).deadline);
    guided.huntLosses(budget);
    guidedStates_ = graph.size();
    take(graph, budget_);
}

void Explorer::searchOn(const Budget& budget) {
    // Judging takes time too, so it is done seldom, and the search leaves time for the last of it.
    const Budget searching = budget.part(search_.graph().hasGates() ? 0.8 : 0.9);
    const auto onProgress = [this](std::size_t /*states*/) {
        const unsigned forFactored = factored_ && factored_->isRunning() ? 1 : 0;
        search_.graph().setThreads(threadsOf(options_) - forFactored);
        tellProgress();
    };
    while (!collector_.isSatisfied() && stop_ != Search::Stop::Finished && stop_ != Search::Stop::Memory &&
           !searching.isSpent()) {
        const std::size_t most = onTaken_ ? search_.graph().size() * std::size_t{6} : ~std::size_t{0};
        stop_ = search_.run(most, searching, onProgress);
        take(search_.graph(), budget);
    }
}

void Explorer::finishFactored() {
    if (factored_ && !collector_.isSatisfied() && !std::exchange(hasFinishedFactored_, true)) {
        factored_->finish(collector_, [this] { tellProgress(); });
    }
}

void Explorer::take(Graph& graph, const Budget& budget) {
    try {
        collector_.take(graph, *Judge::of(graph, budget), budget);
    } catch (const OutOfBudget&) {
        // What was concluded until then stays.
        return;
    }
    if (onTaken_ && !collector_.isSatisfied()) {
        onTaken_();
    }
}

void Explorer::tellProgress() {
    if (options_.onProgress) {
        options_.onProgress(extent().states);
    }
}

SearchExtent Explorer::extent() {
    SearchExtent extent;
    // The root of each graph is no state of the game.
    extent.states =
        std::max<std::size_t>({search_.graph().size(), guidedStates_, factored_ ? factored_->states() : 0}) - 1;
    extent.gaps = search_.graph().gaps();
    extent.ranOutOfMemory = stop_ == Search::Stop::Memory;
    const bool isUnfinished = stop_ != Search::Stop::Finished || budget_.isSpent();
    extent.ranOutOfTime =
        (isUnfinished && !extent.ranOutOfMemory) || (hasFinishedFactored_ && factored_->neededMoreTime());
    return extent;
}

} // namespace wend::prover
