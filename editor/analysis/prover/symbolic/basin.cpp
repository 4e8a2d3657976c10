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
    Worklist grown(graph_.layout(), stopsAtStart ? Worklist::Order::FarthestFirst : Worklist::Order::Nearby);
    for (StanceId stance = 0; stance < targets.size(); ++stance) {
        if (add(stance, targets[stance], nullptr)) {
            grown.add(stance);
        }
    }
    for (const StoryEdge& edge : graph_.edges()) {
        if (trusted_ && edge.outcome.trust > *trusted_ && edge.outcome.trust <= worst) {
            grown.add(edge.outcome.to);
        }
    }
    trusted_ = worst;
    while (!grown.isEmpty() && (!stopsAtStart || !hasStart())) {
        graph_.budget().check();
        const StanceId stance = grown.take();
        for (const StoryEdge* edge : graph_.edgesTo(stance)) {
            if (edge->outcome.trust <= worst && states_[edge->from] != graph_.reached()[edge->from] &&
                add(edge->from, graph_.sets().sources(edge->states, edge->outcome.change, states_[stance]), edge)) {
                grown.add(edge->from);
            }
        }
    }
}

const StoryEdge* Basin::edgeFrom(StanceId stance, StateSet single) const {
    const auto lacksIt = [&](const Layer& layer) { return !graph_.sets().contains(layer.states, single); };
    return std::partition_point(layers_[stance].begin(), layers_[stance].end(), lacksIt)->edge;
}

} // namespace wend::prover
