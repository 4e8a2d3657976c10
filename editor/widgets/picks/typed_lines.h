#pragma once

#include "editor/document/workspace.h"
#include "editor/widgets/sentences/clauses.h"
#include "editor/widgets/sentences/phrases.h"

/// An effect or a clause typed as one line: "add 10 to XP", "gold is at least 5". The phrases come from the table of
/// each effect and from the predicates, and the names in them from what the pickers offer.
namespace wend {

/// Gives what a line could mean, the likeliest first. It holds until the next edit.
template <class Meaning>
using LineReader = std::function<std::vector<Suggestion<Meaning>>(const QString& line)>;

/// `place` is where the effect will be.
LineReader<model::Effect> effectReader(Workspace& workspace, const Address& place);
/// `owner` is the element that has the condition.
LineReader<Clause> clauseReader(Workspace& workspace, const Address& owner, bool mayRoll);

} // namespace wend
