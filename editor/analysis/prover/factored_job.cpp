#include "editor/analysis/prover/factored_job.h"

namespace wend::proof {

Folding::Folding(Plan plan, const Landmarks& landmarks, const Budget& budget, bool hasThread)
    : plan_(std::move(plan)), landmarks_(landmarks), budget_(budget), graph_(plan_, landmarks, 1) {
    budget_.overtaken = &isAbandoned_;
    job_ = std::async(hasThread ? std::launch::async : std::launch::deferred, &Folding::run, this);
}

Folding::~Folding() {
    // The future is destroyed first, and waits for the thread.
    isAbandoned_ = true;
}

void Folding::run() {
    try {
        const Budget searching = budget_.part(0.8);
        search_.emplace(plan_, landmarks_, searching).run(states_);
        neededMoreTime_ = searching.isSpent();
        hasCovered_ = (judge_.emplace(*search_, graph_, budget_).outlook() & goal::unsearched) == 0;
    } catch (const OutOfBudget&) {
        neededMoreTime_ = true;
    } catch (const Astray&) {
        hasGoneAstray_ = true;
    }
    hasStopped_ = true;
}

void Folding::finish(Collector& collector, const std::function<void()>& onProgress) {
    while (job_.wait_for(std::chrono::milliseconds(50)) == std::future_status::timeout) {
        onProgress();
    }
    job_.get();
    if (hasGoneAstray_) {
        collector.doubt();
    } else if (judge_) {
        // What is left is to replay a few routes, which must not be lost for want of a moment.
        collector.take(graph_, *judge_, {});
    }
    judge_.reset();
    search_.reset();
}

} // namespace wend::proof
