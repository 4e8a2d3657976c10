#pragma once

#include "editor/analysis/prover/relaxed/relaxed_reachability.h"
#include "editor/analysis/words/condition_words.h"
#include "runtime/program/program.h"
#include "runtime/state/world.h"

#include <set>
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
    /// Whether any of the words so far have said where it is.
    bool hasLocated(ThingId entity) const { return located_.contains(entity); }
    /// "gold is 2".
    std::string valueOf(Index stored) const;
    /// A sentence on what an option needs and cannot have.
    std::string obstacleOf(const Precondition& obstacle);

private:
    std::string optionOf(const Precondition& obstacle);
    std::string fateOf(ThingId entity);
    /// The stored value that the expression reads, if it does nothing else; or `none`.
    Index storedIn(const compiled::Expr& expr, Scope scope) const;
    void addFacts(const compiled::Expr& expr, Scope scope, std::vector<std::string>& facts);

    const Program& program_;
    World world_;
    ConditionWording words_;
    std::set<ThingId> located_;
};

} // namespace wend::prover
