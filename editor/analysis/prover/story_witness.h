#pragma once

#include "editor/analysis/prover/abstraction/landmarks.h"
#include "editor/analysis/prover/guidance/errand.h"
#include "editor/analysis/prover/playback.h"

#include <map>
#include <optional>

namespace wend::prover {

/// The guilty edges that make up one dead end of the story game.
struct Trap {
    std::vector<Guilt> guilts;
    bool isTooLate = false;
};

/// Finds real play for what a solved story game shows, and plays it back. All that it gives is certain.
class StoryWitness {
public:
    struct Win {
        Lines lines;
        int turns = 0;
    };

    /// Everything given must outlive it.
    StoryWitness(const std::shared_ptr<const Program>& program, const Landmarks& landmarks, const Question& question,
                 StorySolution& solution)
        : program_(program), landmarks_(landmarks), question_(question), solution_(solution) {}

    /// By cause. All that only use up time are one, and so are all that stand for some move that was left out.
    std::map<MoveKey, Trap> traps();
    /// What is known of a trap without playing it.
    DeadEnd suspicionOf(const Trap& trap) const;

    /// Each can throw OutOfBudget. `ending` is `none` for the question's goal, whichever way it comes.
    std::optional<Win> reach(Index ending, const Budget& budget);
    std::optional<DeadEnd> confirm(const Trap& trap, const Budget& budget);
    /// For a story game whose start is lost.
    std::optional<DeadEnd> lostStart(const Budget& budget);

private:
    bool isDone(RealPlayer& player, Index ending) const;
    std::optional<Playback> playedToGoal(const Lines& lines, Index ending) const;
    std::optional<RealPlay> springTrap(const Trap& trap, const Region& into, const Budget& budget);
    bool isStuck(const State& state);
    DeadEnd deadEndAt(StanceId stance, const StoryMove& move) const;

    const std::shared_ptr<const Program>& program_;
    const Landmarks& landmarks_;
    const Question& question_;
    StorySolution& solution_;
};

} // namespace wend::prover
