#include "editor/analysis/prover/findings.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/prover/deadlines.h"
#include "editor/analysis/prover/explanations.h"
#include "runtime/rules/play.h"

namespace wend::prover {
namespace {

/// Notes where and why a step failed.
struct FailureObserver : Observer {
    void began(const Play& /*play*/, Activity /*activity*/, compiled::Place /*place*/) override {}
    void settled(const std::exception* failure) override {
        if (!failure) {
            return;
        }
        cause = failure->what();
        const auto* inScript = dynamic_cast<const ScriptError*>(failure);
        if (inScript && !inScript->place.empty()) {
            place = GamePlace(inScript->place);
            // The message starts with the place, a colon and a space.
            cause.erase(0, inScript->place.size() + 2);
        }
    }

    GamePlace place;
    std::string cause;
};

} // namespace

Findings::Findings(std::shared_ptr<const Program> program, const Landmarks& landmarks,
                   const AbstractionOptions& options)
    : program_(std::move(program)), landmarks_(landmarks), options_(options),
      relaxed_(relaxedReachabilityOf(*program_, landmarks)), reached_(landmarks.size()) {
    excluded_ = (relaxed_.mayWin ? 0 : goal::mayWin) | (relaxed_.mayEnd ? 0 : goal::mayEnd);
}

void Findings::take(Graph& graph, Judge& judge, const Budget& budget) {
    for (LabelId label = 0; label < graph.labels().size(); ++label) {
        for (const Index landmark : graph.labels()[label].passed) {
            reached_[landmark] = reached_[landmark] || judge.isReached(label);
        }
    }
    takeEndings(graph, judge);
    // The graph tells of an ending in two ways, which must agree.
    hasDoubts_ = hasDoubts_ || ((judge.reachableGoals() & goal::end) != 0 && endings_.empty());
    takeErrors(graph, judge);
    for (const Loss& loss : judge.losses()) {
        budget.check();
        takeLoss(graph, loss);
    }
    const bool isWhole = (judge.reachableGoals() & goal::unsearched) == 0;
    isSearched_ = isSearched_ || isWhole;
    if (!graph.abstraction().omitsUsefulDrops && !hasDoubts_) {
        excluded_ |= ~judge.reachableGoals() & (goal::mayWin | goal::mayEnd);
        isCovered_ = isCovered_ || isWhole;
    }
    takeLostStart(graph, judge);
}

std::set<Index> Findings::wanted() const {
    std::set<Index> endings;
    for (Index landmark = landmarks_.firstEnding(); landmark < landmarks_.size(); ++landmark) {
        if (relaxed_.possible[landmark]) {
            endings.insert(landmark);
        }
    }
    return endings;
}

void Findings::takeEndings(Graph& graph, Judge& judge) {
    // Several moves may lead to an ending; the first few are the likeliest to be the nearest.
    std::map<Index, int> tries;
    for (LabelId label = 0; label < graph.labels().size(); ++label) {
        const std::vector<Index>& passed = graph.labels()[label].passed;
        if (passed.empty() || passed.back() < landmarks_.firstEnding() || !judge.isReached(label) ||
            ++tries[passed.back()] > 3) {
            continue;
        }
        const Index landmark = passed.back();
        Lines lines = graph.linesOf(judge.pathTo(label));
        if (const auto known = endings_.find(landmark);
            known != endings_.end() && movesIn(known->second.lines) <= movesIn(lines)) {
            continue;
        }
        const Playback played = playBack(program_, lines);
        const Index ending = landmark == landmarks_.rest() ? none : landmark - landmarks_.firstEnding();
        if (played.failure || played.after.cells[State::at(Global::Ending)] != ending) {
            hasDoubts_ = true;
        } else {
            endings_[landmark] = {std::move(lines), played.after.cells[State::at(Global::Turn)]};
        }
    }
}

void Findings::takeErrors(Graph& graph, Judge& judge) {
    for (LabelId label = 0; label < graph.labels().size(); ++label) {
        const std::optional<GamePlace>& place = graph.labels()[label].failure;
        if (!place || errors_.contains(*place) || !judge.isReached(label)) {
            continue;
        }
        Lines lines = graph.linesOf(judge.pathTo(label));
        FailureObserver failure;
        if (playBack(program_, lines, &failure).failedAtTheEnd && !failure.cause.empty()) {
            // Effects that never end are stopped at whatever is running, which may be a text that the search left out.
            errors_.try_emplace(failure.place, ErrorFinding{failure.place, failure.cause, std::move(lines)});
        } else {
            hasDoubts_ = true;
        }
    }
}

void Findings::takeLoss(Graph& graph, const Loss& loss) {
    const Label& label = graph.labels()[loss.path.back().edge.label];
    const Program& planned = *graph.abstraction().program;
    const MoveKey cause = label.cause(planned);
    const auto isNoBetter = [&](const DeadEnd& old) {
        return old.isStuck == loss.isStuck ? movesIn(old.walkthrough) < std::ssize(loss.path) : old.isStuck;
    };
    for (const std::map<MoveKey, Lost>* list : {&losses_, &suspects_}) {
        if (const auto known = list->find(cause); known != list->end() && isNoBetter(known->second.deadEnd)) {
            return;
        }
    }
    Lost lost;
    DeadEnd& end = lost.deadEnd;
    end.walkthrough = graph.linesOf(loss.path);
    lost.playback = playBack(program_, end.walkthrough);
    // The real game must arrive at the very state that was judged.
    std::string arrived;
    if (!lost.playback.failure) {
        State state = lost.playback.after;
        Packer(graph.abstraction()).pack(state, arrived);
    }
    if (lost.playback.failure ||
        (graph.abstraction().monotoneFacts.empty() && arrived != graph.key(loss.path.back().edge.to))) {
        hasDoubts_ = true;
        return;
    }

    end.isStuck = loss.isStuck;
    end.move = lost.playback.chosen;
    end.place = label.place(planned);
    end.location = program_->location(lost.playback.before.cells[State::at(Global::Here)]).id;
    end.arrival = program_->location(lost.playback.after.cells[State::at(Global::Here)]).id;
    end.isIntended = isTagged(*program_, end.place, intendedTag);
    end.causes = {cause};
    record(cause, std::move(lost), !graph.abstraction().omitsUsefulDrops);
}

void Findings::record(const MoveKey& cause, Lost lost, bool isCertain) {
    if (isCertain || isLostInRelaxedGame(lost)) {
        suspects_.erase(cause);
        losses_[cause] = std::move(lost);
    } else {
        suspects_[cause] = std::move(lost);
    }
}

bool Findings::isLostInRelaxedGame(const Lost& lost) const {
    // A game is lost from the start only if it is with every roll of its opening.
    if (lost.deadEnd.causes.empty() && (excluded_ & goal::mayWin) == 0) {
        return false;
    }
    World world(*program_);
    world.reset(lost.playback.after);
    const RelaxedReachability after = relaxedReachabilityOf(world, landmarks_);
    return !(lost.deadEnd.isStuck ? after.mayEnd : after.mayWin);
}

std::set<Index> Findings::suspectedOutOfReach() const {
    std::set<Index> suspected;
    for (Index landmark = 0; isSatisfied() && landmark < landmarks_.size(); ++landmark) {
        if (verdictOn(landmark) == Verdict::Unknown) {
            suspected.insert(landmark);
        }
    }
    return suspected;
}

std::set<ThingId> Findings::confirmOutOfReach(DropCheck& check, const Budget& budget) {
    const DropCheck::Result result = check.fromStart(suspectedOutOfReach(), budget);
    isCovered_ = isCovered_ || result.isReachable == Verdict::No;
    // A path that drops nothing new was the search's to find.
    hasDoubts_ = hasDoubts_ || (result.isReachable == Verdict::Yes && result.drops.empty());
    return result.drops;
}

std::set<ThingId> Findings::confirmDeadEnds(DropCheck& check, const Budget& budget) {
    // Short searches come first, so that one endless search does not take the time of the others.
    for (std::size_t most = 2000; most < budget.bytes && !suspects_.empty() && !budget.isSpent(); most *= 8) {
        for (auto next = suspects_.begin(); next != suspects_.end();) {
            const auto suspect = next++;
            const DeadEnd& end = suspect->second.deadEnd;
            const Goals goal = end.isStuck ? goal::end : goal::win;
            const bool isAtStart = end.causes.empty();
            if (isAtStart && !isOutOfReach(goal::win)) {
                continue;
            }
            const DropCheck::Result result =
                isOutOfReach(goal) ? DropCheck::Result{Verdict::No, {}}
                                   : check.fromPosition(suspect->second.playback.after, goal, most, budget);
            if (result.isReachable == Verdict::Yes) {
                hasDoubts_ = hasDoubts_ || result.drops.empty();
                return result.drops;
            }
            if (result.isReachable == Verdict::No) {
                losses_[suspect->first] = std::move(suspect->second);
                suspects_.erase(suspect);
            }
        }
    }
    return {};
}

bool Findings::isOutOfReach(Goals goal) const {
    for (Index landmark = landmarks_.firstEnding(); landmark < landmarks_.size(); ++landmark) {
        if ((goal == goal::end || landmarks_.isWin(landmark)) && verdictOn(landmark) != Verdict::No) {
            return false;
        }
    }
    return true;
}

void Findings::startOver(const AbstractionOptions& options) {
    options_ = options;
    plainAbstraction_.reset();
    isSearched_ = false;
    suspects_.clear();
}

void Findings::takeLostStart(Graph& graph, Judge& judge) {
    const Goals excluded = excluded_ | ~judge.reachableGoals();
    if ((excluded & goal::mayWin) == 0 || losses_.contains(theStart) || hasDoubts_) {
        return;
    }
    // It is doomed if some move leads to an ending, and stuck if none can. Dice may also end a game as it opens.
    std::optional<Step> opening;
    for (LabelId label = 0; label < graph.labels().size() && !opening; ++label) {
        const Label& made = graph.labels()[label];
        if (made.kind != Label::Kind::Opening && !made.passed.empty() &&
            made.passed.back() >= landmarks_.firstEnding() && judge.isReached(label)) {
            opening = judge.pathTo(label).front();
        }
    }
    const bool isStuck =
        !opening && ((excluded & goal::mayEnd) != 0 || (judge.reachableGoals() & goal::unsearched) == 0);
    for (const Edge edge : graph.edges(0)) {
        if (isStuck && !opening && edge.to != 0 && Packer::endingOf(graph.key(edge.to)) == none) {
            opening = Step{0, edge};
        }
    }
    if (!opening) {
        return;
    }
    Lost lost;
    lost.deadEnd.isStuck = isStuck;
    lost.deadEnd.walkthrough = graph.linesOf({*opening});
    lost.playback = playBack(program_, lost.deadEnd.walkthrough);
    if (!lost.playback.failure) {
        lost.deadEnd.arrival = lost.deadEnd.location =
            program_->location(lost.playback.after.cells[State::at(Global::Here)]).id;
        record(theStart, std::move(lost), !graph.abstraction().omitsUsefulDrops);
    }
}

bool Findings::isTooLate(const DeadEnd& end, const Budget& budget) {
    if (!plainAbstraction_) {
        plainAbstraction_ = abstractionOf(program_->source, options_.withoutMonotoneFacts());
    }
    return losesOnlyByTime(*program_, *plainAbstraction_, landmarks_, end.walkthrough, budget);
}

void Findings::explain(const Budget& budget) {
    std::vector<Lost*> all;
    all.reserve(losses_.size());
    for (auto& [cause, lost] : losses_) {
        all.push_back(&lost);
    }
    std::erase_if(all, [](const Lost* lost) { return lost->isExplained; });
    for (std::size_t i = 0; i < all.size(); ++i) {
        Lost& lost = *all[i];
        const Budget share = budget.part(std::min(1.0, 4.0 / static_cast<double>(all.size() - i)));
        if (budget.isSpent()) {
            lost.deadEnd.why = "No way of playing on leads to a win.";
            continue;
        }
        lost.deadEnd.isTooLate = !lost.deadEnd.isIntended && isTooLate(lost.deadEnd, share.part(0.7));
        lost.deadEnd.why = lost.deadEnd.isTooLate
                               ? whyTooLate(*program_, lost.playback.before, lost.playback.after)
                               : whyLost(*program_, landmarks_, lost.playback.before, lost.playback.after, share);
        lost.isExplained = true;
    }
}

Verdict Findings::verdictOn(Index landmark) const {
    if (landmark >= landmarks_.firstEnding() ? endings_.contains(landmark) : reached_[landmark]) {
        return Verdict::Yes;
    }
    const bool isExcluded = landmark >= landmarks_.firstEnding() &&
                            (excluded_ & (landmarks_.isWin(landmark) ? goal::mayWin : goal::mayEnd)) != 0;
    return (isCovered_ && !hasDoubts_) || isExcluded || !relaxed_.possible[landmark] ? Verdict::No : Verdict::Unknown;
}

std::vector<DeadEnd> Findings::deadEnds() const {
    std::vector<const DeadEnd*> losses;
    losses.reserve(losses_.size());
    for (const auto& [cause, lost] : losses_) {
        losses.push_back(&lost.deadEnd);
    }
    std::stable_sort(losses.begin(), losses.end(), [](const DeadEnd* a, const DeadEnd* b) {
        const auto rank = [](const DeadEnd& end) {
            return std::tuple(!end.causes.empty(), !end.isStuck, movesIn(end.walkthrough));
        };
        return rank(*a) < rank(*b);
    });
    std::vector<DeadEnd> ends;
    std::map<bool, std::size_t> deadlines;
    for (const DeadEnd* loss : losses) {
        if (!loss->isTooLate) {
            ends.push_back(*loss);
            continue;
        }
        const auto [entry, isFirst] = deadlines.try_emplace(loss->isStuck, ends.size());
        DeadEnd& deadline = isFirst ? ends.emplace_back() : ends[entry->second];
        // The move that carries the tag speaks for all, so that the author can take the tag off again.
        if (const bool isMeant = isTagged(*program_, loss->place, intendedDeadlineTag); isFirst || isMeant) {
            std::vector<MoveKey> causes = std::move(deadline.causes);
            deadline = *loss;
            deadline.causes = std::move(causes);
            deadline.isIntended = isMeant;
        }
        deadline.causes.push_back(loss->causes.front());
    }
    return ends;
}

Report Findings::report() const {
    Report report;
    report.isComplete = isComplete();
    report.winnable = Verdict::No;
    for (Index landmark = 0; landmark < landmarks_.size(); ++landmark) {
        const Verdict verdict = verdictOn(landmark);
        if (landmark < landmarks_.firstEnding() && verdict != Verdict::Yes &&
            !program_->rolePlaying.indirectPlaces.contains(landmarks_.place(landmark).text())) {
            (verdict == Verdict::No ? report.unreached : report.undecided).push_back(landmarks_.place(landmark));
        }
        if (landmarks_.isWin(landmark) && verdict != Verdict::No && report.winnable != Verdict::Yes) {
            report.winnable = verdict;
        }
    }
    report.endings = endingsOf(*program_);
    for (Index number = 0; number < std::ssize(report.endings); ++number) {
        EndingFinding& ending = report.endings[number];
        ending.reachable = verdictOn(landmarks_.ending(number));
        if (const auto found = endings_.find(landmarks_.ending(number)); found != endings_.end()) {
            ending.walkthrough = found->second.lines;
            ending.turns = found->second.turns;
        }
    }
    report.deadEnds = deadEnds();
    for (const auto& [place, error] : errors_) {
        report.errors.push_back(error);
    }
    return report;
}

} // namespace wend::prover
