#include "editor/analysis/prover/story_witness.h"

#include "editor/analysis/index/game_place.h"
#include "editor/analysis/index/intent.h"
#include "editor/analysis/prover/explanations.h"
#include "editor/analysis/prover/moves/successors.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "runtime/base/strings.h"
#include "runtime/rules/evaluate.h"

#include <algorithm>

namespace wend::prover {

DeadEnd StoryWitness::deadEndAt(StanceId stance, const StoryMove& move) const {
    const Stance& at = solution_.graph().layout().stance(stance);
    DeadEnd end;
    end.location = end.arrival = program_->location(stance == 0 ? program_->start : at.here).id;
    if (isStandIn(solution_.game(), move)) {
        end.move = "Let a turn pass";
        end.causes = {MoveKey{{}, "wait"}};
        return end;
    }
    Label label{stance == 0 ? Label::Kind::Opening : Label::Kind::Move, move.move};
    label.option = stance == 0 ? nullptr : optionOf(*program_, at, move.move);
    end.move = label.moveId(*program_);
    end.place = label.place(*program_);
    end.causes = {label.cause(*program_)};
    end.isIntended = isTagged(*program_, end.place, intendedTag);
    return end;
}

std::map<MoveKey, Trap> StoryWitness::traps() {
    std::map<MoveKey, Trap> traps;
    // All the moves that use up the last of the time are one trap.
    const MoveKey deadline{{}, "deadline"};
    Trap meantDeadline{{}, true};
    for (const Guilt& guilt : solution_.guilts()) {
        const DeadEnd end = deadEndAt(guilt.edge->from, guilt.edge->move);
        const bool isTooLate = guilt.isTooLate && !end.isIntended;
        Trap& trap = traps[isTooLate ? deadline : end.causes.front()];
        trap.isTooLate = isTooLate;
        trap.guilts.push_back(guilt);
        if (isTooLate && isTagged(*program_, end.place, intendedDeadlineTag)) {
            meantDeadline.guilts.push_back(guilt);
        }
    }
    // The move that carries the tag speaks for all, so that the author can take the tag off again.
    if (!meantDeadline.guilts.empty()) {
        traps[deadline] = std::move(meantDeadline);
    }
    return traps;
}

DeadEnd StoryWitness::suspicionOf(const Trap& trap) const {
    const StoryEdge& edge = *trap.guilts.front().edge;
    DeadEnd end = deadEndAt(edge.from, edge.move);
    end.arrival = program_->location(solution_.graph().layout().stance(edge.outcome.to).here).id;
    end.isTooLate = trap.isTooLate;
    end.why = "It would lose the game, but no real play was found that comes to it while a win is still possible.";
    return end;
}

bool StoryWitness::isDone(RealPlayer& player, Index ending) const {
    const Index reached = player.world().get(Global::Ending);
    if (question_.condition) {
        Play play(player.world());
        play.peeking = true;
        try {
            return holds(play, question_.condition, {});
        } catch (const ScriptError&) {
            return false;
        }
    }
    if (reached != none || !landmarks_.restCounts()) {
        return ending == none ? solution_.isWin(reached) : reached == ending;
    }
    const Situation& situation = player.situation();
    return situation.mode == Mode::Explore &&
           std::all_of(situation.moves.begin(), situation.moves.end(), [](const Possibility& offer) {
               return offer.move.verb == Verb::Inspect || offer.move.verb == Verb::Drop;
           });
}

std::optional<Playback> StoryWitness::playedToGoal(const Lines& lines, Index ending) const {
    Playback played = playBack(program_, lines);
    if (played.failure) {
        return std::nullopt;
    }
    RealPlayer player(*program_);
    player.world().reset(played.after);
    return isDone(player, ending) ? std::optional(std::move(played)) : std::nullopt;
}

std::optional<StoryWitness::Win> StoryWitness::reach(Index ending, const Budget& budget) {
    std::optional<Plan> plan;
    for (const Trust trust : {Trust::Plain, Trust::Hardship, Trust::Doubtful}) {
        plan = plan ? plan
                    : solution_.planner().planTo(ending == none ? solution_.goals(trust) : solution_.endedAt(ending));
    }
    if (!plan) {
        return std::nullopt;
    }
    const Errand errand{.plan = std::move(*plan), .isDone = [&](RealPlayer& player) { return isDone(player, ending); }};
    std::optional<RealPlay> play = carryOut(*program_, solution_, errand, budget);
    if (!play) {
        return std::nullopt;
    }
    shorten(*play, *program_, solution_, errand, budget.part(0.3));
    Lines lines = play->lines(*program_, false);
    const std::optional<Playback> played = playedToGoal(lines, ending);
    return played ? std::optional(Win{std::move(lines), played->after.cells[State::at(Global::Turn)]}) : std::nullopt;
}

std::optional<RealPlay> StoryWitness::springTrap(const Trap& trap, const Region& into, const Budget& budget) {
    StateSets& sets = solution_.graph().sets();
    std::vector<Guilt> guilts = trap.guilts;
    // The likeliest to be real are tried alone.
    for (Guilt& guilt : guilts) {
        guilt.states = sets.sources(guilt.states, guilt.edge->outcome.change, into[guilt.edge->outcome.to]);
    }
    std::erase_if(guilts, [](const Guilt& guilt) { return guilt.states == StateSets::empty; });
    Trust best = Trust::Doubtful;
    for (const Guilt& guilt : guilts) {
        best = std::min(best, guilt.edge->outcome.trust);
    }
    std::erase_if(guilts, [&](const Guilt& guilt) { return guilt.edge->outcome.trust != best; });
    Region brinks;
    for (const Guilt& guilt : guilts) {
        brinks.set(guilt.edge->from, sets.unite(brinks[guilt.edge->from], guilt.states));
    }
    const std::optional<Plan> approach = solution_.planner().planTo(brinks);
    if (!approach) {
        return std::nullopt;
    }
    const StanceId stance = approach->empty() ? 0 : approach->back().edge->outcome.to;
    const StateSet brink = approach->empty() ? StateSets::origin : approach->back().state;
    const auto sprung = std::find_if(guilts.begin(), guilts.end(), [&](const Guilt& guilt) {
        return guilt.edge->from == stance && sets.contains(guilt.states, brink);
    });
    Errand errand{*approach, approach->size(), &into, [&](RealPlayer& player) { return isDone(player, none); }};
    errand.plan.push_back({sprung->edge, brink});
    const Plan escape = solution_.planner().planWithin(solution_.hope(), stance, brink);
    errand.plan.insert(errand.plan.end(), escape.begin(), escape.end());
    std::optional<RealPlay> play = carryOut(*program_, solution_, errand, budget);
    if (play) {
        shorten(*play, *program_, solution_, errand, budget.part(0.3));
    }
    return play;
}

/// The story game may leave death out, so then the relaxed game has to rule that out.
bool StoryWitness::isStuck(const State& state) {
    if (program_->health != none) {
        World world(*program_);
        world.reset(state);
        const RelaxedReachability relaxed = relaxedReachabilityOf(world, landmarks_);
        if (!relaxed.mayEnd || (!solution_.game().hasDeath && relaxed.possible[landmarks_.ending(program_->death)])) {
            return !relaxed.mayEnd;
        }
    }
    return solution_.isIn(solution_.stuck(), state);
}

std::optional<DeadEnd> StoryWitness::confirm(const Trap& trap, const Budget& budget) {
    // Being stuck is the graver case, so that is the one to show.
    const bool seeksStuck = !question_.condition && solution_.game().hasDeath;
    std::optional<RealPlay> play = seeksStuck ? springTrap(trap, solution_.stuck(), budget.part(0.5)) : std::nullopt;
    play = play ? play : springTrap(trap, solution_.lost(), budget);
    if (!play || !playedToGoal(play->lines(*program_, false), none)) {
        return std::nullopt;
    }
    const Lines lines = play->lines(*program_, true);
    const Playback played = playBack(program_, lines);
    if (played.failure || !solution_.isLost(played.after)) {
        return std::nullopt;
    }
    const auto probe =
        std::find_if(play->steps.begin(), play->steps.end(), [](const auto& step) { return step.isProbe; });
    const std::optional<Possibility>& offer = probe->move.offer;
    Label label{offer ? Label::Kind::Move : Label::Kind::Opening, offer ? offer->move : Move()};
    const bool isOption = label.move.verb == Verb::Go || label.move.verb == Verb::Do || label.move.verb == Verb::Say;
    label.option = offer && isOption ? offer->option : nullptr;
    DeadEnd end;
    end.walkthrough = lines;
    end.move = played.chosen;
    end.place = label.place(*program_);
    end.causes = {label.cause(*program_)};
    end.location = program_->location(played.before.cells[State::at(Global::Here)]).id;
    end.arrival = program_->location(played.after.cells[State::at(Global::Here)]).id;
    end.isTooLate = trap.isTooLate;
    end.isIntended = isTagged(*program_, end.place, trap.isTooLate ? intendedDeadlineTag : intendedTag);
    if (question_.condition) {
        end.why = "After " + (offer ? inQuotes(end.move) : "this opening") + ", no way of playing on makes it true.";
        return end;
    }
    const std::vector<bool>& story = solution_.game().slice.values;
    end.isStuck = isStuck(played.after);
    end.why = trap.isTooLate ? whyTooLate(*program_, played.before, played.after, &story)
                             : whyLost(*program_, landmarks_, played.before, played.after, budget, &story);
    return end;
}

std::optional<DeadEnd> StoryWitness::lostStart(const Budget& budget) {
    RealPlayer player(*program_);
    std::optional<Lines> lines;
    player.tryRolls({}, [&](const RealMove& opening) {
        if (!lines && player.world().get(Global::Ending) == none) {
            opening.appendLines(*program_, lines.emplace());
        }
        return lines.has_value();
    });
    const Playback played = lines ? playBack(program_, *lines) : Playback{.failure = ""};
    if (played.failure) {
        return std::nullopt;
    }
    DeadEnd end;
    end.walkthrough = *lines;
    end.location = end.arrival = program_->location(played.after.cells[State::at(Global::Here)]).id;
    // Another roll of the opening might lead to an ending.
    end.isStuck =
        lines->empty() ? isStuck(played.after) : solution_.game().hasDeath && solution_.stuck()[0] != StateSets::empty;
    end.why = whyLost(*program_, landmarks_, played.before, played.after, budget, &solution_.game().slice.values);
    return end;
}

} // namespace wend::prover
