#pragma once

#include "editor/export/book/sections/move_player.h"

#include <deque>

namespace wend::book {

/// Finds every position of a game, without telling apart states that differ only in what is never read again.
///
/// Each position has its *live* slots: those that some play from it reads before it overwrites them. A state that
/// agrees with a position on those is not played; the position stands in for it. What is live is learnt as the search
/// goes, and spreads back along the moves. When it shows that a state differs from its stand-in after all, the state
/// gets another, or becomes a position itself. In the end each state agrees with its stand-in on all that is read
/// from there on, and so has the same future.
class Search {
public:
    Search(const Program& program, Budget& budget);

    /// Throws TooLarge, and InputError as MovePlayer does.
    void run();

    /// All of these also serve after TooLarge, when the graph is unfinished.
    const Graph& graph() const { return graph_; }
    const MovePlayer& player() const { return player_; }
    const Snapshot& snapshotOf(Index position) const { return snapshots_[explored_[position].state]; }
    const SlotSet& liveAt(Index position) const { return explored_[position].live; }

private:
    /// A move into a state.
    struct Arrival {
        Index from = none;
        Index dependence = none;

        bool operator==(const Arrival&) const = default;
    };
    struct Explored {
        Index state = none;
        SlotSet live;
        /// What has become live, and has yet to be held against the states below and spread to the moves into them.
        SlotSet fresh;
        std::vector<Index> standsInFor;
        /// The live slots that it is filed under, which lag behind until its shelf is next searched.
        std::optional<SlotSet> filedAs;
        bool isMisfiled = false;
    };
    /// The positions with one location and one agenda, by their live slots and then by what those hold.
    struct Shelf {
        std::map<SlotSet, std::map<std::vector<Entry>, Index>> positions;
        std::vector<Index> misfiled;
    };

    Index arrive(Index from, Snapshot snapshot, Dependence dependence);
    Index explore(Index state);
    void widen(Index position, SlotSet slots);
    void spreadFrom(Index state, const SlotSet& slots);
    void spread();
    void markMisfiled(Index position);
    void refile(Shelf& shelf, Index position);
    Index findStandIn(Index state);
    void refuseIfPlainlyTooLarge() const;

    Budget& budget_;
    Graph graph_;
    MovePlayer player_;
    Pool<Snapshot> snapshots_;
    Pool<Dependence> dependences_;
    /// By state.
    std::vector<std::vector<Arrival>> arrivals_;
    std::vector<Explored> explored_;
    std::map<std::pair<ThingId, Index>, Shelf> shelves_;
    /// The states with no stand-in. The newest goes first, so that a position's future is known before it is relied on.
    std::vector<Index> waiting_;
    std::deque<Index> widened_;
};

} // namespace wend::book
