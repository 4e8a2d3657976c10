#include "editor/analysis/prover/symbolic/basin.h"

#include "editor/analysis/prover/symbolic/worklist.h"

#include <algorithm>

namespace wend::prover {

bool Basin::add(StanceId stance, StateSet states, const StoryEdge* edge) {
    const StateSet more = graph_.sets().unite(states_[stance], states);
    if (more == states_[stance]) {
        return false;
    }
    states_.set(stance, more);
    layers_.resize(graph_.layout().stanceCount());
    layers_[stance].push_back({more, edge});
    return true;
}

void Basin::grow(const Region& targets, Trust worst, bool stopsAtStart) {
    const Worklist::Order order = stopsAtStart ? Worklist::Order::FarthestFirst : Worklist::Order::Nearby;
    // Edges that are not plain wait until no plain one is left, so that plans take them only where they must.
    Worklist byPlainEdges(graph_.layout(), order);
    Worklist byOtherEdges(graph_.layout(), order);
    const auto addAndNote = [&](StanceId stance, StateSet states, const StoryEdge* edge) {
        if (add(stance, states, edge)) {
            byPlainEdges.add(stance);
        }
    };
    for (StanceId stance = 0; stance < targets.size(); ++stance) {
        addAndNote(stance, targets[stance], nullptr);
    }
    for (StanceId stance = 0; worst > trusted_ && stance < states_.size(); ++stance) {
        byOtherEdges.add(stance);
    }
    trusted_ = worst;
    while ((!byPlainEdges.isEmpty() || !byOtherEdges.isEmpty()) && (!stopsAtStart || !hasStart())) {
        graph_.budget().check();
        const bool isPlain = !byPlainEdges.isEmpty();
        const StanceId stance = isPlain ? byPlainEdges.take() : byOtherEdges.take();
        for (const StoryEdge* edge : graph_.edgesTo(stance)) {
            const Trust trust = edge->outcome.trust;
            if (trust > worst || states_[edge->from] == graph_.reached()[edge->from]) {
                continue;
            }
            if (isPlain && trust != Trust::Plain) {
                byOtherEdges.add(stance);
            } else if (isPlain || trust != Trust::Plain) {
                addAndNote(edge->from, graph_.sets().sources(edge->states, edge->outcome.change, states_[stance]),
                           edge);
            }
        }
    }
}

const StoryEdge* Basin::edgeFrom(StanceId stance, StateSet single) const {
    const auto lacksIt = [&](const Layer& layer) { return !graph_.sets().contains(layer.states, single); };
    return std::partition_point(layers_[stance].begin(), layers_[stance].end(), lacksIt)->edge;
}

} // namespace wend::prover
