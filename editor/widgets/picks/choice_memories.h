#pragma once

#include "editor/widgets/picks/clause_picks.h"

namespace wend {

/// For each of a story's choices that has the typed words: the condition that the reader took it. Picking one makes a
/// yes-or-no variable, and has the choice set it.
std::vector<Pick> choiceMemoryPicks(Workspace& workspace, const ClauseSite& site, const QString& typed);

} // namespace wend
