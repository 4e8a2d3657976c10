#include "editor/panels/playtest/play_annotations.h"

#include <set>

namespace wend::playtest {
namespace {

constexpr double pathTint = 0.55;

} // namespace

std::optional<Coverage> coverageOf(const Playtest& playtest, const WalkthroughRunner& runner) {
    const std::shared_ptr<const Program>& program = playtest.program() ? playtest.program() : runner.program();
    if (!program) {
        return std::nullopt;
    }
    Places reached = playtest.played();
    reached.insert(runner.results().reached.begin(), runner.results().reached.end());
    return Coverage(*program, reached);
}

std::vector<Annotation> annotationsOfPlay(const Playtest& playtest) {
    std::vector<Annotation> annotations;
    const Session* session = playtest.session();
    if (!session) {
        return annotations;
    }
    for (const std::string_view place : playtest.path().places()) {
        annotations.push_back({GamePlace(std::string(place)), Annotation::Mood::Current, {}, pathTint});
    }
    annotations.push_back({GamePlace(model::Collection::Locations, session->screen().location),
                           Annotation::Mood::Current, Playtest::tr("you"), 1});
    if (const std::optional<Encounter>& talk = session->state().agenda.open;
        talk && !talk->isFight() && talk->node != none) {
        const Program& program = session->program();
        annotations.push_back({GamePlace(program, program.dialogues[talk->dialogue].nodes[talk->node].place),
                               Annotation::Mood::Current, Playtest::tr("you"), 1});
    }
    return annotations;
}

std::vector<Annotation> annotationsOfCoverage(const Coverage& coverage) {
    using enum Coverage::Part;
    std::vector<Annotation> annotations;
    for (const Coverage::Part part : {Locations, Exits, Lines, Choices}) {
        const QString badge = part == Locations || part == Lines ? Playtest::tr("unreached") : QString();
        for (const std::string& place : coverage.parts[static_cast<std::size_t>(part)].unreached) {
            annotations.push_back({GamePlace(place), Annotation::Mood::Warning, badge, 0.8});
        }
    }
    return annotations;
}

std::vector<Annotation> annotationsOfFailures(const SuiteResults& suite) {
    std::vector<Annotation> annotations;
    std::set<std::string> marked;
    for (const WalkthroughResult& result : suite.results) {
        if (!result.location.empty() && !result.isMended && marked.insert(result.location).second) {
            annotations.push_back({GamePlace(model::Collection::Locations, result.location), Annotation::Mood::Bad,
                                   Playtest::tr("test fails")});
        }
    }
    return annotations;
}

} // namespace wend::playtest
