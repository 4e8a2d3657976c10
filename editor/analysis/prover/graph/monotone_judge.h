#pragma once

#include "editor/analysis/prover/graph/areas.h"
#include "editor/analysis/prover/graph/judge.h"

namespace wend::prover {

/// Judges a graph whose edges need monotone facts.
///
/// What can be reached is settled by a player who fetches every monotone fact. Dead ends are not, since they await the
/// player who leaves one behind. So for each move that cannot be taken back, it asks which monotone facts a win
/// afterwards rests on, and whether the player can come to that move without one of them.
class MonotoneJudge final : public Judge {
public:
    MonotoneJudge(const Graph& graph, const Budget& budget);

    Goals reachableGoals() override { return reachableGoals_; }
    bool isReached(LabelId label) override { return reached_[label].has_value(); }
    Path pathTo(LabelId label) override;
    std::vector<Loss> losses() override;

private:
    /// Every area that a player who avoids some monotone facts can get to.
    struct Tour {
        struct Visit {
            Areas::AreaId area = 0;
            std::size_t before = 0;
            const Areas::Arc* entrance = nullptr;
        };
        std::vector<Visit> visits;
        std::multimap<Areas::ComponentId, std::size_t> byComponent;
    };
    struct Sighting {
        std::size_t visit = 0;
        Step step;
    };
    using Acceptance = std::function<bool(const FactSet&)>;

    const Tour& tour(const FactSet& avoided);
    Path pathTo(const FactSet& avoided, const Sighting& last, const Acceptance& accepts);
    FactSet reliedOn(const Areas::Arc& arc, FactSet held, Goals hope);
    std::optional<Path> findLoss(const Areas::Arc& arc, Goals hope);

    const Graph& graph_;
    Budget budget_;
    Areas areas_;
    std::map<FactSet, Tour> tours_;
    Goals reachableGoals_ = 0;
    std::vector<std::optional<Sighting>> reached_;
};

} // namespace wend::prover
