#pragma once

#include "editor/analysis/prover/moves/budget.h"

#include <cstdint>
#include <vector>

namespace wend::prover {

/// The groups of nodes in which each can reach each other. An edge never leads to a group with a higher number.
struct Components {
    /// By node.
    std::vector<std::uint32_t> of;
    /// The nodes, by rising group.
    std::vector<std::uint32_t> order;
    std::uint32_t count = 0;
};

/// Tarjan's algorithm, without recursion. `edgesOf` gives a node's edges, each with a `to`; those that `isOpen` turns
/// down are left out.
template <class EdgesOf, class IsOpen>
Components componentsOf(std::uint32_t nodes, const EdgesOf& edgesOf, const IsOpen& isOpen, const Budget& budget) {
    struct Frame {
        std::uint32_t node;
        std::uint32_t nextEdge;
        /// Its place on the stack, counted from 1.
        std::uint32_t depth;
    };
    constexpr std::uint32_t finished = 1U << 31U;
    Components found;
    // Until a node is finished, this holds the lowest place on the stack that it is known to reach.
    std::vector<std::uint32_t>& low = found.of;
    low.resize(nodes);
    found.order.reserve(nodes);
    std::vector<std::uint32_t> stack;
    std::vector<Frame> frames;
    const auto visit = [&](std::uint32_t node) {
        if (node % 4096 == 0) {
            budget.check();
        }
        stack.push_back(node);
        low[node] = static_cast<std::uint32_t>(stack.size());
        frames.push_back({node, 0, low[node]});
    };
    for (std::uint32_t root = 0; root < nodes; ++root) {
        if (low[root] == 0) {
            visit(root);
        }
        while (!frames.empty()) {
            Frame& frame = frames.back();
            const auto& edges = edgesOf(frame.node);
            for (; frame.nextEdge < edges.size(); ++frame.nextEdge) {
                if (const auto& edge = edges[frame.nextEdge]; isOpen(edge)) {
                    if (low[edge.to] == 0) {
                        break;
                    }
                    low[frame.node] = std::min(low[frame.node], low[edge.to]);
                }
            }
            if (frame.nextEdge < edges.size()) {
                visit(edges[frame.nextEdge].to);
                continue;
            }
            if (low[frame.node] == frame.depth) {
                for (; stack.size() >= frame.depth; stack.pop_back()) {
                    low[stack.back()] = finished | found.count;
                    found.order.push_back(stack.back());
                }
                ++found.count;
            }
            frames.pop_back();
        }
    }
    for (std::uint32_t& component : low) {
        component &= ~finished;
    }
    return found;
}

} // namespace wend::prover
