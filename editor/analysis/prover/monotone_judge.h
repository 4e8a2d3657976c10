#pragma once

#include "editor/analysis/prover/areas.h"
#include "editor/analysis/prover/judge.h"

namespace wend::proof {

/// Judges a graph whose edges need latches.
///
/// What can be reached is settled by a player who fetches every latch. Dead ends are not, since they await the player
/// who leaves one behind. So for each move that cannot be taken back, it asks which latches a win afterwards rests on,
/// and whether the player can come to that move without one of them.
class LatchJudge final : public Judge {
public:
    LatchJudge(const Graph& graph, const Budget& budget);

    Goals outlook() override { return outlook_; }
    bool isReached(LabelId label) override { return reached_[label].has_value(); }
    Route routeTo(LabelId label) override;
    std::vector<Loss> losses() override;

private:
    /// Every area that a player who shuns some latches can get to.
    struct Tour {
        struct Visit {
            Areas::AreaId area = 0;
            std::size_t before = 0;
            const Areas::Way* entrance = nullptr;
        };
        std::vector<Visit> visits;
        std::multimap<Areas::PlaceId, std::size_t> byPlace;
    };
    struct Sighting {
        std::size_t visit = 0;
        Step step;
    };
    using Acceptance = std::function<bool(const Latches&)>;

    const Tour& tour(const Latches& shunned);
    Route routeTo(const Latches& shunned, const Sighting& last, const Acceptance& accepts);
    Latches reliedOn(const Areas::Way& way, Latches held, Goals hope);
    std::optional<Route> findLoss(const Areas::Way& way, Goals hope);

    const Graph& graph_;
    Budget budget_;
    Areas areas_;
    std::map<Latches, Tour> tours_;
    Goals outlook_ = 0;
    std::vector<std::optional<Sighting>> reached_;
};

} // namespace wend::proof
