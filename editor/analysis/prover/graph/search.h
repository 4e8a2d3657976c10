#pragma once

#include "editor/analysis/prover/graph/graph.h"

namespace wend::prover {

/// A breadth-first search under the most reduced abstraction that holds up. It begins again whenever a fact turns out
/// not to be monotone.
class Search {
public:
    Search(const Program& program, const Landmarks& landmarks, AbstractionOptions options, unsigned threads);

    enum class Stop : std::uint8_t { Finished, Size, Time, Memory };
    /// Goes on until the graph has `most` states. `onProgress`, if given, is told their number now and then.
    Stop run(std::size_t most, const Budget& budget, const std::function<void(std::size_t)>& onProgress);

    Graph& graph() { return *graph_; }

private:
    void begin();
    bool rejectRefutedFacts();
    bool rejectUnprofitableFacts();

    const Program& program_;
    const Landmarks& landmarks_;
    AbstractionOptions options_;
    unsigned threads_;
    int beginnings_ = 0;
    Abstraction abstraction_;
    std::unique_ptr<Graph> graph_;
};

} // namespace wend::prover
