#pragma once

#include "editor/analysis/prover/abstraction/fact.h"
#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "editor/analysis/prover/relaxed/value_range.h"

namespace wend::prover {

/// Works out relaxed reachability. It runs everything that might run, in any order, and only ever widens what might be
/// so, until a whole pass adds nothing. By induction over the moves of any real play, each state of it lies within what
/// has been widened to, so each move of it has been run here.
class RelaxedGame {
public:
    RelaxedGame(const World& world, const Landmarks& landmarks, const std::set<const compiled::Option*>& waived);

    RelaxedReachability run(bool opens);

private:
    /// What might be so of an entity.
    struct EntityRange {
        std::set<ThingId> holders;
        bool anywhere = false;
        bool carried = false;
        bool visible = false;
        bool hidden = false;
        bool destroyed = false;
        bool present = false;
        /// Something happens to it, which is taken to set off all of its events.
        bool touched = false;
        bool fought = false;
    };

    // relaxed_values.cpp
    ValueRange estimate(const compiled::Expr& expr, Scope scope);
    ValueRange estimateCall(const compiled::Expr& call, Scope scope);
    ValueRange readValue(Index stored) const;
    bool mayHold(const compiled::Formula* condition, Scope scope);
    void widen(Index stored, const ValueRange& more);
    void change(const compiled::Effect& effect, Scope scope);

    // relaxed_reachability.cpp
    EntityRange& of(ThingId entity) { return entities_[entity - program_.firstEntity()]; }
    void raise(bool& flag);
    void reach(Index landmark);
    void enter(ThingId location);
    void travel(const compiled::Expr& to, Scope scope);
    void block(const compiled::Block& effects, Scope scope);
    void effect(const compiled::Effect& effect, Scope scope);
    void affect(const compiled::Effect& effect, Scope scope, ThingId entity);
    bool tryOption(const compiled::Option& option, Scope scope, ThingId needed = none);
    void actions(ThingId owner, bool choices, bool events);
    void line(Index dialogue, Index node, ThingId partner);
    void location(ThingId place);
    void whereabouts(ThingId thing);
    void entity(ThingId thing);
    void agenda();
    void pass(bool opens);

    const World& world_;
    const Program& program_;
    const Landmarks& landmarks_;
    const std::set<const compiled::Option*>& waived_;
    const std::vector<bool> boosted_;
    RelaxedReachability found_;
    bool hasGrown_ = false;

    std::vector<ValueRange> values_;
    std::vector<int> widenings_;
    std::vector<EntityRange> entities_;
    /// The locations that the protagonist might stand in, in the order found.
    std::vector<ThingId> visited_;
    std::vector<bool> isVisited_;
    std::vector<std::tuple<Index, Index, ThingId>> lines_;
    std::set<std::tuple<Index, Index, ThingId>> knownLines_;
    /// The routines that this pass has run.
    std::set<std::tuple<Index, ThingId, ThingId>> called_;
};

} // namespace wend::prover
