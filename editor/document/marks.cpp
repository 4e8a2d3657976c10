#include "editor/document/marks.h"

#include "editor/analysis/lint/check.h"
#include "editor/document/story_words.h"
#include "player/support/files/qt_strings.h"

#include <QtConcurrentRun>

namespace wend {
namespace {

/// Longer than the pause between two keystrokes, so that a half-typed name is not called a mistake.
constexpr int checkDelay = 300;

} // namespace

Marks::Marks(Document& document) : document_(document) {
    delay_.setSingleShot(true);
    connect(&delay_, &QTimer::timeout, this, &Marks::start);
    connect(&running_, &QFutureWatcherBase::finished, this, [this] { adopt(running_.future().takeResult()); });
    connect(&document, &Document::changed, this, [this] { schedule(checkDelay); });
    connect(&document, &Document::pathChanged, this, [this] { schedule(0); });
    connect(&document, &Document::replaced, this, [this] { adopt({nullptr, {}, {}, ++revision_}); });
}

void Marks::schedule(int delay) {
    ++revision_;
    delay_.start(delay);
}

Marks::Findings Marks::examine(const model::Game& game, const QString& folder, int revision) {
    const std::shared_ptr<const Program> program = Program::compile(game);
    const GameIndex index(*program);
    return {program, checkProject(index, folder), findJourneys(index), revision};
}

void Marks::start() {
    if (running_.isRunning()) {
        delay_.start(checkDelay);
    } else if (findings_.revision != revision_) {
        running_.setFuture(
            QtConcurrent::run(&Marks::examine, document_.project().game(), document_.folder(), revision_));
    }
}

void Marks::checkNow() {
    if (findings_.revision != revision_) {
        adopt(examine(document_.project().game(), document_.folder(), revision_));
    }
}

void Marks::adopt(Findings findings) {
    const bool isNews = findings.revision == revision_ && findings_.revision != revision_;
    if (isNews) {
        std::swap(findings_, findings);
    }
    releaseOffThread(std::move(findings.program));
    if (!isNews) {
        return;
    }
    problems_.clear();
    severities_.clear();
    for (const Problem& problem : findings_.problems) {
        problems_.push_back({problem, document_.project().resolve(problem.place)});
        if (model::isStory(document_.project().header())) {
            problems_.back().problem.message = toStd(inStoryWords(toQt(problem.message)));
        }
        // Errors come first, so the first for a record is its worst.
        severities_.emplace(problems_.back().field.element.record, problem.severity);
    }
    Q_EMIT checked();
}

std::optional<Severity> Marks::severityOf(RecordKey key) const {
    const auto found = severities_.find(key);
    return found == severities_.end() ? std::nullopt : std::optional(found->second);
}

void releaseOffThread(std::shared_ptr<const Program> program) {
    QThreadPool::globalInstance()->start([old = std::move(program)]() mutable { old.reset(); });
}

} // namespace wend
