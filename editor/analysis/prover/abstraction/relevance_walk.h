#pragma once

#include "editor/analysis/prover/abstraction/failures.h"
#include "editor/analysis/prover/abstraction/relevance.h"

namespace wend::prover {

/// One pass over every script of a game, in each scope that it can run in. What only feeds a value counts as read
/// if that value does, so passes repeat until no more values are read.
class RelevanceWalk {
public:
    RelevanceWalk(const Program& program, const Relevance& earlier)
        : program_(program), earlier_(earlier), failures_(program) {}

    Relevance run();

private:
    /// Whether making an expression true can only help the player, only harm them, or either. In the condition of a
    /// move of the player's this is exact; elsewhere it is a guess at what is worth dropping.
    enum class Polarity : std::uint8_t { Positive, Negative, Mixed };

    // relevance_reads.cpp
    void note(Fact fact, Reading reading = {});
    void read(const compiled::Formula* formula, Scope scope, Polarity polarity = Polarity::Mixed);
    void read(const compiled::Expr& expr, Scope scope, Polarity polarity);
    bool readComparison(const compiled::Expr& expr, Scope scope);
    void readAspect(Aspect aspect, ThingId thing);
    void readCall(const compiled::Expr& call, Scope scope, Polarity polarity);
    std::vector<Fact> factsOf(const compiled::Expr& expr, Scope scope) const;
    std::optional<Term> termOf(const compiled::Expr& expr, Scope scope) const;
    void readOnScreen(const compiled::Formula* formula, Scope scope, Polarity polarity = Polarity::Mixed);
    bool readText(const compiled::Text* text, Scope scope);
    void allowDrop(ThingId entity);
    Polarity polarityOf(const compiled::Block& then, const compiled::Block& otherwise = {}) const;

    // relevance.cpp
    /// Each gives whether what it walked is relevant.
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
    const Relevance& earlier_;
    Failures failures_;
    Relevance relevance_;
    bool isOnScreen_ = false;
    bool isInText_ = false;
    /// In a condition that does nothing but put a move of the player's on offer.
    bool isInGate_ = false;
    std::map<std::tuple<Index, ThingId, ThingId>, bool> routines_;
    std::set<std::pair<Index, ThingId>> dialogues_;
};

} // namespace wend::prover
