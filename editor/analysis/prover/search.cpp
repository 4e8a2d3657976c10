#include "editor/analysis/prover/search.h"

namespace wend::proof {

Search::Search(const Program& program, const Landmarks& landmarks, PlanOptions options, unsigned threads)
    : program_(program), landmarks_(landmarks), options_(std::move(options)), threads_(threads) {
    begin();
}

void Search::begin() {
    graph_.reset();
    options_.usesLatches = options_.usesLatches && ++beginnings_ < 30;
    plan_ = planFor(program_.source, options_);
    graph_ = std::make_unique<Graph>(plan_, landmarks_, threads_);
}

bool Search::dropFalseLatches() {
    const std::set<Index> found = plan_.latches.empty() ? std::set<Index>() : graph_->falseLatches();
    for (const Index latch : found) {
        options_.demoted.insert(plan_.latches[latch]);
    }
    // Where picking things up keeps costing time, it will for the rest, and each would mean another beginning.
    for (std::size_t i = 0; !found.empty() && plan_.hasClock && beginnings_ >= 3 && i < plan_.latches.size(); ++i) {
        if (plan_.latches[i].aspect == Aspect::Holder || plan_.latches[i].aspect == Aspect::Done) {
            options_.demoted.insert(plan_.latches[i]);
        }
    }
    return !found.empty();
}

/// Judging by latches costs more for each state, so in a large graph a handful of them does more harm than good.
bool Search::dropPoorLatches() {
    constexpr std::size_t largeGraph = 20'000;
    constexpr std::size_t handful = 6;
    if (graph_->size() < largeGraph || plan_.latches.empty()) {
        return false;
    }
    std::set<Fact> needed;
    for (const Label& label : graph_->labels()) {
        for (const Index latch : label.needs) {
            needed.insert(plan_.latches[latch]);
        }
    }
    if (plan_.latches.size() <= handful) {
        options_.usesLatches = false;
        return true;
    }
    if (needed.empty() || needed.size() > handful || graph_->size() > 4 * largeGraph) {
        return false;
    }
    options_.demoted.merge(needed);
    return true;
}

Search::Stop Search::run(std::size_t most, const Budget& budget, const std::function<void(std::size_t)>& onProgress) {
    for (std::size_t checked = 0;;) {
        std::optional<Stop> stop;
        if (budget.isSpent()) {
            stop = Stop::Time;
        } else if (graph_->bytes() >= budget.bytes - budget.bytes / 8 || graph_->size() >= 1U << 30U) {
            stop = Stop::Memory;
        } else if (graph_->size() >= most) {
            stop = Stop::Size;
        } else if (!graph_->expandNext(budget)) {
            stop = Stop::Finished;
        }
        // Nobody may see a graph with a false latch in it.
        if (stop || graph_->size() > checked + checked / 4) {
            checked = graph_->size();
            if (dropFalseLatches() || (!stop && dropPoorLatches())) {
                begin();
                checked = 0;
                continue;
            }
        }
        if (stop) {
            return *stop;
        }
        if (onProgress) {
            onProgress(graph_->size());
        }
    }
}

} // namespace wend::proof
