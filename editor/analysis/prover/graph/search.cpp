#include "editor/analysis/prover/graph/search.h"

namespace wend::prover {

Search::Search(const Program& program, const Landmarks& landmarks, AbstractionOptions options, unsigned threads)
    : program_(program), landmarks_(landmarks), options_(std::move(options)), threads_(threads) {
    begin();
}

void Search::begin() {
    graph_.reset();
    options_.usesMonotoneFacts = options_.usesMonotoneFacts && ++beginnings_ < 30;
    abstraction_ = abstractionOf(program_.source, options_);
    graph_ = std::make_unique<Graph>(abstraction_, landmarks_, threads_);
}

bool Search::rejectRefutedFacts() {
    const std::set<Index> found = abstraction_.monotoneFacts.empty() ? std::set<Index>() : graph_->refutedFacts();
    for (const Index monotone : found) {
        options_.rejected.insert(abstraction_.monotoneFacts[monotone]);
    }
    // Where picking things up keeps costing time, it will for the rest, and each would mean another beginning.
    for (std::size_t i = 0;
         !found.empty() && abstraction_.hasClock && beginnings_ >= 3 && i < abstraction_.monotoneFacts.size(); ++i) {
        if (abstraction_.monotoneFacts[i].aspect == Aspect::Holder ||
            abstraction_.monotoneFacts[i].aspect == Aspect::Done) {
            options_.rejected.insert(abstraction_.monotoneFacts[i]);
        }
    }
    return !found.empty();
}

/// Judging by monotone facts costs more for each state, so in a large graph a handful of them does more harm than good.
bool Search::rejectUnprofitableFacts() {
    constexpr std::size_t largeGraph = 20'000;
    constexpr std::size_t handful = 6;
    if (graph_->size() < largeGraph || abstraction_.monotoneFacts.empty()) {
        return false;
    }
    std::set<Fact> needed;
    for (const Label& label : graph_->labels()) {
        for (const Index monotone : label.needs) {
            needed.insert(abstraction_.monotoneFacts[monotone]);
        }
    }
    if (abstraction_.monotoneFacts.size() <= handful) {
        options_.usesMonotoneFacts = false;
        return true;
    }
    if (needed.empty() || needed.size() > handful || graph_->size() > 4 * largeGraph) {
        return false;
    }
    options_.rejected.merge(needed);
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
        // Nobody may see a graph with a refuted fact in it.
        if (stop || graph_->size() > checked + checked / 4) {
            checked = graph_->size();
            if (rejectRefutedFacts() || (!stop && rejectUnprofitableFacts())) {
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

} // namespace wend::prover
