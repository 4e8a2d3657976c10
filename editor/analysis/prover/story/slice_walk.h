#pragma once

#include "editor/analysis/prover/story/slice.h"
#include "runtime/state/state.h"

#include <map>
#include <tuple>

namespace wend::prover {

/// Passes over every script of a game, in each scope that it can run in, until nothing more is kept.
///
/// An effect *matters* in a scope if it changes there what is kept. It is then kept, and its owner is *live*. A kept
/// effect runs for every live owner that shares it, so it is read in each of their scopes.
class SliceWalk {
public:
    SliceWalk(const Program& program, const SetAside& aside, const Detail& detail, bool keepsEveryMove);

    Slice run(const compiled::Formula* goal) &&;

private:
    /// Where the walk is.
    struct Context {
        Scope scope;
        bool isLive = true;
        /// It can run in the middle of a fight with any foe.
        bool isAnyTime = false;
    };

    // slice_reads.cpp
    void keep(std::vector<bool>& kept, Index index);
    void keepThing(ThingId thing);
    void keepValue(Index stored);
    void needValue(Index stored);
    void keepSlotOf(ThingId thing);
    void keepAllFoes();
    void read(const compiled::Formula* formula, Slice::Use use, const Context& context);
    void read(const compiled::Expr& expr, bool isCondition, const Context& context);
    void readCall(const compiled::Expr& call, const Context& context);
    void noteBlur(const compiled::Expr& expr, Reason reason);
    void readEntity(ThingId thing);
    void readFoe(ThingId foe);
    void readTrade();
    void readBonuses();

    // slice.cpp; each gives whether what it walked matters.
    bool block(const compiled::Block& effects, const Context& context);
    bool effect(const compiled::Effect& effect, const Context& context);
    bool changesValue(const compiled::Effect& effect, const Context& context);
    bool changesThing(const compiled::Effect& effect, const Context& context);
    void readOperands(const compiled::Effect& effect, const Context& context);
    bool routine(Index routine, const Context& context);
    bool dialogue(Index dialogue, ThingId partner, bool isLive);
    bool action(const compiled::Action& action, ThingId owner);
    void keepOption(const compiled::Option& option);
    void thing(ThingId owner);
    void pass(const compiled::Formula* goal);

    const Program& program_;
    const SetAside& aside_;
    const Detail& detail_;
    const bool keepsEveryMove_;
    Slice slice_;
    bool hasGrown_ = false;
    bool keepsAllFoes_ = false;
    /// How many effects have mattered so far, other than blows at the foe in hand.
    std::size_t storyEffects_ = 0;
    std::vector<ThingId> ownerOfValue_;
    /// For this pass, by routine or dialogue and by context.
    std::map<std::tuple<Index, ThingId, ThingId, bool, bool>, bool> routines_;
    std::map<std::tuple<Index, ThingId, bool>, bool> dialogues_;
};

} // namespace wend::prover
