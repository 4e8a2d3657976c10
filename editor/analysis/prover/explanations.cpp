#include "editor/analysis/prover/explanations.h"

#include "editor/analysis/prover/abstraction/relevance.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "editor/analysis/prover/report.h"
#include "editor/analysis/prover/wording.h"

#include <set>

namespace wend::prover {

namespace {

/// Waives preconditions until the relaxed game can be won, and then as few of them as will do.
std::vector<Precondition> obstaclesToWinning(const World& world, const Landmarks& landmarks,
                                             RelaxedReachability relaxed, const Budget& budget) {
    std::vector<Precondition> obstacles;
    std::set<const compiled::Option*> waived;
    while (!relaxed.mayWin) {
        const std::size_t before = obstacles.size();
        for (const Precondition& obstacle : relaxed.obstacles) {
            if (waived.insert(obstacle.option).second) {
                obstacles.push_back(obstacle);
            }
        }
        if (obstacles.size() == before || budget.isSpent()) {
            return {};
        }
        relaxed = relaxedReachabilityOf(world, landmarks, waived);
    }
    for (std::size_t i = obstacles.size(); i-- > 0;) {
        if (budget.isSpent()) {
            return {};
        }
        waived.erase(obstacles[i].option);
        if (relaxedReachabilityOf(world, landmarks, waived).mayWin) {
            obstacles.erase(obstacles.begin() + static_cast<std::ptrdiff_t>(i));
        } else {
            waived.insert(obstacles[i].option);
        }
    }
    return obstacles;
}

std::vector<std::string> changedValues(const Program& program, Wording& now, const State& before,
                                       const std::vector<bool>* mentioned) {
    const Relevance relevance = mentioned ? Relevance() : relevanceOf(GameIndex(program, GameIndex::Others::Each));
    std::vector<std::string> changes;
    for (Index stored = 0; stored < std::ssize(before.stored) && changes.size() < 4; ++stored) {
        if (before.stored[stored] != now.world().stored(stored) &&
            (mentioned ? (*mentioned)[stored] : relevance.isRead({Aspect::Stored, stored}))) {
            changes.push_back(now.valueOf(stored));
        }
    }
    return changes;
}

/// Names what the move destroyed, unless that has been said: that is often why a flag can no longer be set.
std::string lossIn(const Program& program, Wording& now, const State& before) {
    for (const ThingId entity : entitiesOf(program, anyIndex)) {
        if (before.cells[State::at(entity, Cell::Holder)] != none && now.world().is(entity, Flag::Destroyed)) {
            return now.hasLocated(entity) ? "" : " Now " + now.nameOf(entity) + ' ' + now.whereIs(entity) + '.';
        }
    }
    return {};
}

} // namespace

std::string whyLost(const Program& program, const Landmarks& landmarks, const State& before, const State& after,
                    const Budget& budget, const std::vector<bool>* mentioned) {
    Wording now(program, after);
    const World& world = now.world();
    const RelaxedReachability relaxed = relaxedReachabilityOf(world, landmarks);
    const ThingId left = before.cells[State::at(Global::Here)];
    std::string why = relaxed.possible[left] ? "" : "There is no way back to " + now.nameOf(left) + ". ";
    const std::vector<Precondition> obstacles = obstaclesToWinning(world, landmarks, relaxed, budget);
    if (!obstacles.empty()) {
        why += now.obstacleOf(obstacles.front());
        why += lossIn(program, now, before);
        if (obstacles.size() > 1) {
            why += obstacles.size() == 2 ? " One more condition is in the way." : " More conditions are in the way.";
        }
        return why;
    }
    std::vector<std::string> changes = changedValues(program, now, before, mentioned);
    for (const ThingId entity : entitiesOf(program, anyIndex)) {
        if (changes.size() < 4 && before.cells[State::at(entity, Cell::Holder)] != world.holder(entity)) {
            changes.push_back(now.nameOf(entity) + ' ' + now.whereIs(entity));
        }
    }
    if (!changes.empty()) {
        return why + "Now " + listed(changes) + ", and no way of playing on leads to a win.";
    }
    if (landmarks.restCounts()) {
        return why + "The game has no endings, and play never comes to rest from " + now.nameOf(world.here()) + ".";
    }
    return why + "No way of playing on from " + now.nameOf(world.here()) + " leads to a win.";
}

std::string whatBarsTheWin(const Program& program, const Landmarks& landmarks, const State& position,
                           const Budget& budget) {
    Wording now(program, position);
    const std::vector<Precondition> obstacles =
        obstaclesToWinning(now.world(), landmarks, relaxedReachabilityOf(now.world(), landmarks), budget);
    return obstacles.empty() ? "" : now.obstacleOf(obstacles.front());
}

std::string whyTooLate(const Program& program, const State& before, const State& after,
                       const std::vector<bool>* mentioned) {
    Wording now(program, after);
    const std::vector<std::string> changes = changedValues(program, now, before, mentioned);
    return "Time has run out: " + (changes.empty() ? "" : listed(changes) + ", and ") +
           "too few turns are left to win.";
}

} // namespace wend::prover
