#pragma once

#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "runtime/program/program.h"
#include "runtime/state/world.h"

#include <string>
#include <vector>

namespace wend::prover {

/// Words for the things, values and conditions of one position, by the names that the author gave them.
class Wording {
public:
    Wording(const Program& program, const State& state);

    const World& world() const { return world_; }

    std::string nameOf(ThingId thing);
    /// "is in the attic".
    std::string whereIs(ThingId entity);
    /// "gold is 2".
    std::string valueOf(Index stored);
    /// A sentence on what an option needs and cannot have.
    std::string obstacleOf(const Precondition& obstacle);

private:
    /// What a stored value is called, and whose it is: `none` for a variable.
    struct Named {
        ThingId owner = none;
        std::string name;
    };

    Named named(Index stored) const;
    /// "gold", "the goblin's health".
    std::string nameOfValue(Index stored);
    std::string optionOf(const Precondition& obstacle);
    std::string fateOf(ThingId entity);
    /// The stored value that the expression reads, if it does nothing else; or `none`.
    Index storedIn(const compiled::Expr& expr, Scope scope) const;
    /// "gold to be at least 5", or with `holds` false the opposite. Each is empty where only a formula can say it.
    std::string needOf(const compiled::Expr& clause, Scope scope, bool holds);
    std::string needOfBoth(const compiled::Expr& clause, Scope scope, bool holds);
    std::string needOfComparison(const compiled::Expr& clause, Scope scope, bool holds);
    std::string needOfCall(const compiled::Expr& clause, Scope scope, bool holds);
    std::string conditionAsWritten(const Precondition& obstacle) const;
    void addFacts(const compiled::Expr& expr, Scope scope, std::vector<std::string>& facts);

    const Program& program_;
    World world_;
};

} // namespace wend::prover
