#include "editor/analysis/replay/suite.h"

#include "editor/analysis/replay/move_words.h"
#include "editor/analysis/replay/replay.h"
#include "player/support/files/qt_strings.h"
#include "runtime/protocol/walkthrough.h"

#include <algorithm>

namespace wend::playtest {
namespace {

/// Goes back to the line that failed, to see what stood in its way.
void explainFailure(WalkthroughResult& result, const std::shared_ptr<const Program>& program, const std::string& text) {
    const auto failed = static_cast<std::size_t>(result.line - 1);
    Replay replay(program, Route::parse(text));
    replay.advanceTo(failed + 1);
    const Route::Step& step = replay.route.steps.at(failed);
    if (replay.stop && replay.stop->isRefusedMove) {
        result.refusedMove = wordsForMove(*program, step.line);
    }
    result.unmetExpectation = toQt(step.failure);
}

} // namespace

std::size_t SuiteResults::passed() const {
    return std::count_if(results.begin(), results.end(), [](const auto& result) { return result.failure.empty(); });
}

SuiteResults runSuite(const std::shared_ptr<const Program>& program, const std::map<QString, std::string>& walkthroughs,
                      const std::function<void(double)>& afterMove) {
    SuiteResults suite;
    Footprints footprints;
    for (const auto& [name, text] : walkthroughs) {
        std::string_view location;
        std::optional<WalkthroughFailure> failure;
        try {
            const auto noteLocation = [&](const Session& session) {
                location = session.screen().location;
                if (afterMove) {
                    afterMove(static_cast<double>(suite.results.size()) / static_cast<double>(walkthroughs.size()));
                }
            };
            failure = runWalkthrough(program, Walkthrough::parse(text), noteLocation, &footprints);
        } catch (const InputError& error) {
            failure = {0, error.what()};
        }
        suite.results.push_back(
            failure ? WalkthroughResult{name, failure->message, std::max(failure->line, 1), std::string(location)}
                    : WalkthroughResult{name, {}, 0, {}});
        if (failure && failure->line > 0) {
            suite.results.back().isMended = text.find(deadEndMark) != std::string::npos;
            explainFailure(suite.results.back(), program, text);
        }
    }
    footprints.addTo(suite.reached);
    return suite;
}

} // namespace wend::playtest
