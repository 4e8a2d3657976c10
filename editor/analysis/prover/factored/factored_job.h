#pragma once

#include "editor/analysis/prover/factored/factored_judge.h"
#include "editor/analysis/prover/graph/collector.h"

#include <future>
#include <optional>

namespace wend::prover {

/// A factored search and its judging, as a job that can run beside the other searches.
class FactoredJob {
public:
    /// With no thread of its own it does nothing until `finish`.
    FactoredJob(Abstraction abstraction, const Landmarks& landmarks, const Budget& budget, bool hasThread);
    FactoredJob(const FactoredJob&) = delete;
    FactoredJob& operator=(const FactoredJob&) = delete;
    ~FactoredJob();

    bool isRunning() const { return !hasStopped_; }
    /// Set once it has covered the whole game.
    const std::atomic<bool>& hasCovered() const { return hasCovered_; }
    std::size_t states() const { return states_; }

    /// Waits for it, and hands over what it has found. `onProgress` is called now and then meanwhile.
    void finish(Collector& collector, const std::function<void()>& onProgress);
    /// After `finish`.
    bool neededMoreTime() const { return neededMoreTime_; }

private:
    void run();

    const Abstraction abstraction_;
    const Landmarks& landmarks_;
    Budget budget_;
    Graph graph_;
    std::optional<FactoredSearch> search_;
    std::optional<FactoredJudge> judge_;
    bool hasMismatch_ = false;
    bool neededMoreTime_ = false;

    std::atomic<std::size_t> states_ = 0;
    std::atomic<bool> hasStopped_ = false;
    std::atomic<bool> hasCovered_ = false;
    std::atomic<bool> isAbandoned_ = false;
    std::future<void> job_;
};

} // namespace wend::prover
