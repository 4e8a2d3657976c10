#include "editor/analysis/prover/graph/guided_search.h"

#include "editor/analysis/prover/graph/judge.h"
#include "runtime/rules/evaluate.h"
#include "runtime/rules/presence.h"

#include <queue>
#include <unordered_set>

namespace wend::prover {
namespace {

constexpr std::size_t mostPreconditions = 400;
constexpr std::size_t statesForOneRepeat = 3000;
constexpr std::size_t statesForOneQuestion = 100'000;

struct Lead {
    bool isNovel = false;
    int preconditionsMet = 0;
    std::uint32_t depth = 0;
    NodeId node = 0;

    bool operator<(const Lead& other) const {
        return std::tuple(isNovel, preconditionsMet, other.depth, other.node) <
               std::tuple(other.isNovel, other.preconditionsMet, depth, node);
    }
};

bool isMet(Play& play, const Precondition& precondition) {
    play.peeking = true;
    try {
        return precondition.clause ? evaluate(play, *precondition.clause, precondition.scope).flag()
                                   : isCarried(play, precondition.needed);
    } catch (const ScriptError&) {
        return false;
    }
}

} // namespace

bool Checklist::hasAll() {
    for (; counted_ < graph_.labels().size(); ++counted_) {
        for (const Index landmark : graph_.labels()[counted_].passed) {
            wanted_.erase(landmark);
        }
    }
    return wanted_.empty();
}

GuidedSearch::GuidedSearch(Graph& graph) : graph_(graph), successors_(graph.abstraction(), graph.landmarks()) {
    Play play(successors_.load({}));
    const std::vector<compiled::Option>& rules = graph.abstraction().program->rules;
    for (const Precondition& precondition :
         relaxedReachabilityOf(*graph.abstraction().program, graph.landmarks()).preconditions) {
        // What a rule waits for is as often harm as help.
        const bool isRule =
            std::any_of(rules.begin(), rules.end(), [&](const auto& rule) { return &rule == precondition.option; });
        if (preconditions_.size() < mostPreconditions && !isRule &&
            !(precondition.clause && rollsDice(*precondition.clause)) && !isMet(play, precondition)) {
            preconditions_.push_back(precondition);
        }
    }
}

int GuidedSearch::preconditionsMet(World& world) const {
    Play play(world);
    return static_cast<int>(std::count_if(preconditions_.begin(), preconditions_.end(),
                                          [&](const Precondition& precondition) { return isMet(play, precondition); }));
}

void GuidedSearch::search(NodeId from, const Budget& budget, const std::function<bool(NodeId, bool)>& goesOn,
                          const Precondition* avoided) {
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
            Play play(successors_.load(graph_.key(edge.to), &atoms));
            if (avoided && isMet(play, *avoided)) {
                continue;
            }
            Lead next{false, preconditionsMet(play.world), lead.depth + 1, edge.to};
            // Each precondition that is met makes the whole world worth another look.
            for (const std::size_t atom : atoms) {
                next.isNovel = known.insert(atom * 1021 + next.preconditionsMet).second || next.isNovel;
            }
            if ((graph_.goals(edge.to) & goal::end) == 0) {
                leads.push(next);
            } else if (!goesOn(edge.to, true)) {
                return;
            }
        }
    }
}

void GuidedSearch::roam(NodeId from, const Budget& budget, const std::function<bool()>& isSatisfied,
                        const Budget& curiosity) {
    std::size_t looked = 0;
    search(from, budget, [&](NodeId, bool isNovel) {
        return (isNovel && ++looked < statesForOneQuestion && !curiosity.isSpent()) || !isSatisfied();
    });
}

bool GuidedSearch::seek(NodeId from, Goals goals, const Budget& budget, std::size_t most) {
    bool isFound = false;
    search(from, budget, [&](NodeId node, bool) {
        isFound = (graph_.goals(node) & goals) != 0;
        return !isFound && most-- > 0;
    });
    return isFound;
}

RelaxedReachability GuidedSearch::relaxedAt(NodeId node) {
    return relaxedReachabilityOf(successors_.load(graph_.key(node)), graph_.landmarks());
}

bool GuidedSearch::blame(const Step& step, const Budget& budget) {
    const RelaxedReachability after = relaxedAt(step.edge.to);
    const bool isToBlame = !after.mayWin && relaxedAt(step.from).mayWin &&
                           seek(step.from, goal::win, budget, statesForOneQuestion) &&
                           (!after.mayEnd || seek(step.edge.to, goal::end, budget, statesForOneQuestion));
    if (isToBlame) {
        graph_.ruleOut(step.edge.to, after.mayEnd ? goal::mayWin : goal::mayWin | goal::mayEnd);
    }
    return isToBlame;
}

std::optional<Step> GuidedSearch::repeatWithout(const Step& step, const Precondition& avoided, const Budget& budget) {
    std::optional<Step> found;
    std::size_t looked = 0;
    const auto goesOn = [&](NodeId node, bool) {
        for (const Edge edge : graph_.edges(node)) {
            found = edge.label == step.edge.label ? Step{node, edge} : found;
        }
        return !found && ++looked < statesForOneRepeat;
    };
    search(0, budget, goesOn, &avoided);
    return found;
}

void GuidedSearch::huntLosses(const Budget& budget) {
    const std::vector<std::uint32_t> causes = causesOf(*graph_.abstraction().program, graph_.labels());
    std::set<std::uint32_t> settled;
    std::vector<Step> oneWay;
    // The moves that were found last lie deepest, where there is most to have left behind.
    for (auto label = static_cast<LabelId>(causes.size()); label-- > 0 && !budget.isSpent();) {
        const Step step = graph_.firstStep(label);
        if (step.from == 0 || step.from == step.edge.to || settled.contains(causes[label]) ||
            (graph_.goals(step.edge.to) & goal::end) != 0) {
            continue;
        }
        const ThingId left = successors_.load(graph_.key(step.from)).here();
        const RelaxedReachability after = relaxedAt(step.edge.to);
        const bool isOneWay = after.mayWin && !after.possible[left];
        if (isOneWay) {
            oneWay.push_back(step);
        }
        if (isOneWay || (!after.mayWin && blame(step, budget))) {
            settled.insert(causes[label]);
        }
    }
    // The guided search gathers all that it can, and so is seldom the one to be caught without something.
    for (std::size_t i = 0; i < oneWay.size(); ++i) {
        const Budget share = budget.part(1.0 / static_cast<double>(oneWay.size() - i));
        for (auto precondition = preconditions_.rbegin(); precondition != preconditions_.rend() && !share.isSpent();
             ++precondition) {
            Play play(successors_.load(graph_.key(oneWay[i].from)));
            const auto careless =
                isMet(play, *precondition) ? repeatWithout(oneWay[i], *precondition, share) : std::nullopt;
            if (careless && blame(*careless, budget)) {
                break;
            }
        }
    }
}

} // namespace wend::prover
