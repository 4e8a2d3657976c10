// The part of StoryProof that makes a report of what was found.
#include "editor/analysis/index/game_index.h"
#include "editor/analysis/prover/abstraction/failures.h"
#include "editor/analysis/prover/playback.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "editor/analysis/prover/story_proof.h"

#include <algorithm>
#include <set>

namespace wend::prover {
namespace {

void sortForReading(std::vector<DeadEnd>& ends) {
    const auto rank = [](const DeadEnd& end) {
        return std::tuple(!end.causes.empty(), end.cause, !end.isStuck, movesIn(end.walkthrough));
    };
    std::stable_sort(ends.begin(), ends.end(), [&](const DeadEnd& a, const DeadEnd& b) { return rank(a) < rank(b); });
}

bool isSameMove(const DeadEnd& known, const DeadEnd& end) {
    if (end.causes.empty() || known.causes.empty()) {
        return end.causes.empty() && known.causes.empty();
    }
    return (known.isTooLate && end.isTooLate) ||
           std::count(known.causes.begin(), known.causes.end(), end.causes.front()) > 0;
}

/// Whether a script that the story game left out might fail.
bool mayHideAFailure(const Program& program, const StoryGame& game) {
    const Relevance relevance = relevanceOf(GameIndex(program, GameIndex::Others::Each));
    std::set<std::uint32_t> kept;
    for (const compiled::Effect* effect : game.slice.effects) {
        kept.insert(effect->place.begin);
    }
    const auto isLeftOut = [&](const compiled::Effect* effect) { return !kept.contains(effect->place.begin); };
    if (relevance.screenMayFail || relevance.isUnpredictable ||
        std::any_of(relevance.relevantEffects.begin(), relevance.relevantEffects.end(), isLeftOut)) {
        return true;
    }
    Failures failures(program);
    bool mayFail = false;
    const auto test = [&](const compiled::Formula* condition, ThingId self) {
        mayFail = mayFail || failures.mayFail(condition, {self, anyIndex});
    };
    for (ThingId thing = 0; thing <= program.protagonist(); ++thing) {
        for (const compiled::Action* action : program.thing(thing).actions) {
            test(action->condition, thing);
        }
        if (program.isEntity(thing)) {
            test(program.entity(thing).follows, thing);
            test(program.entity(thing).roams, thing);
        }
    }
    for (const compiled::Option& rule : program.rules) {
        test(rule.condition, none);
    }
    for (const compiled::Dialogue& dialogue : program.dialogues) {
        for (const compiled::Node& node : dialogue.nodes) {
            for (const compiled::Next& next : node.next) {
                test(next.condition, anyIndex);
            }
        }
    }
    return mayFail;
}

/// What an ending's walkthrough passes has been reached, whichever search found it.
void strikeOffPassed(Report& report, const std::shared_ptr<const Program>& program, const Landmarks& landmarks) {
    if (report.undecided.empty()) {
        return;
    }
    Tracker tracker(landmarks);
    for (const EndingFinding& ending : report.endings) {
        if (ending.reachable == Verdict::Yes) {
            playBack(program, ending.walkthrough, &tracker);
        }
    }
    std::set<GamePlace> passed;
    for (const Index landmark : tracker.passed) {
        if (landmark < landmarks.firstEnding()) {
            passed.insert(landmarks.place(landmark));
        }
    }
    std::erase_if(report.undecided, [&](const GamePlace& place) { return passed.contains(place); });
}

} // namespace

Report StoryProof::report() const {
    Report report;
    report.states = states_;
    report.winnable = goal_;
    report.endings = endingsOf(*program_);
    for (Index ending = 0; ending < std::ssize(report.endings); ++ending) {
        if (const auto win = wins_.find(ending); win != wins_.end()) {
            report.endings[ending].reachable = Verdict::Yes;
            report.endings[ending].walkthrough = win->second.lines;
            report.endings[ending].turns = win->second.turns;
        } else if (goal_ == Verdict::No && landmarks_.isWin(landmarks_.ending(ending))) {
            report.endings[ending].reachable = Verdict::No;
        }
    }
    for (const auto& [name, end] : deadEnds_) {
        const auto isIt = [&end = end](const DeadEnd& known) { return isSameMove(known, end); };
        if (std::none_of(report.deadEnds.begin(), report.deadEnds.end(), isIt)) {
            report.deadEnds.push_back(end);
        }
    }
    sortForReading(report.deadEnds);
    for (const auto& [name, end] : suspects_) {
        report.suspectedDeadEnds.push_back(end);
    }
    report.isStoryComplete = isComplete_;
    report.setAside = setAside_;
    if (!isComplete_) {
        report.irreversibleMoves = irreversible_;
        report.difficulties = difficulties_;
    }
    return report;
}

Cause StoryProof::causeOf(const DeadEnd& end) {
    if (story_ && story_->game().setAside.empty()) {
        return Cause::Story;
    }
    const State after = playBack(program_, end.walkthrough).after;
    if (story_ && story_->isIn(story_->graph().reached(), after)) {
        return story_->isLost(after) ? Cause::Story : Cause::Hardship;
    }
    World world(*program_);
    world.reset(after);
    return hasHardship(*program_) && relaxedReachabilityOf(world, landmarks_).mayWin ? Cause::Hardship : Cause::Story;
}

void StoryProof::addTo(Report& report) {
    Report own = this->report();
    for (DeadEnd& end : report.deadEnds) {
        end.cause = causeOf(end);
    }
    for (DeadEnd& end : own.deadEnds) {
        const auto isIt = [&](const DeadEnd& known) { return isSameMove(known, end); };
        // The whole search may have come upon the same move in play where only hardship makes it lose.
        const auto saysAsMuch = [&](const DeadEnd& known) {
            return isIt(known) && (known.cause <= end.cause || end.causes.empty());
        };
        if (std::any_of(report.deadEnds.begin(), report.deadEnds.end(), saysAsMuch)) {
            continue;
        }
        std::erase_if(report.deadEnds, [&](const DeadEnd& known) {
            return isIt(known) && known.causes == end.causes && (end.isStuck || !known.isStuck);
        });
        report.deadEnds.push_back(std::move(end));
    }
    sortForReading(report.deadEnds);
    // A complete search has listed every real dead end, so what it has not is none.
    std::erase_if(own.suspectedDeadEnds, [&](const DeadEnd& end) {
        return report.isComplete || std::any_of(report.deadEnds.begin(), report.deadEnds.end(), [&](const auto& known) {
                   return known.cause == Cause::Story && isSameMove(known, end);
               });
    });
    report.winnable = report.winnable == Verdict::Unknown ? own.winnable : report.winnable;
    for (std::size_t i = 0; i < own.endings.size(); ++i) {
        EndingFinding& known = report.endings[i];
        const bool isShorter = own.endings[i].reachable == Verdict::Yes &&
                               movesIn(own.endings[i].walkthrough) < movesIn(known.walkthrough);
        if (known.reachable == Verdict::Unknown || isShorter) {
            known = std::move(own.endings[i]);
        }
    }
    strikeOffPassed(report, program_, landmarks_);
    // A complete search has every dead end, so it only has to be sure which are the story's.
    report.isStoryComplete =
        own.isStoryComplete || (report.isComplete && (report.deadEnds.empty() || !hasHardship(*program_)));
    report.suspectedDeadEnds = std::move(own.suspectedDeadEnds);
    report.setAside = std::move(own.setAside);
    if (!report.isStoryComplete) {
        report.irreversibleMoves = std::move(own.irreversibleMoves);
        report.difficulties = std::move(own.difficulties);
    }
}

std::size_t StoryProof::optionalFoes() const {
    std::size_t count = 0;
    for (ThingId thing = program_->firstEntity(); isComplete_ && story_ && program_->isEntity(thing); ++thing) {
        count += program_->entity(thing).fights && !story_->game().slice.things[thing] ? 1 : 0;
    }
    return count;
}

bool StoryProof::leavesNothingOpen() const {
    return isComplete_ && goal_ == Verdict::Yes && setAside_.empty() && story_->lost().isEmpty() &&
           !story_->graph().trier().hasSeenFailure() && !mayHideAFailure(*program_, story_->game());
}

} // namespace wend::prover
