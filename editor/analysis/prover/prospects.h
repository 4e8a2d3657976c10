#pragma once

#include "editor/analysis/prover/drop_check.h"
#include "editor/analysis/prover/graph/guided_search.h"

#include <memory>
#include <optional>
#include <string>

namespace wend::prover {

/// Says whether a game can be won from a position that no play of it need lead to, such as a save from another version.
/// As in a proof, luck counts, and in a game with no `win` every ending is one. What one question has searched serves
/// the next.
class Prospects {
public:
    /// The game must have no errors.
    explicit Prospects(std::shared_ptr<const Program> program);
    Prospects(const Prospects&) = delete;
    Prospects& operator=(const Prospects&) = delete;

    bool hasEndings() const { return !landmarks_.restCounts(); }
    bool isWon(const State& position) const;
    /// Takes no search. If it gives false, the game may still be lost.
    bool isPlainlyLost(const State& position) const;
    /// For a position that is plainly lost: what stands in the way, in the author's words.
    std::string obstacleIn(const State& position, const Budget& budget) const;
    Verdict searchForWin(const State& position, const Budget& budget);

private:
    bool seekWin(const State& position, const Budget& budget);

    /// It is made when it is first needed, since most positions are settled without it.
    struct Guide {
        Guide(Abstraction searched, const Landmarks& landmarks)
            : abstraction(std::move(searched)), graph(abstraction, landmarks, 1), search(graph) {}

        Abstraction abstraction;
        Graph graph;
        GuidedSearch search;
    };

    std::shared_ptr<const Program> program_;
    Landmarks landmarks_;
    Options options_{.threads = 1};
    DropCheck exhaustive_;
    std::optional<Guide> guide_;
};

} // namespace wend::prover
