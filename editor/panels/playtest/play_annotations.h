#pragma once

#include "editor/panels/playtest/playtest.h"
#include "editor/panels/playtest/walkthrough_runner.h"

namespace wend::playtest {

/// What no play and no walkthrough has reached. Nothing until the game has been without errors.
std::optional<Coverage> coverageOf(const Playtest& playtest, const WalkthroughRunner& runner);

/// Where the play is, and the way that it took.
std::vector<Annotation> annotationsOfPlay(const Playtest& playtest);
std::vector<Annotation> annotationsOfCoverage(const Coverage& coverage);
/// The locations where walkthroughs fail, so that a failure is seen while the panel is closed.
std::vector<Annotation> annotationsOfFailures(const SuiteResults& suite);

} // namespace wend::playtest
