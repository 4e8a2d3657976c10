#pragma once

#include "editor/analysis/prover/graph.h"
#include "editor/analysis/prover/moves/move_tables.h"

namespace wend::proof {

class FiguresSet {
public:
    bool has(Figures figures) const {
        return figures / 64U < words_.size() && (words_[figures / 64U] >> (figures % 64U) & 1U) != 0;
    }
    bool isEmpty() const { return words_.empty(); }
    /// Gives the bytes by which it grew.
    std::size_t add(Figures figures) {
        const std::size_t before = words_.capacity();
        if (figures / 64U >= words_.size()) {
            words_.resize(figures / 64U + 1);
        }
        words_[figures / 64U] |= std::uint64_t{1} << (figures % 64U);
        return (words_.capacity() - before) * sizeof(std::uint64_t);
    }
    std::vector<Figures> without(const FiguresSet& other) const;

private:
    std::vector<std::uint64_t> words_;
};

/// A breadth-first search that folds together the states that differ only in their gauges. It keeps each scene once,
/// with the set of figures that it is met with. So a whole fight is one scene, whose rounds are looked up in tables.
class FoldedSearch {
public:
    using SceneId = std::uint32_t;
    static constexpr std::uint32_t absent = KeyTable::absent;

    /// A state, and the number of the visit that first led to it.
    struct Visit {
        SceneId scene = 0;
        std::uint32_t before = 0;
        Figures figures = 0;
    };
    struct Link {
        const MoveTables::Table* table = nullptr;
        /// By column, where known.
        std::vector<SceneId> targets;
    };
    struct Offer {
        std::uint32_t move = 0;
        /// How many tables the move had when `links` was last brought up to date.
        std::uint32_t tablesSeen = 0;
        /// In a scene that varies: where it is on offer.
        FiguresSet gate;
        std::vector<Link> links;
    };
    struct Scene {
        FiguresSet met;
        /// Where the player is at rest, in a game with no endings.
        FiguresSet rests;
        Index ending = none;
        bool isLookedAt = false;
        /// What is on offer depends on the figures.
        bool varies = false;
        bool alwaysRests = false;
        std::vector<Offer> offers;
        std::vector<Visit> waiting;
    };

    /// The plan must have no latches.
    FoldedSearch(const Plan& plan, const Landmarks& landmarks, const Budget& budget);

    /// Goes on until it has finished or can do no more. `count` is kept up with the number of states.
    void run(std::atomic<std::size_t>& count);

    /// Nearest first. Those from `searched()` on have not had all their moves made.
    const std::deque<Visit>& visits() const { return visits_; }
    std::size_t searched() const { return searched_; }
    const std::deque<Scene>& scenes() const { return scenes_; }
    MoveTables& tables() { return tables_; }
    std::string wholeKey(SceneId scene, Figures figures) { return tables_.wholeKey(sceneKeys_[scene], figures); }
    /// By label, the visit from which it was first seen.
    const std::vector<std::uint32_t>& sightings() const { return sightings_; }

    /// Calls `each` with the outcome, the scene and the figures that a move can lead to, until it gives true. Gives
    /// whether
    /// it did.
    template <class Each>
    static bool anyOutcome(const Scene& scene, const Offer& offer, Figures figures, const Each& each) {
        if (scene.varies && !offer.gate.has(figures)) {
            return false;
        }
        for (const Link& link : offer.links) {
            for (const MoveTables::Entry entry : link.table->row(figures)) {
                const SceneId to = entry.column < link.targets.size() ? link.targets[entry.column] : absent;
                if (to != absent && each(link.table->columns[entry.column], to, entry.figures)) {
                    return true;
                }
            }
        }
        return false;
    }

private:
    SceneId add(std::string_view key);
    void meet(SceneId to, Figures figures, std::uint32_t before);
    void admitWaiting();
    void sight(std::uint32_t label, std::uint32_t visit);
    void look(Scene& scene, Figures figures, std::uint32_t visit);
    Link& linkFor(Offer& offer, Figures figures);
    void expand(std::uint32_t visit);
    std::size_t bytes() const;

    const Landmarks& landmarks_;
    Budget budget_;
    MoveTables tables_;
    KeyTable sceneKeys_;
    std::deque<Scene> scenes_;
    std::deque<Visit> visits_;
    std::size_t searched_ = 0;
    /// The scenes with visits in waiting, which make up the next depth.
    std::vector<SceneId> awaited_;
    std::vector<std::uint32_t> sightings_;
    std::size_t states_ = 0;
    std::size_t setBytes_ = 0;
    std::size_t linkBytes_ = 0;
};

} // namespace wend::proof
