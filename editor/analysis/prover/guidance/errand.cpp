#include "editor/analysis/prover/guidance/errand.h"

#include "editor/analysis/index/expressions.h"
#include "editor/analysis/prover/guidance/gauges.h"
#include "editor/analysis/prover/moves/answers_to_try.h"

#include <algorithm>
#include <deque>
#include <map>
#include <queue>
#include <set>

namespace wend::prover {
namespace {

/// A step along the plan gains half of what a detour costs. So where the plan leads to death, the search goes back for
/// a rest that it passed before it wanders far to find one.
constexpr int detourCost = 20;
constexpr int progressGain = 10;
constexpr int roundCost = 2;
constexpr int nothingNewCost = 80;
/// For a new high of a value that a step ahead may need more of, as a toll does of money.
constexpr int savingsGain = 300;
/// A detour may do some steps of the plan early, which can then be passed over.
constexpr std::size_t mostStepsSkipped = 8;

/// A best-first search of the real game. It keeps one world, and gets from node to node by its journal.
class ErrandSearch {
public:
    ErrandSearch(const Program& real, StorySolution& solution, const Errand& errand)
        : program_(real), solution_(solution), layout_(solution.graph().layout()), errand_(errand), player_(real),
          gauges_(real, solution.game()), expected_(1, {0, Digits(layout_.size())}) {
        for (std::size_t i = 0; i < errand.plan.size(); ++i) {
            expected_.push_back(expected_.back());
            if (const Index value = reason::valueOf(errand.plan[i].edge->outcome.doubt);
                value != none && value < turnValue(real)) {
                lastNeeds_[value] = i;
            }
            if (i != errand.probe) {
                expected_.back().stance = errand.plan[i].edge->outcome.to;
                solution.graph().sets().sample(errand.plan[i].state, expected_.back().digits);
            }
        }
    }

    std::optional<RealPlay> run(const Budget& budget) {
        const std::size_t most = 20'000 + 300 * errand_.plan.size();
        nodes_.emplace_back();
        path_.push_back({0, player_.world().mark()});
        leads_.push({0, 0, 0, false});
        while (!leads_.empty() && !done_ && nodes_.size() < most && !budget.isSpent()) {
            const Lead lead = leads_.top();
            leads_.pop();
            goTo(lead.node);
            expand(lead.node, lead.isForDetours);
            if (!lead.isForDetours) {
                // The plan leaves out most rounds of a fight.
                const int cost = player_.world().fight() ? roundCost : detourCost;
                leads_.push({lead.cost + cost, lead.vigour, lead.node, true});
            }
        }
        if (!done_) {
            return std::nullopt;
        }
        RealPlay play;
        for (std::size_t node = *done_; node != 0; node = nodes_[node].parent) {
            play.steps.push_back(nodes_[node].step);
        }
        std::reverse(play.steps.begin(), play.steps.end());
        return play;
    }

private:
    struct Expected {
        StanceId stance = 0;
        Digits digits;
    };
    struct Node {
        std::size_t parent = 0;
        std::size_t depth = 0;
        RealPlay::Step step;
        /// How many steps of the plan are done, and in how many parts the state differs from what the plan expects.
        std::size_t progress = 0;
        int mismatch = 0;
        int cost = 0;
        /// In the open fight.
        double harmDone = 0;
        /// The most that `savings` has been on the way here.
        double richest = 0;
    };
    struct Lead {
        int cost = 0;
        double vigour = 0;
        std::size_t node = 0;
        bool isForDetours = false;

        bool operator<(const Lead& other) const {
            return std::tuple(other.cost, vigour, other.node) < std::tuple(cost, other.vigour, node);
        }
    };
    /// A node on the way to the present one, and the journal before its move.
    struct Passed {
        std::size_t node = 0;
        World::Mark before;
    };

