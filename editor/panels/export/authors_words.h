#pragma once

#include "editor/document/edits/project.h"
#include "editor/export/export_job.h"

#include <QString>

/// What an export says to the command line has ids, places and formulas. The window has names for those.
namespace wend {

/// Which of the job's walkthroughs fail, where, and what to do. It plays them, on any thread. Empty if all pass.
QString wordsForFailedWalkthroughs(const ExportJob& job);
/// A book that is too large, with only the few things that multiply it most. Any other failure stays as it is.
QString shortBookRefusal(const Project& project, const QString& failure);
/// The prover's explanation, with a condition that it quotes put as the inspector puts it.
QString withConditionsInWords(const Project& project, const QString& explanation);

} // namespace wend
