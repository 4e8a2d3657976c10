#pragma once

#include "editor/analysis/index/game_place.h"
#include "runtime/rules/observer.h"
#include "runtime/rules/offers.h"

namespace wend::prover {

/// Numbers all that a player can reach: locations and entities by their own numbers, then actions and lines, then
/// endings. The numbers hold for every program that is compiled from the same game.
class Landmarks {
public:
    explicit Landmarks(const Program& program);

    Index size() const { return rest() + 1; }
    /// `none` for the place of anything else.
    Index at(compiled::Place place) const { return place.size == 0 ? none : byPlace_[place.begin]; }
    Index firstEnding() const { return static_cast<Index>(places_.size()); }
    Index ending(Index ending) const { return firstEnding() + ending; }
    /// A position with no move but `inspect` and `drop`, which stands for an ending in a game that has none.
    Index rest() const { return firstEnding() + endings_; }
    /// For a landmark before the endings: `locations/attic`.
    const GamePlace& place(Index landmark) const { return places_[landmark]; }
    /// The entity that is named as the speaker of a line, or `none`.
    ThingId speaker(Index line) const;

    bool restCounts() const { return endings_ == 1; }
    /// In a game with no `win`, every ending counts as one.
    bool isWin(Index landmark) const { return landmark >= firstEnding() && wins_[landmark - firstEnding()]; }

private:
    std::vector<GamePlace> places_;
    /// By where a place's name begins. Every move asks, so this is no hash table.
    std::vector<Index> byPlace_;
    std::unordered_map<Index, ThingId> speakers_;
    Index endings_;
    std::vector<bool> wins_;
};

/// Collects the landmarks that a move passes.
class Tracker final : public Observer {
public:
    explicit Tracker(const Landmarks& landmarks) : landmarks_(landmarks) {}

    void began(const Play& play, Activity activity, compiled::Place place) override;

    /// In the order met, with repeats.
    std::vector<Index> passed;

private:
    const Landmarks& landmarks_;
};

/// Adds the entities that a player meets in a situation: those present, and wares on offer.
void addMet(const Situation& situation, std::vector<Index>& met);

} // namespace wend::prover
