#include "editor/analysis/prover/story_proof.h"

#include "editor/analysis/prover/irreversible_moves.h"
#include "runtime/base/numbers.h"

#include <algorithm>

namespace wend::prover {
namespace {

/// Two story games can be in memory at once.
constexpr std::size_t mostBytes = std::size_t{320} << 20U;
/// After so many rounds of taking back a few doubts, all go back.
constexpr int carefulRounds = 6;

std::string sizeOf(const StoryGame& game) {
    const auto countOf = [](const std::vector<bool>& kept, const char* one) {
        const auto count = std::count(kept.begin(), kept.end(), true);
        return std::to_string(count) + ' ' + one + (count == 1 ? "" : "s");
    };
    const Program& program = *game.program;
    const std::vector<bool> entities(game.slice.things.begin() + program.firstEntity(), game.slice.things.end() - 1);
    std::string size = "The win turns on " + countOf(entities, "thing") + " and " + countOf(game.slice.values, "value");
    if (!program.roamers.empty()) {
        size += ", and " + std::to_string(program.roamers.size()) + " of those things move by themselves";
    } else if (game.slice.hasClock) {
        size += ", and on something that changes as turns pass";
    }
    return size + ". Their combinations were too many for the time and the memory.";
}

/// The numbers that it follows and that change with every turn.
std::set<Index> clocksOf(const StoryGame& game) {
    std::set<Index> clocks;
    if (game.slice.readsTurn) {
        clocks.insert(turnValue(*game.program));
    }
    for (Index variable = 0; variable < std::ssize(game.wear); ++variable) {
        if (game.wear[variable] != 0 && game.slice.values[variable]) {
            clocks.insert(variable);
        }
    }
    return clocks;
}

} // namespace

bool hasHardship(const Program& program) {
    return program.health != none || program.capacity ||
           std::any_of(program.entities.begin(), program.entities.end(), [](const auto& each) { return each.fights; });
}

StoryProof::StoryProof(std::shared_ptr<const Program> program, const Landmarks& landmarks, Question question,
                       Wanted wanted)
    : program_(std::move(program)), landmarks_(landmarks), question_(question), wanted_(wanted) {}

/// Gives null if it cannot be done.
std::unique_ptr<StorySolution> StoryProof::solve(Detail& detail, const Budget& budget) {
    std::string size;
    while (!budget.isSpent()) {
        try {
            StoryGame game = storyGameOf(*program_, question_, detail);
            detail = game.detail;
            size = sizeOf(game);
            storyProgram_ = game.program;
            clocks_ = clocksOf(game);
            return std::make_unique<StorySolution>(std::move(game), budget);
        } catch (const Overflow& overflow) {
            if (!detail.overflowed.insert(overflow.value).second) {
                break;
            }
        } catch (const CostlyDoubt& costly) {
            if (!detail.resolved.insert(costly.doubt).second) {
                break;
            }
        } catch (const NoStoryGame& refusal) {
            size = refusal.why;
            break;
        } catch (const OutOfBudget&) {
            break;
        }
    }
    ranShort_ = true;
    difficulties_.push_back(size.empty() ? "There was no time to search the story." : size);
    return nullptr;
}

bool StoryProof::resolveDoubts(StorySolution& solution, Detail& detail, int round) {
    std::set<Reason> doubts = solution.doubts();
    // A move that was left out can be the very one that loses, and should be named.
    for (const Guilt& guilt : solution.guilts()) {
        if (isStandIn(solution.game(), guilt.edge->move) && !guilt.isTooLate) {
            doubts.insert(guilt.edge->outcome.doubt);
        }
    }
    const Region doubtfulGoals = solution.graph().goals(Trust::Doubtful);
    for (const Reason blur : doubtfulGoals.isEmpty() ? std::set<Reason>() : solution.game().slice.blurs) {
        doubts.insert(reason::isDoubt(blur) && !solution.undecided().isEmpty() ? blur : none);
    }
    std::erase_if(doubts, [&](Reason doubt) {
        return doubt == none || detail.isResolved(doubt) || detail.overflowed.contains(reason::valueOf(doubt));
    });
    detail.resolved.insert(doubts.begin(), doubts.end());
    detail.resolvesAll = detail.resolvesAll || (!doubts.empty() && round >= carefulRounds);
    return !doubts.empty();
}

/// For when no real play was found for something that the story game has. Gives false if there is no more to take back.
bool StoryProof::deepen(StorySolution& solution, Detail& detail) {
    const std::deque<StoryEdge>& edges = solution.graph().edges();
    const std::size_t before = detail.resolved.size();
    for (const StoryEdge& edge : edges) {
        if (edge.outcome.doubt != none) {
            detail.resolved.insert(edge.outcome.doubt);
        }
    }
    std::copy_if(solution.game().slice.blurs.begin(), solution.game().slice.blurs.end(),
                 std::inserter(detail.resolved, detail.resolved.end()), reason::isDoubt);
    if (detail.resolved.size() != before) {
        return true;
    }
    if (detail.hardship == Hardship::All || solution.game().setAside.empty()) {
        return false;
    }
    detail.hardship = detail.hardship == Hardship::None ? Hardship::Odds : Hardship::All;
    return true;
}

void StoryProof::run(const Budget& whole) {
    const Budget::Clock::time_point began = Budget::Clock::now();
    Budget budget = whole;
    budget.bytes = std::min(budget.bytes, mostBytes);
    // An answer that is in hand must not wait long for a better one.
    Budget refining = budget;
    const auto hurry = [&] {
        const Budget::Clock::time_point now = Budget::Clock::now();
        refining.deadline = std::min(refining.deadline, now + 4 * (now - began) + std::chrono::milliseconds(600));
    };
    Detail detail;
    std::unique_ptr<StorySolution> rough;
    for (int round = 0; std::unique_ptr<StorySolution> solution = solve(detail, refining.part(0.65)); ++round) {
        solution->graph().setBudget(budget);
        try {
            if (wanted_ == Wanted::DeadEndsToo && resolveDoubts(*solution, detail, round)) {
                rough = std::move(solution);
                if (rough->isWhole()) {
                    hurry();
                }
                continue;
            }
        } catch (const OutOfBudget&) {
            break;
        }
        rough.reset();
        const bool canDeepen = deepen(*solution, detail);
        take(std::move(solution), story_ ? refining : budget);
        if ((goal_ != Verdict::Unknown && suspects_.empty()) || !canDeepen) {
            break;
        }
        hurry();
    }
    // With its clocks in doubt the story cannot be complete, but most of its traps can still be found.
    if (!rough && !story_ && !clocks_.empty()) {
        detail.overflowed.merge(clocks_);
        rough = solve(detail, budget.part(0.5));
    }
    if (rough && !story_) {
        rough->graph().setBudget(budget);
        take(std::move(rough), budget);
    }
    if (!isComplete_ && storyProgram_ && !question_.condition) {
        irreversible_ = irreversibleMovesOf(*program_, *storyProgram_, story_.get());
    }
}

void StoryProof::takeGoal(StorySolution& solution, StoryWitness& witness, const Budget& budget) {
    if (!solution.hope().hasStart()) {
        goal_ = Verdict::No;
        const std::optional<DeadEnd> start = question_.condition ? std::nullopt : witness.lostStart(budget);
        if (start) {
            deadEnds_.emplace(theStart, *start);
        }
        return;
    }
    std::vector<Index> wanted;
    for (Index ending = 0; !question_.condition && ending < std::ssize(program_->endings); ++ending) {
        if (solution.isWin(ending) && !wins_.contains(ending) && !solution.endedAt(ending).isEmpty()) {
            wanted.push_back(ending);
        }
    }
    if (question_.condition || landmarks_.restCounts()) {
        wanted.insert(wanted.begin(), none);
    }
    for (std::size_t i = 0; i < wanted.size(); ++i) {
        const Budget share = budget.part(std::min(1.0, 2.0 / static_cast<double>(wanted.size() - i)));
        if (std::optional<StoryWitness::Win> win = witness.reach(wanted[i], share)) {
            goal_ = Verdict::Yes;
            way_ = win->lines;
            wins_[wanted[i]] = std::move(*win);
        }
    }
}

/// A game that keeps all hardship is asked only about the suspects of the story.
void StoryProof::takeTraps(StorySolution& solution, StoryWitness& witness, bool isOfStory, const Budget& budget) {
    std::map<MoveKey, Trap> traps = witness.traps();
    std::erase_if(traps, [&](const auto& trap) {
        return deadEnds_.contains(trap.first) || (!isOfStory && !suspects_.contains(trap.first));
    });
    if (solution.isWhole()) {
        suspects_.clear();
    }
    for (const auto& [name, trap] : traps) {
        suspects_[name] = witness.suspicionOf(trap);
    }
    isComplete_ = isComplete_ || (isOfStory && solution.isWhole());
    std::size_t left = traps.size();
    for (const auto& [name, trap] : traps) {
        budget.check();
        const Budget share = budget.part(std::min(1.0, 3.0 / static_cast<double>(left--)));
        if (std::optional<DeadEnd> end = witness.confirm(trap, share)) {
            end->cause = isOfStory ? Cause::Story : causeOf(*end);
            deadEnds_[name] = std::move(*end);
            suspects_.erase(name);
        }
    }
}

void StoryProof::take(std::unique_ptr<StorySolution> solution, const Budget& budget) {
    const bool isOfStory =
        !story_ || (solution->game().detail.hardship != Hardship::All && (solution->isWhole() || !isComplete_));
    StoryWitness witness(program_, landmarks_, question_, *solution);
    try {
        takeGoal(*solution, witness, budget.part(0.5));
        if (const auto start = deadEnds_.find(theStart); start != deadEnds_.end() && !isOfStory) {
            start->second.cause = Cause::Hardship;
        }
        if (wanted_ == Wanted::DeadEndsToo) {
            takeTraps(*solution, witness, isOfStory, budget);
        }
    } catch (const OutOfBudget&) {
        ranShort_ = true;
        difficulties_.emplace_back("The time ran out before all that the story shows could be played through.");
    }
    // With no win at all, there is none to throw away.
    if (goal_ == Verdict::No) {
        suspects_.clear();
        isComplete_ = true;
    }
    if (isOfStory) {
        describe(*solution);
        story_ = std::move(solution);
    }
}

void StoryProof::describe(StorySolution& solution) {
    StoryGraph& graph = solution.graph();
    constexpr double mostCounted = 1e15;
    states_ = static_cast<std::size_t>(std::min(graph.sets().count(graph.reached().sets()) - 1, mostCounted));
    setAside_ = solution.game().setAside;
    for (const Level level : graph.trier().atCeiling()) {
        const StateLayout::Part& part = graph.layout().part(level);
        setAside_.push_back("how far " + nameOfValue(*program_, part.index) + " is above " +
                            formatNumber(part.ceiling->top));
    }
    for (const Index value : solution.undecided().isEmpty() ? std::set<Index>() : solution.game().detail.overflowed) {
        difficulties_.push_back("The win may turn on " + nameOfValue(*program_, value) +
                                ", which takes too many values to follow.");
    }
    if (!graph.gaps().isEmpty()) {
        difficulties_.emplace_back(
            "A question has more answers that matter, or a move more rolls, than could be tried.");
    }
}

} // namespace wend::prover
