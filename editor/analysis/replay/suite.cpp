#include "editor/analysis/replay/suite.h"

#include "runtime/protocol/walkthrough.h"

#include <algorithm>

namespace wend::playtest {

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
        suite.results.back().isMended = failure && failure->line > 0 && text.find(deadEndMark) != std::string::npos;
    }
    footprints.addTo(suite.reached);
    return suite;
}

} // namespace wend::playtest
