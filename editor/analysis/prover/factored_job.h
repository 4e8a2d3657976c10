#pragma once

#include "editor/analysis/prover/collector.h"
#include "editor/analysis/prover/factored_judge.h"

#include <future>
#include <optional>

namespace wend::proof {

/// A folded search and its judging, as a job that can run beside the other searches.
class Folding {
public:
    /// With no thread of its own it does nothing until `finish`.
    Folding(Plan plan, const Landmarks& landmarks, const Budget& budget, bool hasThread);
    Folding(const Folding&) = delete;
    Folding& operator=(const Folding&) = delete;
    ~Folding();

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

    const Plan plan_;
    const Landmarks& landmarks_;
    Budget budget_;
    Graph graph_;
    std::optional<FoldedSearch> search_;
    std::optional<FoldedJudge> judge_;
    bool hasGoneAstray_ = false;
    bool neededMoreTime_ = false;

    std::atomic<std::size_t> states_ = 0;
    std::atomic<bool> hasStopped_ = false;
    std::atomic<bool> hasCovered_ = false;
    std::atomic<bool> isAbandoned_ = false;
    std::future<void> job_;
};

} // namespace wend::proof