    void goTo(std::size_t node) {
        std::vector<std::size_t> ahead;
        for (; nodes_[node].depth >= path_.size() || path_[nodes_[node].depth].node != node;
             node = nodes_[node].parent) {
            ahead.push_back(node);
        }
        if (const std::size_t kept = nodes_[node].depth + 1; kept < path_.size()) {
            player_.world().rollBack(path_[kept].before);
            path_.resize(kept);
        }
        std::for_each(ahead.rbegin(), ahead.rend(), [&](std::size_t next) {
            path_.push_back({next, player_.world().mark()});
            if (!nodes_[next].step.isProbe) {
                player_.make(nodes_[next].step.move);
            }
        });
    }

    bool isPlanned(const Node& from, const Move& move) const {
        return from.progress < errand_.plan.size() && errand_.plan[from.progress].edge->move.move == move;
    }

    bool isWorthADetour(const Move& move, Mode mode) const {
        if (move.verb == Verb::Drop) {
            return mode == Mode::Overloaded || solution_.game().slice.hasClock;
        }
        return move.verb != Verb::Inspect || hasActionFor(program_.entity(move.subject), Event::Inspect) ||
               solution_.game().relevance.isRead({Aspect::Moved});
    }

    void expand(std::size_t node, bool isForDetours) {
        const Node from = nodes_[node];
        const auto attempt = [&](const RealMove& move, bool isByPlan) {
            player_.tryRolls(move, [&](const RealMove& made) { return consider(node, made, isByPlan) || !isByPlan; });
        };
        if (from.depth == 0 || (from.depth == 1 && from.step.isProbe)) {
            if (!isForDetours) {
                attempt({}, true);
            }
            return;
        }
        const Situation situation = player_.situation();
        for (const Possibility& offer : situation.moves) {
            const bool isByPlan = isPlanned(from, offer.move);
            if (isByPlan && !isForDetours) {
                attempt({offer, errand_.plan[from.progress].edge->outcome.answer}, true);
            } else if (isForDetours && offer.move.verb == Verb::Answer) {
                for (const std::string& answer : answersToTry(player_.world(), solution_.game().answers).answers) {
                    attempt({offer, answer}, false);
                }
            } else if (isForDetours && !isByPlan && isWorthADetour(offer.move, situation.mode)) {
                attempt({offer}, false);
            }
        }
    }

    int mismatchWith(std::size_t progress, StanceId stance) const {
        int mismatch = stance == expected_[progress].stance ? 0 : 1;
        for (std::size_t level = 0; level < digits_.size(); ++level) {
            mismatch += digits_[level] == expected_[progress].digits[level] ? 0 : 1;
        }
        return mismatch;
    }

    /// Whether the world is at the place, and in the talk or the fight, that the plan expects.
    bool isInStep(std::size_t progress) {
        const Stance& wanted = layout_.stance(expected_[progress].stance);
        const World& world = player_.world();
        const Encounter open = world.agenda().open.value_or(Encounter());
        const Encounter wantedOpen = wanted.agenda.open.value_or(Encounter());
        return world.here() == wanted.here && open.partner == wantedOpen.partner && open.node == wantedOpen.node;
    }

    /// The sum of the values in doubt on which steps still to come rest.
    double savings(std::size_t progress) {
        double sum = 0;
        for (const auto& [value, lastNeed] : lastNeeds_) {
            sum += progress <= lastNeed ? player_.world().stored(value).number() : 0;
        }
        return sum;
    }

    /// How far the plan has come after a move that was made at `from`.
    std::size_t progressAfter(const Node& from, StanceId stance, bool isByPlan) {
        const bool awaitsProbe = errand_.probe && from.progress <= *errand_.probe;
        const std::size_t last = awaitsProbe ? *errand_.probe : errand_.plan.size();
        const std::size_t next = from.progress + 1;
        if (next > last) {
            return from.progress;
        }
        for (std::size_t ahead = next; ahead <= std::min(last, next + mostStepsSkipped); ++ahead) {
            if (stance == expected_[ahead].stance && digits_ == expected_[ahead].digits) {
                return ahead;
            }
        }
        // The opening cannot be made again, so the plan goes on from however it came out.
        const bool mayBeIt = isByPlan || isStandIn(solution_.game(), errand_.plan[from.progress].edge->move);
        const bool isCloseEnough = mayBeIt && mismatchWith(next, stance) <= from.mismatch && isInStep(next);
        return isCloseEnough || from.progress == 0 ? next : from.progress;
    }

