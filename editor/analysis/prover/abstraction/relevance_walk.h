#pragma once

#include "editor/analysis/prover/abstraction/failures.h"
#include "editor/analysis/prover/abstraction/relevance.h"

namespace wend::proof {

/// One pass over every script of a game, in each scope that it can run in. What only feeds a value counts as read
/// if that value does, so passes repeat until no more values are read.
class UsageWalk {
public:
    UsageWalk(const Program& program, const Usage& earlier)
        : program_(program), earlier_(earlier), failures_(program) {}

    Usage run();

private:
    /// Whether the player can gain by making an expression true, false or either.
    enum class Wish : std::uint8_t { True, False, Either };

    // usage_reads.cpp
    void note(Fact fact, Reading reading = {});
    void read(const compiled::Formula* formula, Scope scope, Wish wish = Wish::Either);
    void read(const compiled::Expr& expr, Scope scope, Wish wish);
    bool readComparison(const compiled::Expr& expr, Scope scope);
    void readAspect(Aspect aspect, ThingId thing);
    void readCall(const compiled::Expr& call, Scope scope, Wish wish);
    std::vector<Fact> factsOf(const compiled::Expr& expr, Scope scope) const;
    std::optional<Term> termOf(const compiled::Expr& expr, Scope scope) const;
    void readOnScreen(const compiled::Formula* formula, Scope scope, Wish wish = Wish::Either);
    bool readText(const compiled::Text* text, Scope scope);
    void allowDrop(ThingId entity);
    Wish wishOf(const compiled::Block& then, const compiled::Block& otherwise = {}) const;

    // usage.cpp
    /// Each gives whether what it walked is weighty.
    bool block(const compiled::Block& effects, Scope scope);
    bool effect(const compiled::Effect& effect, Scope scope);
    bool change(const compiled::Effect& effect, Scope scope);
    bool routine(Index routine, Scope scope);
    void act(const compiled::Effect& effect, const EffectTraits& traits, Scope scope);
    void question(const compiled::Effect& ask, Scope scope);
    void playerOption(const compiled::Option& option, Scope scope, bool isAction, bool mayGate, Scope shared);
    void actions(ThingId owner);
    void dialogue(Index dialogue, ThingId partner);
    void entity(ThingId thing);
    void foe(ThingId foe);
    void builtIn(Index stored);
    void messages();

    const Program& program_;
    const Usage& earlier_;
    Failures failures_;
    Usage usage_;
    bool isOnScreen_ = false;
    bool isInText_ = false;
    /// In a condition that does nothing but put a move of the player's on offer.
    bool isInGate_ = false;
    std::map<std::tuple<Index, ThingId, ThingId>, bool> routines_;
    std::set<std::pair<Index, ThingId>> dialogues_;
};

} // namespace wend::proof
