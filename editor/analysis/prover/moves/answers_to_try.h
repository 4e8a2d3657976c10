#pragma once

#include "editor/analysis/prover/abstraction/answers.h"
#include "runtime/state/world.h"

#include <map>
#include <string>
#include <vector>

namespace wend::prover {

struct AnswersToTry {
    std::vector<std::string> answers;
    /// Every other answer plays as one of these does.
    bool areComplete = false;
};

/// For the question that a world is waiting on. It can throw ScriptError.
AnswersToTry answersToTry(World& world, const std::map<Index, Answers>& planned);

} // namespace wend::prover
