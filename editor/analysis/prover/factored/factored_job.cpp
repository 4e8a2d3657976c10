#include "editor/analysis/prover/factored/factored_job.h"

namespace wend::prover {

FactoredJob::FactoredJob(Abstraction abstraction, const Landmarks& landmarks, const Budget& budget, bool hasThread)
    : abstraction_(std::move(abstraction)), landmarks_(landmarks), budget_(budget), graph_(abstraction_, landmarks, 1) {
    budget_.overtaken = &isAbandoned_;
    job_ = std::async(hasThread ? std::launch::async : std::launch::deferred, &FactoredJob::run, this);
}

FactoredJob::~FactoredJob() {
    // The future is destroyed first, and waits for the thread.
    isAbandoned_ = true;
}

void FactoredJob::run() {
    try {
        const Budget searching = budget_.part(0.8);
        search_.emplace(abstraction_, landmarks_, searching).run(states_);
        neededMoreTime_ = searching.isSpent();
        hasCovered_ = (judge_.emplace(*search_, graph_, budget_).reachableGoals() & goal::unsearched) == 0;
    } catch (const OutOfBudget&) {
        neededMoreTime_ = true;
    } catch (const ReplayMismatch&) {
        hasMismatch_ = true;
    }
    hasStopped_ = true;
}

void FactoredJob::finish(Collector& collector, const std::function<void()>& onProgress) {
    while (job_.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        onProgress();
    }
    job_.get();
    if (hasMismatch_) {
        collector.doubt();
    } else if (judge_) {
        // What is left is to replay a few paths, which must not be lost for want of a moment.
        collector.take(graph_, *judge_, {});
    }
    judge_.reset();
    search_.reset();
}

} // namespace wend::prover
