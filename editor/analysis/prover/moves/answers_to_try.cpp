#include "editor/analysis/prover/moves/answers_to_try.h"

#include "runtime/rules/evaluate.h"
#include "runtime/rules/stats.h"

namespace wend::prover {

AnswersToTry answersToTry(World& world, const std::map<Index, Answers>& planned) {
    const Program& program = world.program();
    const Waiting question = world.agenda().questions.front();
    Play play(world);
    play.peeking = true;
    const Index stored = locate(play, program.anchors[question.anchor].effect->subject->root, question.scope).stored;
    const auto known = planned.find(stored);
    if (known == planned.end()) {
        return {{"0"}, false};
    }
    AnswersToTry found{known->second.fixed, known->second.areComplete};
    for (const auto& [rival, scope] : known->second.rivals) {
        try {
            const Value value = storable(play, evaluate(play, *rival, scope));
            addAnswersAround(value, program.initialValues[stored].kind(), found.answers);
        } catch (const ScriptError&) {
            continue;
        }
    }
    return found;
}

} // namespace wend::prover
