#include "editor/analysis/prover/guidance/tour.h"

#include "editor/analysis/prover/guidance/real_player.h"

#include <deque>
#include <set>

namespace wend::prover {

std::vector<bool> landmarksOnTour(const Program& real, const Landmarks& landmarks, StorySolution& solution,
                                  const Budget& budget) {
    constexpr std::size_t mostCells = 4'000'000;
    std::vector<bool> reached(landmarks.size());
    Tracker tracker(landmarks);
    RealPlayer player(real, &tracker);
    std::deque<State> waiting;
    std::set<std::pair<StanceId, Digits>> seen;
    const auto arrive = [&](const RealMove& /*move*/) {
        addMet(player.situation(), tracker.passed);
        for (const Index landmark : tracker.passed) {
            reached[landmark] = true;
        }
        const State& state = player.world().state();
        Digits digits;
        const StanceId stance = solution.graph().layout().read(state, digits);
        if (seen.size() * state.cells.size() < mostCells && seen.emplace(stance, std::move(digits)).second) {
            waiting.push_back(state);
        }
        return true;
    };
    player.tryRolls({}, arrive);
    for (; !waiting.empty() && !budget.isSpent(); waiting.pop_front()) {
        player.world().reset(waiting.front());
        for (const Possibility& offer : std::vector(player.situation().moves)) {
            player.tryRolls({offer}, arrive);
        }
    }
    return reached;
}

} // namespace wend::prover
