#pragma once

#include "editor/analysis/prover/graph/graph.h"
#include "editor/analysis/prover/prover.h"

#include <array>
#include <optional>
#include <set>

namespace wend::prover {

/// Tests what a search ruled out against the real player, who can drop anything anywhere.
///
/// The search drops a thing only where the game gives a reason to, so what it cannot reach is only suspected to be out
/// of reach. Each suspicion is tried in two games that allow all that the real player can do: first under
/// `Drops::WhereItMayHelp`, which is small but can succeed where the real player cannot, and then under
/// `Drops::Anywhere`, which is exact.
class DropCheck {
public:
    struct Result {
        /// `No` if the suspicion is right. With `Yes`, `drops` has what the suspicious search must also be allowed to
        /// drop.
        Verdict isReachable = Verdict::Unknown;
        std::set<ThingId> drops;
    };

    /// `searched` is how the suspicions came about. Everything given by reference must outlive it.
    DropCheck(const Program& program, const Landmarks& landmarks, const AbstractionOptions& searched,
              const Options& options);

    /// Whether any of some landmarks can be reached from the start.
    Result fromStart(const std::set<Index>& landmarks, const Budget& budget);
    /// Whether a position leads to `goal::win` or `goal::end`, looking at no more than `most` states. The states that
    /// one call has searched serve the next.
    Result fromPosition(const State& position, Goals goal, std::size_t most, const Budget& budget);

private:
    /// A graph with a root for each position that has been asked about.
    struct Continuations {
        Continuations(Abstraction searched, const Landmarks& landmarks, unsigned threads)
            : abstraction(std::move(searched)), graph(abstraction, landmarks, threads) {}

        Abstraction abstraction;
        Graph graph;
        /// By node, what it is known not to lead to.
        std::vector<Goals> excluded;
    };
    /// What a search in one of the two games came to, with all that its path drops.
    using Attempt = std::function<Result(const AbstractionOptions&)>;

    Result inBothGames(const Attempt& attempt);
    static Result searchFrom(Continuations& known, NodeId root, Goals goal, std::size_t most, const Budget& budget);

    const Program& program_;
    const Landmarks& landmarks_;
    const AbstractionOptions searched_;
    const Options& options_;
    std::map<Drops, Continuations> continuations_;
};

} // namespace wend::prover
