#pragma once

#include "editor/analysis/prover/abstraction/fact.h"

#include <set>

namespace wend::prover {

/// Tells which scripts might end in a script error. It errs towards "might". A value that outgrows the engine's
/// limits is not counted, which the report says.
class Failures {
public:
    explicit Failures(const Program& program) : program_(program) {}

    bool mayFail(const compiled::Expr& expr, Scope scope);
    bool mayFail(const compiled::Formula* formula, Scope scope) { return formula && mayFail(formula->root, scope); }
    /// For an effect that changes a stored value at once.
    bool mayFail(const compiled::Effect& change, Scope scope);

    struct OfText {
        bool mayFail = false;
        /// Whether it does depends on the dice or the counters of prose, which no search follows.
        bool byChance = false;
        /// Every expression in it, and in the routines that it shows.
        std::vector<const compiled::Expr*> expressions;
    };
    OfText ofText(const compiled::Text& text, Scope scope);

private:
    Types typesOf(const compiled::Expr& expr) const;
    bool memberMayFail(const compiled::Expr& member, Scope scope);
    bool callMayFail(const compiled::Expr& call, Scope scope);
    /// For a function that fails at times. It is false for any that it does not know.
    bool hasSafeArguments(const compiled::Expr& call) const;
    bool variableMayFail(Index variable);
    bool presenceMayFail(ThingId entity);
    void gather(const std::vector<compiled::Piece>& pieces, Scope scope, OfText& found);

    const Program& program_;
    /// What is being looked into. Meeting one again is a recursion that may never end.
    std::set<const void*> open_;
    std::set<const void*> cleared_;
};

} // namespace wend::prover
