#include "editor/analysis/replay/replay.h"

#include "editor/analysis/replay/expectation_words.h"
#include "player/support/files/qt_strings.h"
#include "runtime/play/refused_move.h"
#include "runtime/protocol/walkthrough.h"
#include "runtime/rules/play.h"

namespace wend::playtest {

Replay::Replay(const std::shared_ptr<const Program>& program, Route followed, Observer* observer)
    : route(std::move(followed)), session(open(program, observer)) {}

Session Replay::open(const std::shared_ptr<const Program>& program, Observer* observer) {
    try {
        Opening opening;
        opening.origin = route.origin;
        for (const std::size_t end = route.openingSize(); position < end; ++position) {
            addToOpening(opening, route.steps[position].line);
        }
        return Session(program, std::move(opening), observer);
    } catch (const InputError& error) {
        stop = {position, error.what(), {}};
        return Session(program, {}, observer);
    }
}

bool Replay::advance(const Renames& renames) {
    if (stop || position == route.steps.size()) {
        return false;
    }
    Route::Step& step = route.steps[position];
    step.failure.clear();
    try {
        if (step.kind() != Route::Step::Kind::Remark) {
            step.line = withPresentIds(session, step.line, renames);
            if (obeyLine(session, step.line) && step.line != "undo") {
                step.label = session.screen().chosen;
            }
        }
    } catch (const InputError& error) {
        if (step.kind() != Route::Step::Kind::Expectation) {
            const auto* inScript = dynamic_cast<const ScriptError*>(&error);
            const bool isRefusal = dynamic_cast<const RefusedMove*>(&error) != nullptr;
            stop = {position, error.what(), GamePlace(inScript ? inScript->place : ""), isRefusal};
            return false;
        }
        const QString words = wordsForUnmetExpectation(session, step.line);
        step.failure = words.isEmpty() ? error.what() : toStd(words);
    }
    ++position;
    return true;
}

void Replay::advanceTo(std::size_t end, const Renames& renames) {
    while (position < end && advance(renames)) {
    }
}

} // namespace wend::playtest
