#pragma once

#include "editor/analysis/prover/graph.h"

namespace wend::proof {

/// A breadth-first search under the most reduced plan that holds up. It begins again whenever a latch turns out to
/// be none.
class Search {
public:
    Search(const Program& program, const Landmarks& landmarks, PlanOptions options, unsigned threads);

    enum class Stop : std::uint8_t { Finished, Size, Time, Memory };
    /// Goes on until the graph has `most` states. `onProgress`, if given, is told their number now and then.
    Stop run(std::size_t most, const Budget& budget, const std::function<void(std::size_t)>& onProgress);

    Graph& graph() { return *graph_; }

private:
    void begin();
    bool dropFalseLatches();
    bool dropPoorLatches();

    const Program& program_;
    const Landmarks& landmarks_;
    PlanOptions options_;
    unsigned threads_;
    int beginnings_ = 0;
    Plan plan_;
    std::unique_ptr<Graph> graph_;
};

} // namespace wend::proof
