#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/picker.h"

/// What the pickers of a condition offer.
namespace wend {

/// How much of a clause the author has given. The rest is a guess.
enum class Given : std::uint8_t { Subject, Predicate, Whole };

/// Where a clause is being picked for.
struct ClauseSite {
    /// The element that has the condition.
    Address owner;
    bool mayRoll = false;
    /// It runs inside the edit that makes what the clause needs, so both are one undo step.
    std::function<void(Edit&, const Clause&, Given)> store;
};

/// Subjects, each with the usual clause about it; dice and turns; and whatever clause a typed line could mean.
Picks clausePicks(Workspace& workspace, const ClauseSite& site);
/// The other things that could be asked of a clause's subject.
Picks predicatePicks(Workspace& workspace, const ClauseSite& site, const Clause& clause);

} // namespace wend
