#include "editor/analysis/prover/scout.h"

#include "editor/analysis/prover/judge.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"

#include <queue>
#include <unordered_set>

namespace wend::proof {
namespace {

constexpr std::size_t mostDemands = 400;
constexpr std::size_t statesForOneQuestion = 100'000;

struct Lead {
    bool isNovel = false;
    int demandsMet = 0;
    std::uint32_t depth = 0;
    NodeId node = 0;

    bool operator<(const Lead& other) const {
        return std::tuple(isNovel, demandsMet, other.depth, other.node) < std::tuple(other.isNovel, other.demandsMet, depth, node);
    }
};

bool isMet(Play& play, const Obstacle& demand) {
    try {
        return demand.unmet ? evaluate(play, *demand.unmet, demand.scope).flag() : isCarried(play, demand.lacking);
    } catch (const ScriptError&) {
        return false;
    }
}

} // namespace

Scout::Scout(Graph& graph) : graph_(graph), mover_(graph.plan(), graph.landmarks()) {
    Play play(mover_.load({}));
    play.peeking = true;
    const std::vector<compiled::Option>& rules = graph.plan().program->rules;
    for (const Obstacle& demand : prospectsOf(*graph.plan().program, graph.landmarks()).demands) {
        // What a rule waits for is as often harm as help.
        const bool isRule = std::any_of(rules.begin(), rules.end(), [&](const auto& rule) { return &rule == demand.option; });
        if (demands_.size() < mostDemands && !isRule && !(demand.unmet && rollsDice(*demand.unmet)) && !isMet(play, demand)) {
            demands_.push_back(demand);
        }
    }
}

int Scout::demandsMet(World& world) const {
    Play play(world);
    play.peeking = true;
    return static_cast<int>(std::count_if(demands_.begin(), demands_.end(), [&](const Obstacle& demand) { return isMet(play, demand); }));
}

void Scout::search(NodeId from, const Budget& budget, const std::function<bool(NodeId, bool)>& goesOn) {
    std::priority_queue<Lead> leads;
    std::vector<bool> seen(graph_.size());
    std::unordered_set<std::size_t> known;
    std::vector<std::size_t> atoms;
    leads.push({true, 0, 0, from});
    seen[from] = true;
    while (!leads.empty() && !budget.isSpent() && graph_.bytes() + known.size() * 48 < budget.bytes) {
        const Lead lead = leads.top();
        leads.pop();
        graph_.expand(std::span(&lead.node, 1), budget);
        if (!goesOn(lead.node, lead.isNovel)) {
            return;
        }
        seen.resize(graph_.size());
        for (const Edge edge : graph_.edges(lead.node)) {
            if (seen[edge.to]) {
                continue;
            }
            seen[edge.to] = true;
            atoms.assign(1, edge.label);
            Lead next{false, demandsMet(mover_.load(graph_.key(edge.to), &atoms)), lead.depth + 1, edge.to};
            // Each demand that is met makes the whole world worth another look.
            for (const std::size_t atom : atoms) {
                next.isNovel = known.insert(atom * 1021 + next.demandsMet).second || next.isNovel;
            }
            if ((graph_.goals(edge.to) & goal::end) == 0) {
                leads.push(next);
            } else if (!goesOn(edge.to, true)) {
                return;
            }
        }
    }
}

void Scout::roam(NodeId from, const Budget& budget, const std::function<bool()>& isSatisfied) {
    std::size_t looked = 0;
    search(from, budget, [&](NodeId, bool isNovel) { return (isNovel && ++looked < statesForOneQuestion) || !isSatisfied(); });
}

bool Scout::seek(NodeId from, Goals goals, const Budget& budget, std::size_t most) {
    bool isFound = false;
    search(from, budget, [&](NodeId node, bool) {
        isFound = (graph_.goals(node) & goals) != 0;
        return !isFound && most-- > 0;
    });
    return isFound;
}

void Scout::huntLosses(const Budget& budget) {
    const auto prospectsAt = [&](NodeId node) { return prospectsOf(mover_.load(graph_.key(node)), graph_.landmarks()); };
    const std::vector<std::uint32_t> causes = causesOf(graph_);
    std::set<std::uint32_t> blamed;
    // The moves that were found last lie deepest, where there is most to have left behind.
    for (auto label = static_cast<LabelId>(causes.size()); label-- > 0 && !budget.isSpent();) {
        const Step step = graph_.firstStep(label);
        if (step.from == 0 || step.from == step.edge.to || blamed.contains(causes[label]) ||
            (graph_.goals(step.edge.to) & goal::end) != 0) {
            continue;
        }
        const Prospects after = prospectsAt(step.edge.to);
        if (after.mayWin || !prospectsAt(step.from).mayWin) {
            continue;
        }
        if (seek(step.from, goal::win, budget, statesForOneQuestion) &&
            (!after.mayEnd || seek(step.edge.to, goal::end, budget, statesForOneQuestion))) {
            graph_.ruleOut(step.edge.to, after.mayEnd ? goal::mayWin : goal::mayWin | goal::mayEnd);
            blamed.insert(causes[label]);
        }
    }
}

} // namespace wend::proof
