#pragma once

#include "editor/analysis/prover/report.h"
#include "runtime/program/program.h"

#include <atomic>
#include <functional>

namespace wend::prover {

struct Options {
    double seconds = 10;
    std::size_t megabytes = 1024;
    /// 0 for one for each core.
    unsigned threads = 0;
    /// Also looks for the dead ends and errors that a player meets by dropping something for no reason. What is ruled
    /// out holds for such a player either way.
    bool allowsAnyDrop = false;
    /// Without reductions it is a plain breadth-first search, which serves to check and to measure the other.
    bool reduces = true;
    /// Past so many states a game counts as large, and gets a guided search before the full search goes on.
    std::size_t smallGame = 30'000;

    /// Setting it from any thread ends the search as if the time were up.
    const std::atomic<bool>* cancelled = nullptr;
    /// Each is called on the searching thread: with the number of states, and with all that is known so far.
    std::function<void(std::size_t)> onProgress;
    std::function<void(const Report&)> onFindings;
    /// The same, once and before those, with what `proveStory` would give.
    std::function<void(const Report&)> onStory;
};

/// Proves the story, and then explores every way to play the game, which must have no errors.
Report prove(const std::shared_ptr<const Program>& program, const Options& options = {});

/// The story proof alone, which is quick enough to run after each edit. It gives `winnable`, the wins that it came to,
/// and all that a report says of the story. It heeds `seconds`, `megabytes` and `cancelled`. For a game with no
/// hardship it may give a whole report, where that is the quicker.
Report proveStory(const std::shared_ptr<const Program>& program, const Options& options = {});

enum class ClaimKind : std::uint8_t {
    /// The condition is false whenever the game waits for a move, and when it has ended.
    Never,
    /// Until the condition has been true or the game has ended, a player who survives can still make it true.
    AlwaysPossible,
};

struct ClaimFinding {
    /// `Yes` if the claim is proved, and `No` if it is broken.
    Verdict holds = Verdict::Unknown;
    /// With `No`: it stops at the move that makes the condition true, or puts it out of reach. It has been replayed.
    Lines walkthrough;
    /// With `No` or `Unknown`: a sentence on why.
    std::string why;
    /// With `Yes` for `AlwaysPossible`: as in a Report.
    std::vector<std::string> setAside;
};

/// The story proof, with a condition as its goal. That must belong to the program, and name no `self` or `other`.
ClaimFinding proveClaim(const std::shared_ptr<const Program>& program, ClaimKind kind,
                        const compiled::Formula& condition, const Options& options = {});

struct WalkthroughFinding {
    Verdict exists = Verdict::Unknown;
    Lines walkthrough;
};

/// Looks for a way from the start to a place that a report could list: a location, an entity, an action or a line.
WalkthroughFinding findWalkthrough(const std::shared_ptr<const Program>& program, const GamePlace& place,
                                   const Options& options = {});

} // namespace wend::prover
