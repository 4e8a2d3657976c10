#pragma once

#include "editor/analysis/replay/suite.h"
#include "editor/document/edits/project.h"
#include "editor/export/book/refusal/refusal.h"

#include <QString>

#include <vector>

/// What an export says to the command line has ids, places and formulas. The window has names for those.
namespace wend {

/// Which walkthrough fails first, where, and what to do. There must be one.
QString wordsForFailedWalkthroughs(const Program& program, const std::vector<playtest::WalkthroughResult>& failed);
/// With only the few things that multiply the book most.
QString wordsForRefusal(const Project& project, const book::Refusal& refusal);

} // namespace wend