    /// The world is in the state after the move. Gives whether that took the plan a step on.
    bool consider(std::size_t parent, const RealMove& move, bool isByPlan) {
        const Node& from = nodes_[parent];
        World& world = player_.world();
        const StanceId stance = layout_.read(world.state(), digits_);
        StateSets& sets = solution_.graph().sets();
        Node next{parent, from.depth + 1, {move}, from.progress, from.mismatch, from.cost};
        const bool awaitsProbe = errand_.probe && from.progress <= *errand_.probe;
        const bool isAtProbe = from.progress == errand_.probe;
        kept_ = digits_;
        if (isAtProbe) {
            layout_.pickUp(world.state(), kept_);
        }
        if (sets.contains(solution_.lost()[stance], kept_)) {
            const bool springsTrap = isAtProbe && sets.contains((*errand_.trap)[stance], kept_) &&
                                     (isByPlan || isStandIn(solution_.game(), errand_.plan[from.progress].edge->move));
            if (springsTrap && probed_.insert(parent).second) {
                next.step.isProbe = true;
                next.harmDone = from.harmDone;
                next.richest = from.richest;
                ++next.progress;
                push(std::move(next), 0);
            }
            return springsTrap;
        }
        if (errand_.isDone(player_)) {
            done_ = awaitsProbe || done_ ? done_ : nodes_.size();
            nodes_.push_back(std::move(next));
            return !awaitsProbe;
        }
        if (world.get(Global::Ending) != none) {
            return false;
        }
        next.progress = progressAfter(from, stance, isByPlan);
        next.mismatch = mismatchWith(next.progress, stance);
        const bool advances = next.progress > from.progress && next.mismatch <= from.mismatch;
        if (!advances) {
            next.step.isDetour = true;
            next.cost += world.fight() && player_.harmDone() > 0 ? roundCost : detourCost;
        }
        next.richest = std::max(from.richest, savings(next.progress));
        next.cost -= next.step.isDetour && next.richest > from.richest ? savingsGain : 0;
        next.harmDone = world.fight() ? from.harmDone + player_.harmDone() : 0;
        const Gauges::News news = gauges_.note(world, next.progress, digits_, next.harmDone);
        // Most rolls in a fight are no better than another, and would swamp the search.
        if (news == Gauges::News::Record || (news == Gauges::News::NoBetter && (isByPlan || !world.fight()))) {
            next.cost += news == Gauges::News::NoBetter ? nothingNewCost : 0;
            const double vigour = gauges_.health(world) + next.harmDone;
            push(std::move(next), vigour);
        }
        return advances;
    }

    void push(Node node, double vigour) {
        leads_.push({node.cost - progressGain * static_cast<int>(node.progress), vigour, nodes_.size(), false});
        nodes_.push_back(std::move(node));
    }

    const Program& program_;
    StorySolution& solution_;
    const StateLayout& layout_;
    const Errand& errand_;
    RealPlayer player_;
    Gauges gauges_;
    /// By progress.
    std::vector<Expected> expected_;
    /// By value in doubt, the last step that rests on it.
    std::map<Index, std::size_t> lastNeeds_;
    std::deque<Node> nodes_;
    std::priority_queue<Lead> leads_;
    std::vector<Passed> path_;
    std::set<std::size_t> probed_;
    std::optional<std::size_t> done_;
    /// Of the state in hand, as it is and with what was dropped picked up.
    Digits digits_;
    Digits kept_;
};

} // namespace

std::vector<std::string> RealPlay::lines(const Program& program, bool endsWithProbe) const {
    std::vector<std::string> lines;
    for (const Step& step : steps) {
        if (!step.isProbe || endsWithProbe) {
            step.move.appendLines(program, lines);
        }
        if (step.isProbe && endsWithProbe) {
            break;
        }
    }
    return lines;
}

std::optional<RealPlay> carryOut(const Program& real, StorySolution& solution, const Errand& errand,
                                 const Budget& budget) {
    return ErrandSearch(real, solution, errand).run(budget);
}

} // namespace wend::prover
