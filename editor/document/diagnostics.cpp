#include "editor/document/diagnostics.h"

#include "editor/analysis/lint/check.h"
#include "editor/document/story_words.h"
#include "player/support/files/qt_strings.h"

#include <utility>

namespace wend {
namespace {

/// Longer than the pause between two keystrokes, so that a half-typed name is not called a mistake.
constexpr int checkDelay = 300;

} // namespace

Diagnostics::Diagnostics(Document& document) : document_(document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Diagnostics::start);
    connect(&document, &Document::changed, this, [this] { schedule(checkDelay); });
    connect(&document, &Document::pathChanged, this, [this] { schedule(0); });
    connect(&document, &Document::replaced, this, [this] { adopt({}); });
}

void Diagnostics::schedule(int delay) {
    job_.abandon();
    isUpToDate_ = false;
    delay_.start(delay);
}

Diagnostics::CheckResult Diagnostics::check(const model::Game& game, const QString& folder) {
    const std::shared_ptr<const Program> program = Program::compile(game);
    const GameIndex index(*program);
    return {program, checkProject(index, folder), findJourneys(index)};
}

void Diagnostics::start() {
    const auto checkSnapshot = [game = document_.project().game(), folder = document_.folder()] {
        return check(game, folder);
    };
    job_.start(BackgroundJob::computing(checkSnapshot, [this](CheckResult result) { adopt(std::move(result)); }));
}

void Diagnostics::checkNow() {
    if (!isUpToDate_) {
        adopt(check(document_.project().game(), document_.folder()));
    }
}

void Diagnostics::adopt(CheckResult result) {
    delay_.stop();
    job_.abandon();
    isUpToDate_ = true;
    releaseOffThread(std::exchange(result_, std::move(result)));
    listProblems();
}

void Diagnostics::setFindings(std::vector<PlacedProblem> findings) {
    if (findings_ == findings) {
        return;
    }
    findings_ = std::move(findings);
    // Otherwise the check that is due will list them.
    if (isUpToDate_) {
        listProblems();
    }
}

void Diagnostics::listProblems() {
    problems_.clear();
    if (result_.program && !result_.program->hasErrors()) {
        problems_ = findings_;
    }
    for (const Problem& problem : result_.problems) {
        problems_.push_back({problem});
    }
    severities_.clear();
    for (PlacedProblem& placed : problems_) {
        placed.field = document_.project().resolve(GamePlace(placed.problem.place));
        if (model::isStory(document_.project().header())) {
            placed.problem.message = toStd(inStoryWords(toQt(placed.problem.message)));
        }
        // Errors come first, so the first for a record is its worst.
        severities_.emplace(placed.field.element.record, placed.problem.severity);
    }
    Q_EMIT checked();
}

std::optional<Severity> Diagnostics::severityOf(RecordKey key) const {
    const auto found = severities_.find(key);
    return found == severities_.end() ? std::nullopt : std::optional(found->second);
}

} // namespace wend
