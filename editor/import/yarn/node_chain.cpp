#include "editor/import/yarn/node_chain.h"

namespace wend::importing::yarn {

std::size_t NodeChain::add(const std::string& id) {
    goTo(id);
    nodes_.emplace_back().id = id;
    current_ = nodes_.size() - 1;
    return *current_;
}

model::Node& NodeChain::begin(const std::string& id) {
    stop();
    stem_ = id;
    return nodes_[add(id)];
}

std::size_t NodeChain::current() {
    return current_ ? *current_ : add(ids_.unique(stem_));
}

std::size_t NodeChain::unspoken() {
    return current_ && nodes_[*current_].text.empty() ? *current_ : add(ids_.unique(stem_));
}

void NodeChain::run(model::Effect effect) {
    const bool followsChoice = !current_ && openEdges_.size() == 1 && openEdges_[0].isChoice;
    if (followsChoice) {
        nodes_[openEdges_[0].node].choices[openEdges_[0].index].effects.push_back(std::move(effect));
    } else {
        nodes_[unspoken()].effects.push_back(std::move(effect));
    }
}

NodeChain::OpenEdge NodeChain::addStep(std::size_t node, std::string condition, std::string to) {
    nodes_[node].next.emplace_back().condition.text = std::move(condition);
    nodes_[node].next.back().to = std::move(to);
    return {node, false, nodes_[node].next.size() - 1};
}

NodeChain::OpenEdge NodeChain::addChoice(std::size_t node, model::Choice choice) {
    nodes_[node].choices.push_back(std::move(choice));
    return {node, true, nodes_[node].choices.size() - 1};
}

NodeChain::OpenEdges NodeChain::take() {
    if (current_) {
        openEdges_.push_back(addStep(*std::exchange(current_, {}), {}));
    }
    return std::exchange(openEdges_, {});
}

void NodeChain::resume(const OpenEdges& edges) {
    openEdges_ = take();
    openEdges_.insert(openEdges_.end(), edges.begin(), edges.end());
}

void NodeChain::goTo(const std::string& id) {
    for (const OpenEdge& edge : take()) {
        if (edge.isChoice) {
            nodes_[edge.node].choices[edge.index].to = id;
        } else {
            nodes_[edge.node].next[edge.index].to = id;
        }
    }
}

void NodeChain::stop() {
    // A choice may lead nowhere, and a last step may be left out. Any other step needs a node to end at.
    openEdges_ = take();
    std::erase_if(openEdges_, [this](const OpenEdge& edge) {
        std::vector<model::Next>& steps = nodes_[edge.node].next;
        const bool isLastResort =
            !edge.isChoice && edge.index + 1 == steps.size() && steps.back().condition.text.empty();
        if (isLastResort) {
            steps.pop_back();
        }
        return edge.isChoice || isLastResort;
    });
    if (!openEdges_.empty()) {
        current();
        leave();
    }
}

} // namespace wend::importing::yarn
